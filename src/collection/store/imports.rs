//! The digests of the files that a member has imported.

use crate::{
    base::{MemberId, Timestamp},
    platform::db::{Conn, DbResult, sql},
};

pub async fn has_imported(conn: &mut Conn, member: MemberId, digest: &str) -> DbResult<bool> {
    let query = sql("SELECT id FROM collection_imports WHERE member_id = $1 AND digest = $2 LIMIT 1");
    query.int(member).text(digest).exists(conn).await
}

pub async fn note_import(conn: &mut Conn, member: MemberId, digest: &str, now: Timestamp) -> DbResult<()> {
    let query = sql("INSERT INTO collection_imports (member_id, digest, imported_at) VALUES ($1, $2, $3)");
    query.int(member).text(digest).int(now).run(conn).await.map(drop)
}

pub async fn forget_latest_import(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    let query =
        sql("DELETE FROM collection_imports WHERE id = (SELECT MAX(id) FROM collection_imports WHERE member_id = $1)");
    query.int(member).run(conn).await.map(drop)
}
