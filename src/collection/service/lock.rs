//! The lock that a collection's writers queue on, and the rolling back of a change that was abandoned half written.

use crate::{
    base::{ApiError, ApiResult, MemberId},
    collection::{
        rules::ChangeId,
        store::{
            self, CollectionRecord, changes,
            rows::{self, Table},
        },
    },
    platform::{
        self,
        db::{Conn, Db},
    },
};
use std::time::Duration;

/// A pending change writes many times a second, unless it has failed or its server has stopped.
const ABANDONED_SECONDS: u32 = 3;
const POLL: Duration = Duration::from_millis(100);

/// A transaction in which the collection's other writers wait.
pub struct Locked {
    pub conn: Conn,
    pub record: CollectionRecord,
    pub member: MemberId,
}

impl Locked {
    /// Once no change is pending.
    pub async fn for_change(db: &Db, member: MemberId) -> ApiResult<Self> {
        loop {
            let locked = Self::at_once(db, member).await?;
            if locked.record.pending.is_none() {
                return Ok(locked);
            }
            locked.roll_back_if_abandoned(db).await?;
            tokio::time::sleep(POLL).await;
        }
    }

    /// Whether a change is pending or not.
    pub async fn at_once(db: &Db, member: MemberId) -> ApiResult<Self> {
        let mut conn = db.write().await?;
        let record = store::lock(&mut conn, member).await?.ok_or_else(ApiError::not_signed_in)?;
        Ok(Self { conn, record, member })
    }

    pub async fn roll_back_if_abandoned(mut self, db: &Db) -> ApiResult<()> {
        let Some(pending) = self.record.pending else { return Ok(()) };
        let is_abandoned =
            changes::give_up(&mut self.conn, pending, platform::now().minus_seconds(ABANDONED_SECONDS)).await?;
        self.conn.commit().await?;
        if is_abandoned { roll_back(db, self.member, pending).await } else { Ok(()) }
    }
}

/// It stays pending, and so unseen, until its last row is back. Several callers may be at it at once.
async fn roll_back(db: &Db, member: MemberId, change: ChangeId) -> ApiResult<()> {
    for table in Table::ALL {
        let ids = rows::touched_by(&mut db.read().await?, table, member, change).await?;
        for some in ids.chunks(rows::VALUES_PER_STATEMENT) {
            let mut conn = Locked::at_once(db, member).await?.conn;
            rows::roll_back(&mut conn, table, change, some).await?;
            conn.commit().await?;
        }
    }
    let Locked { mut conn, record, .. } = Locked::at_once(db, member).await?;
    if record.pending == Some(change) {
        changes::delete(&mut conn, change).await?;
        store::set_pending(&mut conn, member, None).await?;
    }
    Ok(conn.commit().await?)
}
