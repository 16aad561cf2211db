#![allow(clippy::too_many_arguments, reason = "each is a field of the request")]

mod loans;

pub use loans::*;

use super::rules::{
    Binder, ChangeId, ChangeMade, Edit, EntryId, EntryPage, Overview, Picks, Selection, Sort, completion::SetCompletion,
};
#[cfg(feature = "ssr")]
use super::{rules::Filter, service};
use crate::{
    base::{
        ApiResult,
        wire::{Done, Read, Write},
    },
    cards::rules::order::SortOrder,
    entries::rules::{Amount, Condition, Finish, Kind, Language, Undone, UnmatchedLineId, UnmatchedPage},
};
#[cfg(feature = "ssr")]
use crate::{platform::request::call, state::state};
use leptos::prelude::server;
use uuid::Uuid;

#[server(endpoint = "collection/list", protocol = Read)]
pub async fn list_collection(
    #[server(default)] q: String,
    page: Option<u32>,
    sort: Option<Sort>,
    kind: Option<Kind>,
    binder: Option<String>,
) -> ApiResult<EntryPage> {
    let (call, state) = (call()?, state()?);
    let (filter, sort) = (Filter { q, kind, binder }, sort.unwrap_or_default());
    service::listing::page(&call, &state.card_service, &state.collection_cache, filter, sort, page.unwrap_or(1)).await
}

#[server(endpoint = "collection/binders", protocol = Read)]
pub async fn list_binders() -> ApiResult<Vec<Binder>> {
    let state = state()?;
    service::listing::binders(&*call()?, &state.collection_cache, &state.card_service.catalogue()).await
}

#[server(endpoint = "collection/sets", protocol = Read)]
pub async fn list_sets() -> ApiResult<Vec<SetCompletion>> {
    let state = state()?;
    service::listing::sets(&*call()?, &state.collection_cache, &state.card_service.catalogue()).await
}

/// The slide-over's search. It is here because `is:owned` reads the collection. `filters` is more of the same syntax.
#[server(endpoint = "cards/pick", protocol = Read)]
pub async fn pick_cards(
    q: String,
    #[server(default)] filters: String,
    order: Option<SortOrder>,
    page: Option<u32>,
) -> ApiResult<Picks> {
    let state = state()?;
    let asked = service::picker::Asked { q, filters, order: order.unwrap_or(SortOrder::Popularity), page };
    service::picker::search(&*call()?, &state.card_service, &state.collection_cache, asked).await
}

#[server(endpoint = "collection/overview", protocol = Read)]
pub async fn load_overview() -> ApiResult<Overview> {
    let state = state()?;
    service::listing::overview(&*call()?, &state.collection_cache, state.card_service.catalogue()).await
}

/// Each of `cards`, by oracle id, with the number of copies owned.
#[server(endpoint = "collection/owned", protocol = Read)]
pub async fn count_owned(#[server(default)] cards: Vec<Uuid>) -> ApiResult<Vec<(Uuid, u32)>> {
    Ok(supply_of(cards, 0).await?.into_iter().map(|supply| (supply.oracle_id, supply.owned)).collect())
}

#[server(endpoint = "collection/add", protocol = Write)]
pub async fn add_to_collection(
    key: String,
    printing_id: Uuid,
    quantity: Option<u32>,
    condition: Option<Condition>,
    language: Option<Language>,
    finish: Option<Finish>,
    kind: Option<Kind>,
    binder: Option<String>,
    purchase_price: Option<String>,
    note: Option<String>,
) -> ApiResult<Done> {
    let state = state()?;
    let quantity = quantity.map(Amount::To);
    let edit = Edit { quantity, printing_id: None, condition, language, finish, kind, binder, purchase_price, note };
    let catalogue = state.card_service.catalogue();
    service::add(&*call()?, &state.collection_cache, &catalogue, key, printing_id, edit).await.map(|()| Done {})
}

/// [`add_to_collection`], with the details of an edit.
pub async fn add_edited(key: String, printing_id: Uuid, quantity: u32, edit: Edit) -> ApiResult<Done> {
    let Edit { condition, language, finish, kind, binder, purchase_price, note, .. } = edit;
    add_to_collection(key, printing_id, Some(quantity), condition, language, finish, kind, binder, purchase_price, note)
        .await
}

/// With `only`, so many of the entry's copies change.
#[server(endpoint = "collection/change", protocol = Write)]
pub async fn change_in_collection(
    key: String,
    entry_id: EntryId,
    quantity: Option<Amount>,
    printing_id: Option<Uuid>,
    condition: Option<Condition>,
    language: Option<Language>,
    finish: Option<Finish>,
    kind: Option<Kind>,
    binder: Option<String>,
    purchase_price: Option<String>,
    note: Option<String>,
    only: Option<u32>,
) -> ApiResult<Done> {
    let state = state()?;
    let edit = Edit { quantity, printing_id, condition, language, finish, kind, binder, purchase_price, note };
    let catalogue = state.card_service.catalogue();
    service::change(&*call()?, &state.collection_cache, &catalogue, key, entry_id, only, edit).await.map(|()| Done {})
}

/// [`change_in_collection`], with the fields of an edit.
pub async fn change_edited(key: String, id: EntryId, edit: Edit, only: Option<u32>) -> ApiResult<Done> {
    let Edit { quantity, printing_id, condition, language, finish, kind, binder, purchase_price, note } = edit;
    change_in_collection(
        key,
        id,
        quantity,
        printing_id,
        condition,
        language,
        finish,
        kind,
        binder,
        purchase_price,
        note,
        only,
    )
    .await
}

/// `total` is how many entries the caller expects the selection to have, those of `except` included.
#[server(endpoint = "collection/change-many", protocol = Write)]
pub async fn change_many(
    selection: Selection,
    total: Option<u32>,
    #[server(default)] except: Vec<EntryId>,
    change: Edit,
) -> ApiResult<ChangeMade> {
    let (call, state) = (call()?, state()?);
    let (cards, cache) = (&state.card_service, &state.collection_cache);
    Ok(ChangeMade {
        change_id: service::selection::change(&call, cards, cache, selection, total, except, Some(change)).await?,
    })
}

#[server(endpoint = "collection/remove-many", protocol = Write)]
pub async fn remove_many(
    selection: Selection,
    total: Option<u32>,
    #[server(default)] except: Vec<EntryId>,
) -> ApiResult<ChangeMade> {
    let (call, state) = (call()?, state()?);
    let (cards, cache) = (&state.card_service, &state.collection_cache);
    Ok(ChangeMade { change_id: service::selection::change(&call, cards, cache, selection, total, except, None).await? })
}

#[server(endpoint = "collection/remove", protocol = Write)]
pub async fn remove_from_collection(entry_id: EntryId) -> ApiResult<ChangeMade> {
    service::remove(&*call()?, entry_id).await.map(|change_id| ChangeMade { change_id })
}

#[server(endpoint = "collection/unmatched", protocol = Read)]
pub async fn list_unmatched_in_collection(#[server(default)] q: String, page: Option<u32>) -> ApiResult<UnmatchedPage> {
    service::unmatched::page(&*call()?, state()?.card_service.catalogue(), &q, page).await
}

/// Without a name, the line is discarded.
#[server(endpoint = "collection/correct", protocol = Write)]
pub async fn correct_in_collection(stray_id: UnmatchedLineId, name: Option<String>) -> ApiResult<ChangeMade> {
    let catalogue = state()?.card_service.catalogue();
    let change = service::unmatched::correct(&*call()?, catalogue, stray_id, name).await?;
    Ok(ChangeMade { change_id: Some(change) })
}

#[server(endpoint = "collection/undo", protocol = Write)]
pub async fn undo_in_collection(change_id: ChangeId) -> ApiResult<Undone> {
    service::history::undo(&*call()?, change_id).await
}

#[server(endpoint = "collection/undo-last", protocol = Write)]
pub async fn undo_last_edit(key: String) -> ApiResult<Undone> {
    service::history::undo_last_edit(&*call()?, key).await
}

#[server(endpoint = "collection/undo-import", protocol = Write)]
pub async fn undo_import() -> ApiResult<Undone> {
    service::history::undo_import(&*call()?).await
}

/// The rows written and expected, while an import is being written.
#[server(endpoint = "collection/import-progress", protocol = Read)]
pub async fn import_progress() -> ApiResult<Option<(u32, u32)>> {
    service::import::progress(&*call()?).await
}
