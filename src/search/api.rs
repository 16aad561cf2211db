#[cfg(feature = "ssr")]
use crate::{
    base::text::lang,
    cards::{rules::search::Window, service::Library},
    platform::request::shared,
};
use crate::{
    base::{ApiError, wire::Read},
    cards::rules::view::{CardHit, SearchPage},
};
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuickResults {
    pub cards: Vec<CardHit>,
    pub is_starter: bool,
}

#[server(prefix = "/api/search", endpoint = "quick", protocol = Read)]
pub async fn quick_search(q: String) -> Result<QuickResults, ApiError> {
    let catalogue = shared::<Library>()?.catalogue();
    Ok(QuickResults { cards: catalogue.quick(&q, lang())?, is_starter: catalogue.is_starter })
}

#[server(prefix = "/api/cards", endpoint = "search", protocol = Read)]
pub async fn search_cards(q: String, page: Option<u32>, page_size: Option<u32>) -> Result<SearchPage, ApiError> {
    Ok(shared::<Library>()?.catalogue().search(&q, Window::of_page(page, page_size)?, lang())?)
}
