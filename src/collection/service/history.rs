//! Undoing changes, and sweeping what can no longer be undone.

use super::{lock::Locked, lock_once, writer::Writer};
use crate::{
    base::{ApiResult, MemberId},
    collection::{
        rules::{ChangeId, Step},
        store::{self, changes, imports, leftovers},
    },
    entries::{
        self,
        rules::{Action, EntryError, Undone},
    },
    platform::{Platform, db::Db, request::Call},
};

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
    let db = db.clone();
    heavy_jobs
        .run_if(is_large, member, async move { reverse(&db, Locked::for_change(&db, member).await?, change).await })
        .await
}

/// Whatever it is by now, unless it is an import, which a page asks about first.
pub async fn undo_last_edit(call: &Call, key: String) -> ApiResult<Undone> {
    let Some(mut locked) = lock_once(call, key).await? else { return Ok(entries::text::undone(&Action::Edit)) };
    let last = changes::latest(&mut locked.conn, locked.member).await?.filter(|last| last.action != Action::Import);
    reverse(&call.platform.db, locked, last.ok_or(EntryError::NothingToUndo)?.id).await
}

async fn reverse(db: &Db, mut locked: Locked, change: ChangeId) -> ApiResult<Undone> {
    let member = locked.member;
    let undone = changes::find(&mut locked.conn, member, change).await?.ok_or(EntryError::NothingToUndo)?;
    let parts = changes::undo_parts(&mut locked.conn, member, change).await?;
    let mut writer = Writer::begin(locked, None).await?;
    for (done, &part) in parts.iter().enumerate() {
        if done > 0 {
            writer = writer.pause(db, done, parts.len()).await?;
        }
        let steps = changes::undo_part(&mut writer.conn, part).await?;
        if steps.iter().any(Step::may_need_matching) {
            store::lower_matched_with(&mut writer.conn, member, 0).await?;
        }
        writer.apply(steps).await?;
    }
    changes::delete(&mut writer.conn, change).await?;
    if undone.action == Action::Import {
        // Later edits may have changed the import's cards, which undoing them would now take twice or bring back.
        changes::delete_after(&mut writer.conn, member, change).await?;
        imports::forget_latest_import(&mut writer.conn, member).await?;
    }
    writer.commit().await?;
    Ok(entries::text::undone(&undone.action))
}

/// One collection's failure does not stop the others.
pub async fn sweep(platform: Platform) -> ApiResult<()> {
    let members = store::members(&mut platform.db.read().await?).await?;
    let mut outcome = Ok(());
    for member in members {
        outcome = outcome.and(sweep_one(&platform.db, member).await);
    }
    outcome
}

async fn sweep_one(db: &Db, member: MemberId) -> ApiResult<()> {
    if store::record(&mut db.read().await?, member).await?.pending.is_some() {
        Locked::at_once(db, member).await?.roll_back_if_abandoned(db).await?;
    }
    while leftovers::exist(&mut db.read().await?, member).await? {
        let mut conn = Locked::at_once(db, member).await?.conn;
        leftovers::delete_some(&mut conn, member).await?;
        conn.commit().await?;
    }
    Ok(())
}
