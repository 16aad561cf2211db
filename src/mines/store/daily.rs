use crate::{
    base::{Day, MemberId},
    mines::rules::{Level, Seed, daily::Attempt, server_game::GameId},
    platform::db::{Conn, DbResult, sql},
};

/// The day's seed, which is `offered` unless another came first.
pub async fn seed(conn: &mut Conn, day: Day, level: Level, offered: Seed) -> DbResult<Seed> {
    sql("INSERT INTO mines_daily_boards (day, level, seed) VALUES ($1, $2, $3)
         ON CONFLICT (day, level) DO UPDATE SET seed = mines_daily_boards.seed RETURNING seed")
    .int(day.0)
    .word(level)
    .word(offered)
    .one(conn, |row| row.word("seed"))
    .await
}

pub async fn game_of(conn: &mut Conn, day: Day, level: Level, member: MemberId) -> DbResult<Option<GameId>> {
    let query = sql("SELECT game_id FROM mines_daily_attempts WHERE day = $1 AND level = $2 AND member_id = $3");
    query.int(day.0).word(level).int(member).first(conn, |row| row.get("game_id").map(GameId)).await
}

pub async fn add_attempt(conn: &mut Conn, day: Day, level: Level, member: MemberId, game: GameId) -> DbResult<()> {
    let query = sql("INSERT INTO mines_daily_attempts (day, level, member_id, game_id) VALUES ($1, $2, $3, $4)");
    query.int(day.0).word(level).int(member).int(game).run(conn).await.map(drop)
}

pub async fn day_of(conn: &mut Conn, game: GameId) -> DbResult<Option<Day>> {
    let query = sql("SELECT day FROM mines_daily_attempts WHERE game_id = $1");
    query.int(game).first(conn, |row| row.small("day").map(Day)).await
}

pub async fn attempts(conn: &mut Conn, day: Day) -> DbResult<Vec<Attempt>> {
    sql("SELECT a.member_id, m.name, a.level, g.status, g.millis FROM mines_daily_attempts a
         JOIN mines_held_games g ON g.id = a.game_id JOIN members m ON m.id = a.member_id WHERE a.day = $1")
    .int(day.0)
    .all(conn, |row| {
        Ok(Attempt {
            member: MemberId(row.get("member_id")?),
            name: row.get("name")?,
            level: row.word("level")?,
            status: row.word("status")?,
            millis: row.small("millis")?,
        })
    })
    .await
}
