//! A member's rows. Each store lists its own, which gives both their download and their deletion.

use super::db::{Conn, DbResult, sql};
use crate::base::MemberId;
use futures_util::TryStreamExt;

pub struct Belonging {
    pub table: &'static str,
    /// The condition that finds them, with the member as `$1`.
    rows: &'static str,
    /// Those that the member may download. Empty for the site's own bookkeeping.
    columns: &'static str,
    /// They are part of others' history, and stay under a nameless member.
    pub is_shared: bool,
}

impl Belonging {
    pub const fn own(table: &'static str, columns: &'static str) -> Self {
        Self { table, rows: "member_id = $1", columns, is_shared: false }
    }

    pub const fn shared(table: &'static str, columns: &'static str) -> Self {
        Self { is_shared: true, ..Self::own(table, columns) }
    }

    pub const fn found_by(self, rows: &'static str) -> Self {
        Self { rows, ..self }
    }

    pub async fn erase(&self, conn: &mut Conn, member: MemberId) -> DbResult<()> {
        if !self.is_shared {
            sql("DELETE FROM ").then(self.table).then(" WHERE ").then(self.rows).int(member).run(conn).await?;
        }
        Ok(())
    }

    /// As a JSON array, written a row at a time, as a collection has many.
    pub async fn export(&self, conn: &mut Conn, member: MemberId) -> DbResult<Option<String>> {
        if self.columns.is_empty() {
            return Ok(None);
        }
        let query = sql("SELECT ").then(self.columns).then(" FROM ").then(self.table).then(" WHERE ").then(self.rows);
        let mut rows = query.int(member).stream(conn);
        let mut json = String::from("[");
        while let Some(row) = rows.try_next().await? {
            json.extend([if json.len() > 1 { ",\n  " } else { "\n  " }, &row.to_json()?.to_string()]);
        }
        Ok(Some(json + "]"))
    }
}
