//! A member's rows. Each store lists its own, which gives both their download and their deletion.

use super::{
    db::{Conn, Db, DbResult, sql},
    download::Draft,
    failure::bug,
};
use crate::base::{ApiResult, MemberId};
use futures_util::TryStreamExt;
use std::io::Write;

pub struct Belonging {
    pub table: &'static str,
    /// The condition that finds them, with the member as `$1`.
    rows: &'static str,
    /// Those that the member may download. Empty for the site's own bookkeeping.
    columns: &'static str,
    /// They are part of others' history, and stay under a nameless member.
    pub is_shared: bool,
    /// The view that the download reads, when not every row is current.
    view: Option<&'static str>,
    /// How many to delete in one transaction, when a member may have too many for one. They need an `id`.
    batch_rows: Option<u32>,
}

impl Belonging {
    pub const fn own(table: &'static str, columns: &'static str) -> Self {
        Self { table, rows: "member_id = $1", columns, is_shared: false, view: None, batch_rows: None }
    }

    pub const fn shared(table: &'static str, columns: &'static str) -> Self {
        Self { is_shared: true, ..Self::own(table, columns) }
    }

    pub const fn found_by(self, rows: &'static str) -> Self {
        Self { rows, ..self }
    }

    pub const fn read_from(self, view: &'static str) -> Self {
        Self { view: Some(view), ..self }
    }

    pub const fn in_batches_of(self, rows: u32) -> Self {
        Self { batch_rows: Some(rows), ..self }
    }

    /// In transactions of its own, between which others write.
    pub async fn erase_in_batches(&self, db: &Db, member: MemberId) -> DbResult<()> {
        if self.is_shared {
            return Ok(());
        }
        let some = |start| sql(start).then(self.table).then(" WHERE ").int(member);
        while some("SELECT 1 FROM ").then(self.rows).then(" LIMIT 1").exists(&mut db.read().await?).await? {
            let delete = match self.batch_rows {
                Some(rows) => {
                    let ids = some("DELETE FROM ").then("id IN (SELECT id FROM ").then(self.table).then(" WHERE ");
                    ids.then(self.rows).then(" LIMIT $2)").int(rows)
                }
                None => some("DELETE FROM ").then(self.rows),
            };
            let mut conn = db.write().await?;
            delete.run(&mut conn).await?;
            conn.commit().await?;
        }
        Ok(())
    }

    pub async fn erase(&self, conn: &mut Conn, member: MemberId) -> DbResult<()> {
        if !self.is_shared {
            sql("DELETE FROM ").then(self.table).then(" WHERE ").then(self.rows).int(member).run(conn).await?;
        }
        Ok(())
    }

    pub fn is_downloaded(&self) -> bool {
        !self.columns.is_empty()
    }

    /// Writes the rows as the items of a JSON array, in an order that no query plan changes.
    pub async fn export(&self, conn: &mut Conn, member: MemberId, file: &mut Draft) -> ApiResult<()> {
        let source = self.view.unwrap_or(self.table);
        let query = sql("SELECT ").then(self.columns).then(" FROM ").then(source).then(" WHERE ").then(self.rows);
        let mut rows = query.then(" ORDER BY ").then(self.columns).int(member).stream(conn);
        let mut comma = "";
        while let Some(row) = rows.try_next().await? {
            write!(file, "{comma}\n  {}", row.to_json()?).map_err(bug)?;
            comma = ",";
        }
        Ok(())
    }
}
