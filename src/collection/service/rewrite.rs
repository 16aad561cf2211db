//! Changes a collection as a whole, all or nothing, without keeping SQLite's one writer for long.

use crate::{
    accounts,
    base::{ApiResult, MemberId},
    collection::{
        rules::{Copies, ENTRIES_MAX, Inventory, import::ImportError},
        store::{
            self, CollectionRecord,
            generations::{self, Generation},
        },
    },
    platform::{
        self, Platform,
        db::{Conn, Db, DbResult},
    },
};

const BATCH_ROWS: usize = 500;
/// An import that has written nothing for this long is abandoned.
const ABANDONED_SECONDS: u32 = 600;

/// The whole collection, from one snapshot.
pub async fn read(db: &Db, member: MemberId) -> DbResult<(CollectionRecord, Inventory)> {
    let mut conn = db.snapshot().await?;
    let record = store::record(&mut conn, member).await?;
    let mut inventory = Inventory::default();
    generations::entries(&mut conn, record.generation).await?.into_iter().for_each(|entry| inventory.add(entry.copies));
    inventory.unmatched_lines = generations::unmatched_lines(&mut conn, record.generation, ENTRIES_MAX)
        .await?
        .into_iter()
        .map(|(_, line)| line)
        .collect();
    inventory.undo = generations::undo_steps(&mut conn, record.generation).await?;
    Ok((record, inventory))
}

/// Replaces what was read with `record` by `inventory`. Gives the transaction of the switch, to add to and commit.
pub async fn write(db: &Db, member: MemberId, record: CollectionRecord, inventory: Inventory) -> ApiResult<Conn> {
    inventory.check()?;
    let entries: Vec<Copies> = inventory.entries.into_values().collect();
    let mut conn = db.write().await?;
    // An upload lasts long enough for its member to delete their account.
    accounts::service::lock_member(&mut conn, member).await?;
    let current = store::lock(&mut conn, member, platform::now()).await?;
    if current.version != record.version || !accounts::service::member_exists(&mut conn, member).await? {
        return Err(ImportError::ChangedMeanwhile.into());
    }
    let next =
        generations::begin(&mut conn, member, entries.len() + inventory.unmatched_lines.len(), platform::now()).await?;
    conn.commit().await?;
    for some in inventory.undo.chunks(BATCH_ROWS) {
        let mut conn = batch(db, next, 0).await?;
        generations::add_undo_steps(&mut conn, next, some).await?;
        conn.commit().await?;
    }
    for some in entries.chunks(BATCH_ROWS) {
        let mut conn = batch(db, next, some.len()).await?;
        generations::add_entries(&mut conn, next, some).await?;
        conn.commit().await?;
    }
    for some in inventory.unmatched_lines.chunks(BATCH_ROWS) {
        let mut conn = batch(db, next, some.len()).await?;
        generations::add_unmatched_lines(&mut conn, next, some).await?;
        conn.commit().await?;
    }
    let mut conn = batch(db, next, 0).await?;
    let has_switched = generations::switch(&mut conn, member, next, current.version).await?;
    generations::give_up(&mut conn, if has_switched { current.generation } else { next }).await?;
    if has_switched {
        return Ok(conn);
    }
    conn.commit().await?;
    Err(ImportError::ChangedMeanwhile.into())
}

async fn batch(db: &Db, generation: Generation, rows: usize) -> ApiResult<Conn> {
    let mut conn = db.write().await?;
    let is_wanted = generations::advance(&mut conn, generation, rows, platform::now()).await?;
    if is_wanted { Ok(conn) } else { Err(ImportError::ChangedMeanwhile.into()) }
}

pub async fn sweep(platform: Platform) -> DbResult<()> {
    let before = platform::now().minus_seconds(ABANDONED_SECONDS);
    let abandoned = generations::abandoned(&mut platform.db.read().await?, before).await?;
    for generation in abandoned {
        let mut has_more = true;
        while has_more {
            let mut conn = platform.db.write().await?;
            has_more = generations::sweep(&mut conn, generation, before).await?;
            conn.commit().await?;
        }
    }
    Ok(())
}
