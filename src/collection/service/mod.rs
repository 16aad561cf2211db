//! Edits to one entry, and searches that name the collection. The other use cases each have a file.

pub mod export;
pub mod history;
pub mod import;
pub mod listing;
pub mod loans;
mod lock;
mod open_collections;
pub mod picker;
pub mod rematch;
pub mod unmatched;
mod writer;

pub use open_collections::OpenCollections;

use super::{
    rules::{ChangeId, Copies, Edit, EntryId, Step},
    store,
};
use crate::{
    base::ApiResult,
    cards::{rules::catalogue::Catalogue, service::SearchRequest},
    entries::{
        self,
        rules::{Action, EntryError, WriteKey},
    },
    platform::request::Call,
};
use lock::Locked;
use uuid::Uuid;
use writer::Writer;

/// Loads the caller's cards and their friends', if the search names them.
pub async fn with_holdings(
    call: &Call,
    open: &OpenCollections,
    mut request: SearchRequest,
) -> ApiResult<SearchRequest> {
    let needed = request.holdings_needed();
    if !needed.is_empty() {
        request.holdings = Some(loans::holdings(call, open, &request.catalogue, &needed).await?);
    }
    Ok(request)
}

/// `details` says how the copies differ from one near-mint copy as printed.
pub async fn add(call: &Call, catalogue: &Catalogue, key: String, printing_id: Uuid, details: Edit) -> ApiResult<()> {
    let Some(locked) = lock_once(call, key).await? else { return Ok(()) };
    let copies = Copies::one(catalogue, printing_id)?.changed(catalogue, details)?;
    let action = Action::of_edit(&copies.card, Some((0, copies.quantity)));
    Writer::write(locked, &action, Step::Add(copies)).await.map(drop)
}

/// An entry that comes to have another's key takes its copies.
pub async fn change(call: &Call, catalogue: &Catalogue, key: String, id: EntryId, change: Edit) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let Some(mut locked) = lock_once(call, key).await? else { return Ok(()) };
    let before =
        store::entries::find(&mut locked.conn, member, &[id]).await?.pop().ok_or(EntryError::NoSuchEntry)?.copies;
    let copies = before.clone().changed(catalogue, change)?;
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

pub async fn set_open(call: &Call, is_open: bool) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = Locked::at_once(&call.platform.db, member).await?.conn;
    store::set_open(&mut conn, member, is_open).await?;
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
