use super::rules::view::{CardDetail, SearchPage};
#[cfg(feature = "ssr")]
use super::{
    rules::{CardError, search::Window},
    service::{Library, Question},
};
use crate::base::{ApiError, wire::Read};
#[cfg(feature = "ssr")]
use crate::{base::text::lang, platform::request::shared};
use leptos::prelude::server;

/// Ids are taken as text: one that is malformed names no card, like any other.
#[server(prefix = "/api/cards", endpoint = "card", protocol = Read)]
pub async fn load_card(oracle_id: String, printing: Option<String>) -> Result<CardDetail, ApiError> {
    let catalogue = shared::<Library>()?.catalogue();
    let card = oracle_id.parse().ok().and_then(|id| catalogue.card_by_oracle_id(id)).ok_or(CardError::NoSuchCard)?;
    Ok(catalogue.detail(card, printing.and_then(|id| id.parse().ok()), lang()))
}

/// `filters` is more of the same syntax. With `typing`, an unfinished end is no cause for complaint.
#[server(prefix = "/api/cards", endpoint = "search", protocol = Read)]
pub async fn search_cards(
    q: String,
    page: Option<u32>,
    page_size: Option<u32>,
    filters: Option<String>,
    #[server(default)] typing: bool,
) -> Result<SearchPage, ApiError> {
    let (library, window) = (shared::<Library>()?, Window::of_page(page, page_size)?);
    library.search(Question::of_caller(&library, q, filters.unwrap_or_default(), typing).await?.into(), window).await
}
