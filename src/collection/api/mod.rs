#![allow(clippy::too_many_arguments, reason = "each is a field of the request")]

mod loans;

pub use loans::*;

use super::rules::{EntryId, EntryPage, Overview, Picks, Sort};
#[cfg(feature = "ssr")]
use super::{rules::Change, service};
use crate::{
    base::{
        ApiError,
        wire::{Done, Read, Write},
    },
    entries::rules::{Amount, Condition, Finish, Kind, Language, UnmatchedLineId},
};
#[cfg(feature = "ssr")]
use crate::{platform::request::call, state::state};
use leptos::prelude::server;
use uuid::Uuid;

#[server(prefix = "/api/collection", endpoint = "list", protocol = Read)]
pub async fn list_collection(
    #[server(default)] q: String,
    page: Option<u32>,
    sort: Option<Sort>,
    kind: Option<Kind>,
) -> Result<EntryPage, ApiError> {
    let call = call()?;
    let state = state()?;
    let question = service::question(&call, &state.library, q, String::new(), true).await?;
    service::listing::page(&call, &state.library, question, kind, sort.unwrap_or_default(), page.unwrap_or(1)).await
}

/// The slide-over's search. It is here because `is:owned` reads the collection. `filters` is more of the same syntax.
#[server(prefix = "/api/cards", endpoint = "pick", protocol = Read)]
pub async fn pick_cards(q: String, #[server(default)] filters: String) -> Result<Picks, ApiError> {
    service::picker::search(&*call()?, &state()?.library, q, filters).await
}

#[server(prefix = "/api/collection", endpoint = "overview", protocol = Read)]
pub async fn load_overview() -> Result<Overview, ApiError> {
    service::listing::overview(&*call()?, state()?.library.catalogue()).await
}

/// Each of `cards`, by oracle id, with the number of copies owned.
#[server(prefix = "/api/collection", endpoint = "owned", protocol = Read)]
pub async fn count_owned(#[server(default)] cards: Vec<Uuid>) -> Result<Vec<(Uuid, u32)>, ApiError> {
    Ok(load_supply(cards).await?.into_iter().map(|supply| (supply.oracle_id, supply.owned)).collect())
}

#[server(prefix = "/api/collection", endpoint = "add", protocol = Write)]
pub async fn add_to_collection(
    key: String,
    printing_id: Uuid,
    quantity: Option<u32>,
    condition: Option<Condition>,
    language: Option<Language>,
    finish: Option<Finish>,
    kind: Option<Kind>,
) -> Result<Done, ApiError> {
    let call = call()?;
    let catalogue = state()?.library.catalogue();
    let details = Change { quantity: quantity.map(Amount::To), printing_id: None, condition, language, finish, kind };
    service::add(&call, &catalogue, key, printing_id, details).await.map(|()| Done {})
}

#[server(prefix = "/api/collection", endpoint = "change", protocol = Write)]
pub async fn change_in_collection(
    key: String,
    entry_id: EntryId,
    quantity: Option<Amount>,
    printing_id: Option<Uuid>,
    condition: Option<Condition>,
    language: Option<Language>,
    finish: Option<Finish>,
    kind: Option<Kind>,
) -> Result<Done, ApiError> {
    let call = call()?;
    let catalogue = state()?.library.catalogue();
    let change = Change { quantity, printing_id, condition, language, finish, kind };
    service::change(&call, &catalogue, key, entry_id, change).await.map(|()| Done {})
}

#[server(prefix = "/api/collection", endpoint = "remove", protocol = Write)]
pub async fn remove_from_collection(entry_id: EntryId) -> Result<Done, ApiError> {
    service::remove(&*call()?, entry_id).await.map(|()| Done {})
}

/// Without a name, the line is discarded.
#[server(prefix = "/api/collection", endpoint = "correct", protocol = Write)]
pub async fn correct_in_collection(stray_id: UnmatchedLineId, name: Option<String>) -> Result<Done, ApiError> {
    let call = call()?;
    let catalogue = state()?.library.catalogue();
    service::correct_unmatched_line(&call, catalogue, stray_id, name).await.map(|()| Done {})
}

#[server(prefix = "/api/collection", endpoint = "undo-import", protocol = Write)]
pub async fn undo_import() -> Result<Done, ApiError> {
    service::import::undo(&*call()?).await.map(|()| Done {})
}

/// The rows written and expected, while an import is being written.
#[server(prefix = "/api/collection", endpoint = "import-progress", protocol = Read)]
pub async fn import_progress() -> Result<Option<(u32, u32)>, ApiError> {
    service::import::progress(&*call()?).await
}
