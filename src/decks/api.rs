#![allow(clippy::too_many_arguments, reason = "each is a field of the request")]

use super::rules::{
    Audience, Comparison, Created, Deck, DeckEntryId, DeckId, DeckSummary, DeckView, DeckWithCard, FoundEntries,
    Gallery, SharedDeck, Tuning, Zone, pull_list::PullGroup,
};
#[cfg(feature = "ssr")]
use super::{rules::Edit, service};
use crate::{
    base::{
        ApiResult,
        wire::{Done, Read, Write},
    },
    collection::rules::Asked,
    entries::rules::{Amount, Finish, Undone, UnmatchedLineId, UnmatchedPage},
};
#[cfg(feature = "ssr")]
use crate::{
    cards::service::SearchRequest,
    collection,
    platform::{
        cookies::{self, Lifetime},
        failure::bug,
        request::{call, cookie},
    },
    state::state,
};
use leptos::prelude::server;
use uuid::Uuid;

pub fn page_of(deck: DeckId) -> String {
    format!("/decks/{deck}")
}

#[server(endpoint = "decks/list", protocol = Read)]
pub async fn list_decks() -> ApiResult<Vec<DeckSummary>> {
    service::list(&*call()?).await
}

#[server(endpoint = "decks/gallery", protocol = Read)]
pub async fn load_gallery(#[server(default)] of_others: bool, page: Option<u32>) -> ApiResult<Gallery> {
    let state = state()?;
    let catalogue = state.card_service.catalogue();
    service::gallery::page(&*call()?, &state.collection_cache, &catalogue, of_others, page.unwrap_or(1)).await
}

#[server(endpoint = "decks/with-card", protocol = Read)]
pub async fn list_decks_with_card(oracle_id: Uuid) -> ApiResult<Vec<DeckWithCard>> {
    service::holding(&*call()?, oracle_id).await
}

#[server(endpoint = "decks/deck", protocol = Read)]
pub async fn load_deck(deck_id: DeckId, share: Option<String>) -> ApiResult<Deck> {
    let state = state()?;
    service::viewing::load(
        &*call()?,
        &state.collection_cache,
        state.card_service.catalogue(),
        deck_id,
        share.as_deref(),
        cookie(cookies::DECK_VIEW).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default(),
    )
    .await
}

/// It is kept in a cookie, so that the server draws the page as it was left.
#[server(endpoint = "decks/choose-view", protocol = Write)]
pub async fn choose_deck_view(view: DeckView) -> ApiResult<Done> {
    call()?.set_cookie(cookies::DECK_VIEW, &serde_json::to_string(&view).map_err(bug)?, Lifetime::Long);
    Ok(Done {})
}

#[server(endpoint = "decks/analysis", protocol = Read)]
pub async fn analyse_deck(deck_id: DeckId, share: Option<String>) -> ApiResult<Tuning> {
    service::analysis::tuning(&*call()?, &state()?.card_service.catalogue(), (deck_id, share.as_deref())).await
}

#[server(endpoint = "decks/pull-list", protocol = Read)]
pub async fn load_pull_list(deck_id: DeckId, share: Option<String>) -> ApiResult<Vec<PullGroup>> {
    let state = state()?;
    let catalogue = state.card_service.catalogue();
    service::borrowing::pull_list(&*call()?, &state.collection_cache, &catalogue, (deck_id, share.as_deref())).await
}

#[server(endpoint = "loans/ask-for-deck", protocol = Write)]
pub async fn ask_for_deck(deck_id: DeckId, share: Option<String>, key: String) -> ApiResult<Asked> {
    let (call, state) = (call()?, state()?);
    let catalogue = state.card_service.catalogue();
    service::borrowing::ask_for_missing(&call, &state.collection_cache, &catalogue, (deck_id, share.as_deref()), key)
        .await
}

#[server(endpoint = "decks/search", protocol = Read)]
pub async fn search_deck(deck_id: DeckId, share: Option<String>, q: String) -> ApiResult<FoundEntries> {
    let (call, state) = (call()?, state()?);
    let request = SearchRequest::new(state.card_service.catalogue(), q, String::new(), true);
    let request = collection::service::with_holdings(&call, &state.collection_cache, request).await?;
    service::analysis::find(&call, &state.card_service, (deck_id, share.as_deref()), request).await
}

#[server(endpoint = "decks/compare", protocol = Read)]
pub async fn compare_decks(
    deck_id: DeckId,
    share: Option<String>,
    other_id: DeckId,
    other_share: Option<String>,
) -> ApiResult<Comparison> {
    let catalogue = state()?.card_service.catalogue();
    let (deck, other) = ((deck_id, share.as_deref()), (other_id, other_share.as_deref()));
    service::analysis::compare(&*call()?, &catalogue, deck, other).await
}

#[server(endpoint = "decks/unmatched", protocol = Read)]
pub async fn list_unmatched_in_deck(
    deck_id: DeckId,
    share: Option<String>,
    #[server(default)] q: String,
    page: Option<u32>,
) -> ApiResult<UnmatchedPage> {
    service::viewing::unmatched_page(&*call()?, state()?.card_service.catalogue(), deck_id, share.as_deref(), &q, page)
        .await
}

#[server(endpoint = "decks/of-friends", protocol = Read)]
pub async fn list_friends_decks() -> ApiResult<Vec<SharedDeck>> {
    service::viewing::of_friends(&*call()?).await
}

#[server(endpoint = "decks/share", protocol = Write)]
pub async fn share_deck(deck_id: DeckId, audience: Audience) -> ApiResult<Done> {
    service::share(&*call()?, &state()?.card_service.catalogue(), deck_id, audience).await.map(|()| Done {})
}

#[server(endpoint = "decks/copy", protocol = Write)]
pub async fn copy_deck(deck_id: DeckId, share: Option<String>, key: Option<String>) -> ApiResult<Created> {
    let call = call()?;
    let catalogue = state()?.card_service.catalogue();
    let id = service::import::copy(&call, &catalogue, deck_id, share.as_deref(), key).await?;
    call.redirect_to(&page_of(id));
    Ok(Created { id })
}

#[server(endpoint = "decks/create", protocol = Write)]
pub async fn create_deck(name: String, format: Option<String>, key: Option<String>) -> ApiResult<Created> {
    let call = call()?;
    let id = service::create(&call, &name, format.unwrap_or_default(), key).await?;
    call.redirect_to(&page_of(id));
    Ok(Created { id })
}

#[server(endpoint = "decks/describe", protocol = Write)]
pub async fn describe_deck(
    deck_id: DeckId,
    name: Option<String>,
    format: Option<String>,
    notes: Option<String>,
    is_built: Option<bool>,
) -> ApiResult<Done> {
    service::describe(&*call()?, &state()?.card_service.catalogue(), deck_id, name, format, notes, is_built)
        .await
        .map(|()| Done {})
}

#[server(endpoint = "decks/delete", protocol = Write)]
pub async fn delete_deck(deck_id: DeckId) -> ApiResult<Done> {
    let call = call()?;
    service::delete(&call, deck_id).await?;
    call.redirect_to("/decks");
    Ok(Done {})
}

#[server(endpoint = "decks/add", protocol = Write)]
pub async fn add_to_deck(
    key: String,
    deck_id: DeckId,
    printing_id: Uuid,
    zone: Option<Zone>,
    quantity: Option<u32>,
) -> ApiResult<Done> {
    let catalogue = state()?.card_service.catalogue();
    let zone = zone.unwrap_or(Zone::Main);
    let quantity = quantity.unwrap_or(1);
    service::add(&*call()?, &catalogue, key, deck_id, zone, printing_id, quantity).await.map(|()| Done {})
}

#[server(endpoint = "decks/change", protocol = Write)]
pub async fn change_in_deck(
    key: String,
    deck_id: DeckId,
    entry_id: DeckEntryId,
    quantity: Option<Amount>,
    printing_id: Option<Uuid>,
    zone: Option<Zone>,
    finish: Option<Finish>,
    tag: Option<String>,
    untag: Option<String>,
) -> ApiResult<Done> {
    let catalogue = state()?.card_service.catalogue();
    let change = Edit { quantity, printing_id, zone, finish, tag, untag };
    service::change(&*call()?, &catalogue, key, deck_id, entry_id, change).await.map(|()| Done {})
}

#[server(endpoint = "decks/remove", protocol = Write)]
pub async fn remove_from_deck(deck_id: DeckId, entry_id: DeckEntryId) -> ApiResult<Done> {
    service::remove(&*call()?, &state()?.card_service.catalogue(), deck_id, entry_id).await.map(|()| Done {})
}

#[server(endpoint = "decks/undo", protocol = Write)]
pub async fn undo_in_deck(key: String, deck_id: DeckId) -> ApiResult<Undone> {
    service::undo(&*call()?, &state()?.card_service.catalogue(), key, deck_id).await
}

/// Without a name, the line is discarded.
#[server(endpoint = "decks/correct", protocol = Write)]
pub async fn correct_in_deck(deck_id: DeckId, stray_id: UnmatchedLineId, name: Option<String>) -> ApiResult<Done> {
    let catalogue = state()?.card_service.catalogue();
    service::correct_unmatched_line(&*call()?, catalogue, deck_id, stray_id, name).await.map(|()| Done {})
}
