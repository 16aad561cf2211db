use super::topic::Topic;
#[cfg(feature = "ssr")]
use crate::{
    base::text::lang,
    cards::{rules::search::Window, service::SearchRequest},
    collection, decks, entries,
    platform::request::call,
    state::state,
};
use crate::{
    base::{ApiResult, wire::Read},
    cards::rules::view::{CardHit, SearchPage},
    collection::rules::CollectionHit,
    decks::rules::DeckHit,
};
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuickResults {
    pub cards: Vec<CardHit>,
    /// The member's own, like `collection`. A guest has none.
    pub decks: Vec<DeckHit>,
    pub collection: Vec<CollectionHit>,
    pub is_starter: bool,
}

#[server(endpoint = "search/quick", protocol = Read)]
pub async fn quick_search(q: String) -> ApiResult<QuickResults> {
    let call = call()?;
    let catalogue = state()?.card_service.catalogue();
    let cards = catalogue.quick(&q, lang())?;
    let mut results = QuickResults { cards, is_starter: catalogue.is_starter, ..QuickResults::default() };
    if let Some(member) = call.member.as_ref().filter(|_| !q.trim().is_empty()) {
        let filter = entries::rules::NameFilter::new(&catalogue, &q, lang())?;
        results.decks = decks::service::quick(&call, member.id, &q, &filter).await?;
        results.collection = collection::service::listing::quick(&call, &catalogue, member.id, &filter).await?;
    }
    Ok(results)
}

/// `filters` is more of the same syntax. With `typing`, an unfinished end raises no error or warning.
#[server(endpoint = "cards/search", protocol = Read)]
pub async fn search_cards(
    q: String,
    page: Option<u32>,
    page_size: Option<u32>,
    filters: Option<String>,
    #[server(default)] typing: bool,
) -> ApiResult<SearchPage> {
    let state = state()?;
    let window = Window::of_page(page, page_size)?;
    let request = SearchRequest::new(state.card_service.catalogue(), q, filters.unwrap_or_default(), typing);
    let request = collection::service::with_holdings(&*call()?, &state.collection_cache, request).await?;
    let request = std::sync::Arc::new(request);
    let mut found = state.card_service.search(request.clone(), window).await?;
    if found.total == 0 {
        found.dead_end = state.card_service.dead_end(request).await;
    }
    Ok(found)
}

#[server(endpoint = "search/syntax", protocol = Read)]
pub async fn syntax_help() -> ApiResult<Vec<Topic>> {
    Ok(super::help::topics(lang()))
}
