//! Changes a collection as a whole, all or nothing, without keeping SQLite's one writer for long.

use crate::{
    base::{ApiResult, MemberId},
    collection::{
        rules::{
            Copies, ENTRIES_MAX,
            import::{FileError, Stock},
        },
        store::{
            self, Head,
            generations::{self, Generation},
        },
    },
    platform::{
        self, Platform,
        db::{Conn, Db, DbResult},
    },
};

const BATCH_ROWS: usize = 500;
/// An import that has written nothing for this long has died.
const ABANDONED_SECONDS: u32 = 600;

/// As it stood at one instant.
pub async fn read(db: &Db, member: MemberId) -> DbResult<(Head, Stock)> {
    let mut conn = db.snapshot().await?;
    let head = store::head(&mut conn, member).await?;
    let mut stock = Stock::default();
    generations::entries(&mut conn, head.generation).await?.into_iter().for_each(|entry| stock.add(entry.copies));
    stock.strays =
        generations::strays(&mut conn, head.generation, ENTRIES_MAX).await?.into_iter().map(|(_, line)| line).collect();
    stock.undo = generations::undo_steps(&mut conn, head.generation).await?;
    Ok((head, stock))
}

/// Puts `stock` in the place of what was read at `head`. Gives the transaction of the switch, to add to and commit.
pub async fn write(db: &Db, member: MemberId, head: Head, stock: Stock) -> ApiResult<Conn> {
    stock.check()?;
    let entries: Vec<Copies> = stock.entries.into_values().collect();
    let mut conn = db.write().await?;
    // An upload lasts long enough for its member to delete their account.
    crate::accounts::store::lock(&mut conn, member).await?;
    let now = store::lock(&mut conn, member, platform::now()).await?;
    if now.version != head.version || !crate::accounts::store::exists(&mut conn, member).await? {
        return Err(FileError::ChangedMeanwhile.into());
    }
    let next = generations::begin(&mut conn, member, entries.len() + stock.strays.len(), platform::now()).await?;
    conn.commit().await?;
    for some in stock.undo.chunks(BATCH_ROWS) {
        let mut conn = batch(db, next, 0).await?;
        generations::add_undo_steps(&mut conn, next, some).await?;
        conn.commit().await?;
    }
    for some in entries.chunks(BATCH_ROWS) {
        let mut conn = batch(db, next, some.len()).await?;
        generations::add_entries(&mut conn, next, some).await?;
        conn.commit().await?;
    }
    for some in stock.strays.chunks(BATCH_ROWS) {
        let mut conn = batch(db, next, some.len()).await?;
        generations::add_strays(&mut conn, next, some).await?;
        conn.commit().await?;
    }
    let mut conn = batch(db, next, 0).await?;
    let has_switched = generations::switch(&mut conn, member, next, now.version).await?;
    generations::give_up(&mut conn, if has_switched { now.generation } else { next }).await?;
    if has_switched {
        return Ok(conn);
    }
    conn.commit().await?;
    Err(FileError::ChangedMeanwhile.into())
}

async fn batch(db: &Db, generation: Generation, rows: usize) -> ApiResult<Conn> {
    let mut conn = db.write().await?;
    let is_wanted = generations::advance(&mut conn, generation, rows, platform::now()).await?;
    if is_wanted { Ok(conn) } else { Err(FileError::ChangedMeanwhile.into()) }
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
