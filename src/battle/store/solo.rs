use super::read_time;
use crate::{
    base::{MemberId, Timestamp},
    battle::rules::{Solo, SoloId, StopToken},
    platform::db::{Conn, DbResult, Row, sql},
};

/// Newest first.
pub async fn latest(conn: &mut Conn, member: MemberId, most: u32) -> DbResult<Vec<Solo>> {
    let query = sql("SELECT * FROM solo_chronos WHERE member_id = $1 ORDER BY id DESC LIMIT $2");
    query.int(member).int(most).all(conn, read_solo).await
}

pub async fn find(conn: &mut Conn, member: MemberId, id: SoloId) -> DbResult<Option<Solo>> {
    sql("SELECT * FROM solo_chronos WHERE member_id = $1 AND id = $2").int(member).int(id).first(conn, read_solo).await
}

pub async fn with_token(conn: &mut Conn, token: &StopToken) -> DbResult<Option<(Solo, MemberId)>> {
    let query = sql("SELECT * FROM solo_chronos WHERE stop_token = $1").text(&token.0);
    query.first(conn, |row| Ok((read_solo(row)?, MemberId(row.get("member_id")?)))).await
}

pub async fn insert(conn: &mut Conn, member: MemberId, solo: &Solo) -> DbResult<SoloId> {
    sql("INSERT INTO solo_chronos (member_id, title, started_at, timer_seconds, stop_token)
         VALUES ($1, $2, $3, $4, $5) RETURNING id")
    .int(member)
    .maybe_text(solo.title.as_deref())
    .int(solo.started_at)
    .int(solo.timer_seconds)
    .text(&solo.stop_token.0)
    .one(conn, |row| row.get("id").map(SoloId))
    .await
}

pub async fn save_stop(conn: &mut Conn, solo: &Solo) -> DbResult<()> {
    let query = sql("UPDATE solo_chronos SET stopped_at = $2 WHERE id = $1");
    query.int(solo.chrono_id).maybe_int(solo.stopped_at).run(conn).await.map(drop)
}

fn read_solo(row: &Row) -> DbResult<Solo> {
    Ok(Solo {
        chrono_id: SoloId(row.get("id")?),
        title: row.get("title")?,
        started_at: Timestamp(row.get("started_at")?),
        timer_seconds: row.small("timer_seconds")?,
        stopped_at: read_time(row, "stopped_at")?,
        stop_token: StopToken(row.get("stop_token")?),
    })
}
