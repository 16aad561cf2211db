//! A night takes four queries, so these need a snapshot or the night's lock.

use crate::{
    base::{JoinCode, MemberId, ScreenToken, Timestamp},
    nights::rules::{Answered, Night, NightId, Plan, Player, PlayerId, SeriesId, Table, TableId},
    platform::db::{Conn, DbResult, Query, Row, sql},
};
use std::collections::HashMap;

const NIGHTS_PER_QUERY: usize = 500;

pub async fn find(conn: &mut Conn, id: NightId) -> DbResult<Option<Night>> {
    Ok(load(conn, sql("SELECT * FROM nights WHERE id = $1").int(id)).await?.pop())
}

/// Those that are not over, soonest first. A cancelled one stays until its time has passed.
pub async fn upcoming(conn: &mut Conn, now: Timestamp, with_cancelled: bool, most: u32) -> DbResult<Vec<Night>> {
    let query = sql("SELECT * FROM nights WHERE lapses_at > $1 AND (status = 'open' OR status = 'cancelled' AND $2)
                     ORDER BY starts_at, id LIMIT $3");
    load(conn, query.int(now).flag(with_cancelled).int(most)).await
}

pub async fn next_plans(conn: &mut Conn, now: Timestamp, most: u32) -> DbResult<Vec<(NightId, Plan)>> {
    let query =
        sql("SELECT id, plan FROM nights WHERE lapses_at > $1 AND status = 'open' ORDER BY starts_at, id LIMIT $2");
    query.int(now).int(most).all(conn, |row| Ok((read_id(row)?, row.json("plan")?))).await
}

/// Those that are over, with the time as `$1`.
fn over(now: Timestamp) -> Query {
    sql("SELECT * FROM nights WHERE (status = 'finished' OR status = 'open' AND lapses_at <= $1)").int(now)
}

/// Latest first. A night that was cancelled after it had begun is among them, so that it can be found and reopened.
pub async fn past(conn: &mut Conn, now: Timestamp, skipped: i64, most: u32) -> DbResult<Vec<Night>> {
    let query = over(now).then(" OR lapses_at <= $1 AND paired_at IS NOT NULL ORDER BY starts_at DESC, id DESC");
    load(conn, query.then(" LIMIT $2 OFFSET $3").int(most).int(skipped)).await
}

/// Those that started after a time, soonest first, without their answers, players and tables.
pub async fn plans_since(conn: &mut Conn, time: Timestamp) -> DbResult<Vec<Night>> {
    sql("SELECT * FROM nights WHERE starts_at > $1 ORDER BY starts_at, id").int(time).all(conn, read_night).await
}

/// Those that are over and started between two times, latest first.
pub async fn between(conn: &mut Conn, now: Timestamp, from: Timestamp, to: Timestamp) -> DbResult<Vec<Night>> {
    let query = over(now).then(" AND starts_at >= $2 AND starts_at < $3 ORDER BY starts_at DESC, id DESC");
    load(conn, query.int(from).int(to)).await
}

/// Those that are over, latest first.
pub async fn attended_by(conn: &mut Conn, now: Timestamp, member: MemberId) -> DbResult<Vec<Night>> {
    let query = over(now)
        .then(" AND id IN (SELECT night_id FROM night_players WHERE member_id = $2) ORDER BY starts_at DESC, id DESC");
    load(conn, query.int(member)).await
}

/// The start of the latest night that they came to, of those before a time.
pub async fn last_attended(conn: &mut Conn, member: MemberId, before: Timestamp) -> DbResult<Option<Timestamp>> {
    let query = sql("SELECT MAX(starts_at) AS starts_at FROM nights n JOIN night_players p ON p.night_id = n.id
                     WHERE member_id = $1 AND starts_at < $2 AND status <> 'cancelled'");
    query.int(member).int(before).one(conn, |row| Ok(row.get::<Option<i64>>("starts_at")?.map(Timestamp))).await
}

/// Of the nights that are not over and in which the member plays, the last to be paired, or else the soonest.
pub async fn playing(conn: &mut Conn, member: MemberId, now: Timestamp) -> DbResult<Option<NightId>> {
    let query = sql("SELECT n.id FROM nights n JOIN night_players p ON p.night_id = n.id
                     WHERE member_id = $1 AND NOT is_dropped AND status = 'open' AND lapses_at > $2
                     ORDER BY paired_at IS NULL, paired_at DESC, starts_at LIMIT 1");
    query.int(member).int(now).first(conn, read_id).await
}

/// The nights whose screen shows a race, and that race's token.
pub async fn racing(conn: &mut Conn) -> DbResult<Vec<(NightId, ScreenToken)>> {
    let query = sql("SELECT id, race_token FROM nights WHERE race_token IS NOT NULL");
    query.all(conn, |row| Ok((read_id(row)?, ScreenToken(row.get("race_token")?)))).await
}

pub async fn id_of_code(conn: &mut Conn, code: &JoinCode) -> DbResult<Option<NightId>> {
    sql("SELECT id FROM nights WHERE join_code = $1").text(&code.0).first(conn, read_id).await
}

pub async fn id_of_screen(conn: &mut Conn, token: &ScreenToken) -> DbResult<Option<NightId>> {
    sql("SELECT id FROM nights WHERE screen_token = $1").text(&token.0).first(conn, read_id).await
}

pub async fn id_of_key(conn: &mut Conn, key: &str) -> DbResult<Option<NightId>> {
    sql("SELECT id FROM nights WHERE write_key = $1").text(key).first(conn, read_id).await
}

pub async fn id_of_table(conn: &mut Conn, table: TableId) -> DbResult<Option<NightId>> {
    sql("SELECT night_id AS id FROM night_tables WHERE id = $1").int(table).first(conn, read_id).await
}

pub(super) fn read_id(row: &Row) -> DbResult<NightId> {
    row.get("id").map(NightId)
}

async fn load(conn: &mut Conn, query: Query) -> DbResult<Vec<Night>> {
    let mut nights = query.all(conn, read_night).await?;
    for some in nights.chunks_mut(NIGHTS_PER_QUERY) {
        let ids: Vec<NightId> = some.iter().map(|night| night.id).collect();
        let of_these =
            |select, order| sql(select).then(" WHERE night_id IN ").list(&ids, |query, &id| query.int(id)).then(order);
        let answers =
            of_these("SELECT a.*, m.name FROM night_answers a JOIN members m ON m.id = member_id", " ORDER BY turn");
        let players = of_these(
            "SELECT p.*, COALESCE(m.name, walk_in_name) AS name FROM night_players p LEFT JOIN members m ON m.id = member_id",
            " ORDER BY p.id",
        );
        let mut answers = by_night(conn, answers, read_answer).await?;
        let mut players = by_night(conn, players, read_player).await?;
        let mut tables = by_night(conn, of_these("SELECT * FROM night_tables", " ORDER BY id"), read_table).await?;
        for night in some {
            night.answers = answers.remove(&night.id).unwrap_or_default();
            night.players = players.remove(&night.id).unwrap_or_default();
            night.tables = tables.remove(&night.id).unwrap_or_default();
        }
    }
    Ok(nights)
}

async fn by_night<T>(
    conn: &mut Conn,
    query: Query,
    read: fn(&Row) -> DbResult<T>,
) -> DbResult<HashMap<NightId, Vec<T>>> {
    let mut grouped: HashMap<NightId, Vec<T>> = HashMap::new();
    for (night, item) in query.all(conn, |row| Ok((NightId(row.get("night_id")?), read(row)?))).await? {
        grouped.entry(night).or_default().push(item);
    }
    Ok(grouped)
}

fn read_night(row: &Row) -> DbResult<Night> {
    Ok(Night {
        id: read_id(row)?,
        version: row.get("version")?,
        series: row.get::<Option<i64>>("series_id")?.map(SeriesId),
        week: row.small("week")?,
        plan: row.json("plan")?,
        status: row.word("status")?,
        created_at: Timestamp(row.get("created_at")?),
        paired_at: row.get::<Option<i64>>("paired_at")?.map(Timestamp),
        clock: row.json("clock")?,
        code: JoinCode(row.get("join_code")?),
        screen_token: ScreenToken(row.get("screen_token")?),
        race: row.get::<Option<String>>("race_token")?.map(ScreenToken),
        answers: Vec::new(),
        players: Vec::new(),
        tables: Vec::new(),
    })
}

fn read_answer(row: &Row) -> DbResult<Answered> {
    Ok(Answered {
        member: MemberId(row.get("member_id")?),
        name: row.get("name")?,
        answer: row.word("answer")?,
        turn: row.get("turn")?,
        is_seat_held: row.get("is_seat_held")?,
        deck: row.json("deck")?,
    })
}

fn read_player(row: &Row) -> DbResult<Player> {
    Ok(Player {
        player_id: PlayerId(row.get("id")?),
        user_id: row.get::<Option<i64>>("member_id")?.map(MemberId),
        name: row.get("name")?,
        is_dropped: row.get("is_dropped")?,
    })
}

fn read_table(row: &Row) -> DbResult<Table> {
    Ok(Table {
        table_id: TableId(row.get("id")?),
        round: row.small("round")?,
        number: row.small("number")?,
        players: row.json("players")?,
        is_repeat: row.get("is_repeat")?,
        reports: row.json("reports")?,
        ruling: row.json("ruling")?,
    })
}
