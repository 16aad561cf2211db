use crate::{
    base::{MemberId, Timestamp},
    mines::rules::{HISTORY_LENGTH, Key, Log, Outcome, Preferences, Progress, Tally},
    platform::db::{Conn, DbResult, Row, sql},
};

/// A member's row. Their preferences are `None` until they choose one.
#[derive(Default)]
pub struct Player {
    pub tally: Tally,
    pub preferences: Option<Preferences>,
}

fn player(row: &Row) -> DbResult<Player> {
    Ok(Player { tally: row.json("tally")?, preferences: row.json("preferences")? })
}

pub async fn load(conn: &mut Conn, member: MemberId) -> DbResult<Progress> {
    let own = sql("SELECT tally, preferences FROM mines_players WHERE member_id = $1").int(member);
    let Player { mut tally, preferences } = own.first(conn, player).await?.unwrap_or_default();
    let history = history(conn, member).await?;
    tally.recover_levels(&history);
    Ok(Progress { tally, history, preferences: preferences.unwrap_or_default() })
}

async fn history(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Outcome>> {
    let games = sql("SELECT outcome FROM mines_history WHERE member_id = $1 ORDER BY ended_at DESC, game_key DESC");
    games.int(member).all(conn, |row| row.json("outcome")).await
}

/// Makes the member's other minesweeper writes wait for this transaction.
pub async fn lock(conn: &mut Conn, member: MemberId) -> DbResult<Player> {
    let mut locked = sql("INSERT INTO mines_players (member_id, tally, preferences) VALUES ($1, '{}', 'null')
         ON CONFLICT (member_id) DO UPDATE SET tally = mines_players.tally RETURNING tally, preferences")
    .int(member)
    .one(conn, player)
    .await?;
    if locked.tally.lacks_levels() {
        locked.tally.recover_levels(&history(conn, member).await?);
    }
    Ok(locked)
}

pub async fn save(conn: &mut Conn, member: MemberId, player: &Player) -> DbResult<()> {
    let query = sql("UPDATE mines_players SET tally = $2, preferences = $3 WHERE member_id = $1");
    query.int(member).json(&player.tally).json(&player.preferences).run(conn).await.map(drop)
}

/// Gives whether the key is new.
pub async fn add_receipt(conn: &mut Conn, member: MemberId, key: &Key) -> DbResult<bool> {
    let query = sql("INSERT INTO mines_receipts (member_id, receipt) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    Ok(query.int(member).text(&key.0).run(conn).await? > 0)
}

pub async fn add_to_history(conn: &mut Conn, member: MemberId, outcome: &Outcome, log: &Log) -> DbResult<()> {
    sql("INSERT INTO mines_history (member_id, game_key, ended_at, outcome, log) VALUES ($1, $2, $3, $4, $5)")
        .int(member)
        .text(&outcome.id.0)
        .int(outcome.ended_at)
        .json(outcome)
        .json(log)
        .run(conn)
        .await?;
    sql("DELETE FROM mines_history WHERE member_id = $1 AND game_key NOT IN
           (SELECT game_key FROM mines_history WHERE member_id = $1 ORDER BY ended_at DESC, game_key DESC LIMIT $2)")
    .int(member)
    .int(HISTORY_LENGTH as i64)
    .run(conn)
    .await
    .map(drop)
}

pub async fn clear_history(conn: &mut Conn, member: MemberId, until: Timestamp) -> DbResult<()> {
    let query = sql("DELETE FROM mines_history WHERE member_id = $1 AND ended_at <= $2");
    query.int(member).int(until).run(conn).await.map(drop)
}

pub async fn past_game(conn: &mut Conn, member: MemberId, key: &Key) -> DbResult<Option<(Outcome, Log)>> {
    let query = sql("SELECT outcome, log FROM mines_history WHERE member_id = $1 AND game_key = $2");
    query.int(member).text(&key.0).first(conn, |row| Ok((row.json("outcome")?, row.json("log")?))).await
}
