use super::topic::Topic;
use crate::{
    base::{ApiError, wire::Read},
    cards::rules::view::CardHit,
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

#[server(prefix = "/api/search", endpoint = "quick", protocol = Read)]
pub async fn quick_search(q: String) -> Result<QuickResults, ApiError> {
    use crate::{base::text::lang, cards::service::Library, collection, decks, platform::request};
    let (call, catalogue) = (request::call()?, request::shared::<Library>()?.catalogue());
    let cards = catalogue.quick(&q, lang())?;
    let mut results = QuickResults { cards, is_starter: catalogue.is_starter, ..QuickResults::default() };
    if let Some(member) = call.member.as_ref().filter(|_| !q.trim().is_empty()) {
        let filter = collection::rules::NameFilter::new(&catalogue, &q, lang())?;
        results.decks = decks::service::quick(&call, &catalogue, member.id, &q, &filter).await?;
        results.collection = collection::service::listing::quick(&call, &catalogue, member.id, &filter).await?;
    }
    Ok(results)
}

#[server(prefix = "/api/search", endpoint = "syntax", protocol = Read)]
pub async fn syntax_help() -> Result<Vec<Topic>, ApiError> {
    Ok(super::help::topics(crate::base::text::lang()))
}
