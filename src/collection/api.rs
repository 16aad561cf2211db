use super::rules::{Amount, CollectionPage, Condition, EntryId, Finish, Language};
#[cfg(feature = "ssr")]
use super::{rules::Change, service};
use crate::base::{
    ApiError,
    wire::{Done, Read, Write},
};
#[cfg(feature = "ssr")]
use crate::{
    cards::service::Library,
    platform::request::{call, shared},
};
use leptos::prelude::server;
use uuid::Uuid;

#[server(prefix = "/api/collection", endpoint = "list", protocol = Read)]
pub async fn list_collection(#[server(default)] q: String, page: Option<u32>) -> Result<CollectionPage, ApiError> {
    let (call, catalogue) = (call()?, shared::<Library>()?.catalogue());
    service::page(&call, &catalogue, &q, page.unwrap_or(1)).await
}

/// Each of `cards`, by oracle id, with the number of copies owned.
#[server(prefix = "/api/collection", endpoint = "owned", protocol = Read)]
pub async fn count_owned(#[server(default)] cards: Vec<Uuid>) -> Result<Vec<(Uuid, u32)>, ApiError> {
    service::owned(&*call()?, cards).await
}

#[server(prefix = "/api/collection", endpoint = "add", protocol = Write)]
pub async fn add_to_collection(
    key: String,
    printing_id: Uuid,
    quantity: Option<u32>,
    condition: Option<Condition>,
    language: Option<Language>,
    finish: Option<Finish>,
) -> Result<Done, ApiError> {
    let (call, catalogue) = (call()?, shared::<Library>()?.catalogue());
    let details = Change { quantity: quantity.map(Amount::To), printing_id: None, condition, language, finish };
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
) -> Result<Done, ApiError> {
    let (call, catalogue) = (call()?, shared::<Library>()?.catalogue());
    let change = Change { quantity, printing_id, condition, language, finish };
    service::change(&call, &catalogue, key, entry_id, change).await.map(|()| Done {})
}

#[server(prefix = "/api/collection", endpoint = "remove", protocol = Write)]
pub async fn remove_from_collection(entry_id: EntryId) -> Result<Done, ApiError> {
    service::remove(&*call()?, entry_id).await.map(|()| Done {})
}
