//! Edits to one entry, and whom the collection is open to. The other use cases each have a file.

mod cache;
pub mod export;
pub mod history;
pub mod import;
mod lenders;
pub mod listing;
pub mod loans;
mod lock;
pub mod picker;
pub mod rematch;
pub mod requests;
pub mod selection;
pub mod supply;
pub mod unmatched;
pub mod wishes;
mod writer;

pub use super::store::note_built_change;
pub use cache::CollectionCache;
pub use supply::with_holdings;

use super::{
    rules::{ChangeId, Copies, Details, Edit, Entry, EntryId, Sharing, Step},
    store,
};
use crate::{
    base::ApiResult,
    cards::rules::catalogue::Catalogue,
    entries::{
        self,
        rules::{Action, EntryError, WriteKey, checked_quantity},
    },
    platform::request::Call,
};
use lock::Locked;
use std::sync::Arc;
use uuid::Uuid;
use writer::Writer;

/// The member's binders are only read for an edit that names one.
async fn read_edit(call: &Call, cache: &CollectionCache, catalogue: &Arc<Catalogue>, edit: Edit) -> ApiResult<Details> {
    call.signed_in()?;
    let binders = if edit.binder.is_some() { listing::binders(call, cache, catalogue).await? } else { Vec::new() };
    Ok(Details::read(edit, &binders)?)
}

/// `edit` says how the copies differ from one near-mint copy as printed.
pub async fn add(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    key: String,
    printing_id: Uuid,
    edit: Edit,
) -> ApiResult<()> {
    let details = read_edit(call, cache, catalogue, edit).await?;
    let Some(locked) = lock_once(call, key).await? else { return Ok(()) };
    let copies = Copies::one(catalogue, printing_id)?.changed(catalogue, &details)?;
    let action = Action::of_edit(&copies.card, Some((0, copies.quantity)));
    Writer::write(locked, &action, Step::Add(copies)).await.map(drop)
}

/// An entry that comes to have another's key takes its copies. With `only`, so many copies change and the rest stay.
pub async fn change(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    key: String,
    id: EntryId,
    only: Option<u32>,
    edit: Edit,
) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let details = read_edit(call, cache, catalogue, edit).await?;
    let only = only.map(checked_quantity).transpose()?;
    let Some(mut locked) = lock_once(call, key).await? else { return Ok(()) };
    let before =
        store::entries::find(&mut locked.conn, member, &[id]).await?.pop().ok_or(EntryError::NoSuchEntry)?.copies;
    let copies = before.clone().changed(catalogue, &details)?;
    if let Some(quantity) = only.filter(|&only| only < before.quantity && copies.key() != before.key()) {
        let mut writer = Writer::begin(locked, Some(&Action::of_edit(&copies.card, None))).await?;
        writer.move_copies(vec![(Entry { id, copies: before }, Copies { quantity, ..copies })]).await?;
        return writer.commit().await.map(drop);
    }
    let only_quantity = (copies.key() == before.key()).then_some((before.quantity, copies.quantity));
    let by = i64::from(copies.quantity) - i64::from(before.quantity);
    let action = Action::of_edit(&copies.card, only_quantity);
    let step = match only_quantity {
        None => Step::Rewrite { id, copies, by },
        Some((before, after)) if after > before => Step::Add(Copies { quantity: after - before, ..copies }),
        Some((before, after)) if after < before => Step::Take(id, before - after),
        Some(_) => return Ok(locked.conn.commit().await?),
    };
    Writer::write(locked, &action, step).await.map(drop)
}

/// Nothing if it was already gone.
pub async fn remove(call: &Call, id: EntryId) -> ApiResult<Option<ChangeId>> {
    let member = call.signed_in()?.id;
    let mut locked = Locked::for_change(&call.platform.db, member).await?;
    let Some(entry) = store::entries::find(&mut locked.conn, member, &[id]).await?.pop() else { return Ok(None) };
    let action = Action::of_edit(&entry.copies.card, Some((entry.copies.quantity, 0)));
    Writer::write(locked, &action, Step::Take(id, entry.copies.quantity)).await.map(Some)
}

pub async fn sharing(call: &Call) -> ApiResult<Sharing> {
    let member = call.signed_in()?.id;
    Ok(store::record(&mut call.platform.db.read().await?, member).await?.sharing)
}

pub async fn share(call: &Call, change: impl FnOnce(Sharing) -> Sharing) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let Locked { mut conn, record, .. } = Locked::at_once(&call.platform.db, member).await?;
    store::set_sharing(&mut conn, member, change(record.sharing)).await?;
    Ok(conn.commit().await?)
}

/// `None` for a retry of a write that is already done.
async fn lock_once(call: &Call, key: String) -> ApiResult<Option<Locked>> {
    let member = call.signed_in()?.id;
    let key = WriteKey::parse(key)?;
    let mut locked = Locked::for_change(&call.platform.db, member).await?;
    let is_new = entries::service::claim_write_key(&mut locked.conn, member, &key, call.arrived).await?;
    Ok(is_new.then_some(locked))
}
