//! Undoing changes, and sweeping what can no longer be undone.

use super::writer::Locked;
use crate::{
    base::{ApiResult, MemberId},
    collection::{
        rules::ChangeId,
        store::{self, changes},
    },
    entries::{
        self,
        rules::{Action, EntryError, Undone},
    },
    platform::{self, Platform, db::Db, request::Call},
};

/// A pending change that has written nothing for this long is abandoned.
const ABANDONED_SECONDS: u32 = 600;

pub async fn undo_import(call: &Call) -> ApiResult<Undone> {
    let member = call.signed_in()?.id;
    let import = changes::latest_import(&mut call.platform.db.read().await?, member).await?;
    undo(call, import.ok_or(EntryError::NothingToUndo)?.id).await
}

/// Later changes stay, and no quantity goes below zero.
pub async fn undo(call: &Call, change: ChangeId) -> ApiResult<Undone> {
    let member = call.signed_in()?.id;
    let Platform { db, slots, heavy_jobs, .. } = &call.platform;
    let parts = changes::undo_parts(&mut db.read().await?, member, change).await?;
    let is_large = parts.len() > 1;
    let _slot = is_large.then(|| slots.transfer(member)).transpose()?;
    heavy_jobs.run_if(is_large, member, reverse(db.clone(), member, change)).await
}

async fn reverse(db: Db, member: MemberId, change: ChangeId) -> ApiResult<Undone> {
    let mut locked = Locked::new(&db, member).await?;
    let undone = changes::find(&mut locked.conn, member, change).await?.ok_or(EntryError::NothingToUndo)?;
    let parts = changes::undo_parts(&mut locked.conn, member, change).await?;
    let mut writer = locked.begin(None).await?;
    for (done, &part) in parts.iter().enumerate() {
        if done > 0 {
            writer = writer.pause(&db, done, parts.len()).await?;
        }
        let steps = changes::undo_part(&mut writer.conn, part).await?;
        writer.apply(steps).await?;
    }
    changes::delete(&mut writer.conn, change).await?;
    if undone.action == Action::Import {
        changes::forget_latest_import(&mut writer.conn, member).await?;
    }
    // What comes back may not have been tried with this catalogue.
    store::lower_matched_with(&mut writer.conn, member, 0).await?;
    writer.commit().await?;
    Ok(entries::text::undone(&undone.action))
}

pub async fn sweep(platform: Platform) -> ApiResult<()> {
    let db = &platform.db;
    let abandoned = changes::abandoned(&mut db.read().await?, platform::now().minus_seconds(ABANDONED_SECONDS)).await?;
    for (member, change) in abandoned {
        let mut locked = Locked::new(db, member).await?;
        if locked.record.pending == Some(change) {
            locked.roll_back_pending().await?;
            locked.conn.commit().await?;
        }
    }
    let members = changes::members(&mut db.read().await?).await?;
    for member in members {
        while changes::has_leftovers(&mut db.read().await?, member).await? {
            let mut locked = Locked::new(db, member).await?;
            changes::delete_some_leftovers(&mut locked.conn, member).await?;
            locked.conn.commit().await?;
        }
    }
    Ok(())
}
