//! The removed rows and the steps that no undo needs any more.

use super::rows::Table;
use crate::{
    base::MemberId,
    platform::db::{Conn, DbResult, sql},
};

/// For each table, what selects a batch of the member's rows that no undo needs.
fn leftovers() -> [(&'static str, &'static str); 3] {
    const REMOVED: &str = " WHERE member_id = $1 AND quantity = 0 AND change_id <
        COALESCE((SELECT MIN(id) FROM collection_changes WHERE member_id = $1), 9223372036854775807) LIMIT 1000";
    const FORGOTTEN: &str =
        " WHERE member_id = $1 AND change_id NOT IN (SELECT id FROM collection_changes WHERE member_id = $1) LIMIT 5";
    [(Table::Entries.name(), REMOVED), (Table::Lines.name(), REMOVED), ("collection_undo", FORGOTTEN)]
}

pub async fn exist(conn: &mut Conn, member: MemberId) -> DbResult<bool> {
    for (table, rows) in leftovers() {
        if sql("SELECT id FROM ").then(table).then(rows).int(member).exists(conn).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The collection must be locked.
pub async fn delete_some(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    for (table, rows) in leftovers() {
        let query = sql("DELETE FROM ").then(table).then(" WHERE id IN (SELECT id FROM ").then(table).then(rows);
        query.then(")").int(member).run(conn).await?;
    }
    Ok(())
}
