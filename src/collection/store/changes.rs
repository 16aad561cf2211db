//! A collection's latest changes, and what reverses each.

use crate::{
    base::{MemberId, Timestamp},
    collection::rules::{ChangeId, Step},
    entries::rules::Action,
    platform::db::{Conn, DbResult, Row, sql},
};

const EDITS_KEPT: u32 = 50;
/// `$1` is the member.
const UNDOABLE: &str = "SELECT h.* FROM collection_changes h JOIN collections c ON c.member_id = h.member_id
                        WHERE h.member_id = $1 AND h.id <> COALESCE(c.pending_change, 0) ";

pub struct PastChange {
    pub id: ChangeId,
    pub action: Action,
}

fn read_change(row: &Row) -> DbResult<PastChange> {
    Ok(PastChange { id: ChangeId(row.get("id")?), action: row.json("action")? })
}

pub async fn insert(conn: &mut Conn, member: MemberId, action: &Action, now: Timestamp) -> DbResult<ChangeId> {
    let query =
        sql("INSERT INTO collection_changes (member_id, action, is_import, steps_done, steps_expected, touched_at)
                     VALUES ($1, $2, $3, 0, 0, $4) RETURNING id");
    query
        .int(member)
        .json(action)
        .flag(*action == Action::Import)
        .int(now)
        .one(conn, |row| row.get("id").map(ChangeId))
        .await
}

/// Gives whether the change is still wanted.
pub async fn advance(conn: &mut Conn, id: ChangeId, done: usize, expected: usize, now: Timestamp) -> DbResult<bool> {
    let query = sql(
        "UPDATE collection_changes SET steps_done = $2, steps_expected = $3, touched_at = $4 WHERE id = $1 AND touched_at > 0",
    );
    Ok(query.int(id).int(done as i64).int(expected as i64).int(now).run(conn).await? > 0)
}

/// The steps done and expected of the member's pending change.
pub async fn progress(conn: &mut Conn, member: MemberId) -> DbResult<Option<(u32, u32)>> {
    let query = sql(
        "SELECT h.* FROM collections c JOIN collection_changes h ON h.id = c.pending_change WHERE c.member_id = $1",
    );
    query.int(member).first(conn, |row| Ok((row.small("steps_done")?, row.small("steps_expected")?))).await
}

/// Unless it has written since `before`. Gives whether it is given up.
pub async fn give_up(conn: &mut Conn, id: ChangeId, before: Timestamp) -> DbResult<bool> {
    let query = sql("UPDATE collection_changes SET touched_at = 0 WHERE id = $1 AND touched_at < $2");
    Ok(query.int(id).int(before).run(conn).await? > 0)
}

pub async fn find(conn: &mut Conn, member: MemberId, id: ChangeId) -> DbResult<Option<PastChange>> {
    sql(UNDOABLE).then("AND h.id = $2").int(member).int(id).first(conn, read_change).await
}

pub async fn latest(conn: &mut Conn, member: MemberId) -> DbResult<Option<PastChange>> {
    sql(UNDOABLE).then("ORDER BY h.id DESC LIMIT 1").int(member).first(conn, read_change).await
}

pub async fn latest_import(conn: &mut Conn, member: MemberId) -> DbResult<Option<PastChange>> {
    sql(UNDOABLE).then("AND is_import").int(member).first(conn, read_change).await
}

pub async fn delete(conn: &mut Conn, id: ChangeId) -> DbResult<()> {
    sql("DELETE FROM collection_changes WHERE id = $1").int(id).run(conn).await.map(drop)
}

pub async fn delete_after(conn: &mut Conn, member: MemberId, id: ChangeId) -> DbResult<()> {
    let query = sql("DELETE FROM collection_changes WHERE member_id = $1 AND id > $2");
    query.int(member).int(id).run(conn).await.map(drop)
}

/// Keeps the latest import, and the latest edits since the import before it.
pub async fn forget_old(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    let query = sql("DELETE FROM collection_changes WHERE member_id = $1 AND (
                       id <= (SELECT id FROM collection_changes WHERE member_id = $1 AND is_import ORDER BY id DESC LIMIT 1 OFFSET 1)
                       OR NOT is_import AND id NOT IN (SELECT id FROM collection_changes WHERE member_id = $1 ORDER BY id DESC LIMIT $2))");
    query.int(member).int(EDITS_KEPT).run(conn).await.map(drop)
}

pub async fn add_undo_part(conn: &mut Conn, member: MemberId, change: ChangeId, steps: &[Step]) -> DbResult<()> {
    let query = sql("INSERT INTO collection_undo (member_id, change_id, steps) VALUES ($1, $2, $3)");
    query.int(member).int(change).json(&steps).run(conn).await.map(drop)
}

/// Their ids, the last written first.
pub async fn undo_parts(conn: &mut Conn, member: MemberId, change: ChangeId) -> DbResult<Vec<i64>> {
    let query = sql("SELECT id FROM collection_undo WHERE member_id = $1 AND change_id = $2 ORDER BY id DESC");
    query.int(member).int(change).all(conn, |row| row.get("id")).await
}

pub async fn undo_part(conn: &mut Conn, id: i64) -> DbResult<Vec<Step>> {
    sql("SELECT steps FROM collection_undo WHERE id = $1").int(id).one(conn, |row| row.json("steps")).await
}
