use crate::{
    base::{Day, MemberId},
    mines::rules::{Level, Seed, Status, daily::Attempt, month::PastBoard, server_game::GameId},
    platform::db::{Conn, DbResult, sql},
};
use std::{cmp::Reverse, ops::Range};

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

pub async fn attempts(conn: &mut Conn, days: Range<Day>) -> DbResult<Vec<Attempt>> {
    sql("SELECT a.day, a.member_id, m.name, a.level, g.status, g.millis FROM mines_daily_attempts a
         JOIN mines_held_games g ON g.id = a.game_id JOIN members m ON m.id = a.member_id
         WHERE a.day >= $1 AND a.day < $2")
    .int(days.start.0)
    .int(days.end.0)
    .all(conn, |row| {
        Ok(Attempt {
            day: Day(row.small("day")?),
            member: MemberId(row.get("member_id")?),
            name: row.get("name")?,
            level: row.word("level")?,
            status: row.word("status")?,
            millis: row.small("millis")?,
        })
    })
    .await
}

/// In order, each once.
pub async fn days_cleared(conn: &mut Conn, member: MemberId) -> DbResult<Vec<Day>> {
    sql("SELECT DISTINCT a.day FROM mines_daily_attempts a JOIN mines_held_games g ON g.id = a.game_id
         WHERE a.member_id = $1 AND g.status = $2 ORDER BY a.day")
    .int(member)
    .word(Status::Won)
    .all(conn, |row| row.small("day").map(Day))
    .await
}

pub async fn last_day_before(conn: &mut Conn, day: Day) -> DbResult<Option<Day>> {
    let query = sql("SELECT day FROM mines_daily_boards WHERE day < $1 ORDER BY day DESC LIMIT 1");
    query.int(day.0).first(conn, |row| row.small("day").map(Day)).await
}

pub async fn has_board(conn: &mut Conn, days: &Range<Day>, is_shown: bool) -> DbResult<bool> {
    let query = sql("SELECT day FROM mines_daily_boards WHERE day >= $1 AND day < $2 AND is_shown = $3 LIMIT 1");
    Ok(query.int(days.start.0).int(days.end.0).flag(is_shown).first(conn, |_| Ok(())).await?.is_some())
}

pub async fn mark_shown(conn: &mut Conn, days: &Range<Day>) -> DbResult<()> {
    let query = sql("UPDATE mines_daily_boards SET is_shown = TRUE WHERE day >= $1 AND day < $2");
    query.int(days.start.0).int(days.end.0).run(conn).await.map(drop)
}

/// Latest first.
pub async fn boards(conn: &mut Conn, days: Range<Day>, viewer: MemberId) -> DbResult<Vec<PastBoard>> {
    let mut boards = sql("SELECT b.day, b.level, b.seed, g.id AS won_game FROM mines_daily_boards b
         LEFT JOIN mines_daily_attempts a ON a.day = b.day AND a.level = b.level AND a.member_id = $3
         LEFT JOIN mines_held_games g ON g.id = a.game_id AND g.status = $4
         WHERE b.day >= $1 AND b.day < $2")
    .int(days.start.0)
    .int(days.end.0)
    .int(viewer)
    .word(Status::Won)
    .all(conn, |row| {
        Ok(PastBoard {
            day: Day(row.small("day")?),
            level: row.word("level")?,
            seed: row.word("seed")?,
            is_cleared: row.get::<Option<i64>>("won_game")?.is_some(),
        })
    })
    .await?;
    boards.sort_by_key(|board| (Reverse(board.day), board.level));
    Ok(boards)
}
