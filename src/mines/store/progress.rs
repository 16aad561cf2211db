use crate::{
    base::{MemberId, Timestamp},
    mines::rules::{HISTORY_LENGTH, Key, Log, Outcome, Preferences, Progress, Tally},
    platform::db::{Conn, DbResult, sql},
};

pub async fn load(conn: &mut Conn, member: MemberId) -> DbResult<Progress> {
    let player =
        sql("SELECT tally, COALESCE(preferences, '{}') AS preferences FROM mines_players WHERE member_id = $1")
            .int(member)
            .first(conn, |row| Ok((row.json("tally")?, row.json("preferences")?)));
    let (tally, preferences) = player.await?.unwrap_or_default();
    let history = sql("SELECT outcome FROM mines_history WHERE member_id = $1 ORDER BY ended_at DESC, game_key DESC");
    Ok(Progress { tally, preferences, history: history.int(member).all(conn, |row| row.json("outcome")).await? })
}

/// Makes the member's other minesweeper writes wait for this transaction.
pub async fn lock_tally(conn: &mut Conn, member: MemberId) -> DbResult<Tally> {
    sql("INSERT INTO mines_players (member_id, tally) VALUES ($1, '{}')
         ON CONFLICT (member_id) DO UPDATE SET tally = mines_players.tally RETURNING tally")
    .int(member)
    .one(conn, |row| row.json("tally"))
    .await
}

pub async fn save_tally(conn: &mut Conn, member: MemberId, tally: &Tally) -> DbResult<()> {
    sql("UPDATE mines_players SET tally = $2 WHERE member_id = $1").int(member).json(tally).run(conn).await.map(drop)
}

pub async fn save_preferences(conn: &mut Conn, member: MemberId, own: &Preferences, replaces: bool) -> DbResult<()> {
    sql("INSERT INTO mines_players (member_id, tally, preferences) VALUES ($1, '{}', $2)
         ON CONFLICT (member_id) DO UPDATE SET preferences = $2 WHERE $3 OR mines_players.preferences IS NULL")
    .int(member)
    .json(own)
    .flag(replaces)
    .run(conn)
    .await
    .map(drop)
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
