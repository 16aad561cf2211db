//! The imported lines that matched no card.

use super::OWN_AMONG;
use crate::{
    base::MemberId,
    entries::rules::{Line, UnmatchedLineId},
    platform::db::{Conn, DbResult, Query, Row, sql},
};
use futures_util::{Stream, StreamExt};

const LINES: &str = "SELECT id, line FROM current_strays WHERE member_id = $1 ORDER BY id";

fn read_line(row: &Row) -> DbResult<(UnmatchedLineId, Line)> {
    Ok((UnmatchedLineId(row.get("id")?), row.json("line")?))
}

pub fn all(conn: &mut Conn, member: MemberId) -> impl Stream<Item = DbResult<(UnmatchedLineId, Line)>> + Unpin {
    sql(LINES).int(member).stream(conn).map(|row| read_line(&row?))
}

pub async fn first(conn: &mut Conn, member: MemberId, most: usize) -> DbResult<Vec<(UnmatchedLineId, Line)>> {
    sql(LINES).then(" LIMIT $2").int(member).int(most as i64).all(conn, read_line).await
}

pub async fn ids(conn: &mut Conn, member: MemberId) -> DbResult<Vec<UnmatchedLineId>> {
    let query = sql("SELECT id FROM current_strays WHERE member_id = $1 ORDER BY id");
    query.int(member).all(conn, |row| row.get("id").map(UnmatchedLineId)).await
}

pub async fn count(conn: &mut Conn, member: MemberId) -> DbResult<u32> {
    let query = sql("SELECT COUNT(*) AS total FROM current_strays WHERE member_id = $1");
    query.int(member).one(conn, |row| row.small("total")).await
}

pub async fn find(
    conn: &mut Conn,
    member: MemberId,
    ids: &[UnmatchedLineId],
) -> DbResult<Vec<(UnmatchedLineId, Line)>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let query = sql("SELECT id, line FROM current_strays").then(OWN_AMONG).int(member);
    query.list(ids.iter().copied(), Query::int).then(" ORDER BY id").all(conn, read_line).await
}
