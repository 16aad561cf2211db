use crate::{
    base::{MemberId, Timestamp},
    mines::rules::{
        Log, RecordedGame,
        server_game::{GameId, ServerGame},
    },
    platform::db::{Conn, DbResult, sql},
};

pub async fn insert(conn: &mut Conn, member: MemberId, game: &ServerGame) -> DbResult<GameId> {
    sql("INSERT INTO mines_held_games (member_id, started_at, log, status, millis)
         VALUES ($1, $2, $3, $4, 0) RETURNING id")
    .int(member)
    .int(game.started_at)
    .json(game.recorded.log())
    .word(game.recorded.status())
    .one(conn, |row| row.get("id").map(GameId))
    .await
}

/// Makes the game's other writers wait for this transaction.
pub async fn lock(conn: &mut Conn, member: MemberId, id: GameId) -> DbResult<Option<ServerGame>> {
    let query =
        sql("UPDATE mines_held_games SET millis = millis WHERE id = $1 AND member_id = $2 RETURNING started_at, log");
    let read = query.int(id).int(member).first(conn, |row| {
        let recorded = replay_stored(&row.json("log")?)?;
        Ok(ServerGame { recorded, started_at: Timestamp(row.get("started_at")?) })
    });
    read.await
}

/// A stored log that does not replay is a damaged row.
pub fn replay_stored(log: &Log) -> DbResult<RecordedGame> {
    RecordedGame::replay(log).map_err(|error| sqlx::Error::Decode(format!("{error:?}").into()))
}

pub async fn save(conn: &mut Conn, id: GameId, game: &ServerGame) -> DbResult<()> {
    sql("UPDATE mines_held_games SET log = $2, status = $3, millis = $4 WHERE id = $1")
        .int(id)
        .json(game.recorded.log())
        .word(game.recorded.status())
        .int(game.recorded.log().millis)
        .run(conn)
        .await
        .map(drop)
}
