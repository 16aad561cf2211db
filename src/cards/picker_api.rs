//! The search behind the slide-over: the whole syntax, with the likeliest names first.

use super::rules::view::CardHit;
use crate::base::{ApiError, wire::Read};
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picks {
    pub cards: Vec<CardHit>,
    pub has_more: bool,
    pub warnings: Vec<String>,
}

#[server(prefix = "/api/cards", endpoint = "pick", protocol = Read)]
pub async fn pick_cards(q: String) -> Result<Picks, ApiError> {
    use super::{api::search_cards, rules::fold::reduced, service::Library};
    const MOST: u32 = 30;

    let catalogue = crate::platform::request::shared::<Library>()?.catalogue();
    let mut cards = catalogue.quick(&q, crate::base::text::lang())?;
    // `t:goblin` is no part of a name, but "Circle of Protection: Red" is a whole one.
    let (is_plain, whole) = (!q.contains([':', '=', '<', '>', '!', '"', '(']) && !q.contains(" -"), reduced(&q));
    cards.retain(|hit| {
        let is_whole = std::iter::once(&hit.name).chain(&hit.french_name).any(|name| reduced(name) == whole);
        !hit.suggestion && (is_plain || is_whole)
    });
    let page = match search_cards(q, None, Some(MOST), None, true).await {
        Ok(page) => page,
        Err(error) if cards.is_empty() => return Err(error),
        Err(_) => return Ok(Picks { cards, has_more: false, warnings: Vec::new() }),
    };
    let named: Vec<_> = cards.iter().map(|hit| hit.oracle_id).collect();
    cards.extend(page.cards.into_iter().filter(|tile| !named.contains(&tile.oracle_id)).map(|tile| CardHit {
        id: tile.id,
        oracle_id: tile.oracle_id,
        name: tile.name,
        french_name: tile.french_name,
        mana_cost: tile.mana_cost,
        type_line: tile.front.type_line,
        price: tile.printing.price,
        suggestion: false,
        by_french_name: false,
    }));
    let cards = if cards.is_empty() { page.suggestions } else { cards };
    Ok(Picks { cards, has_more: page.has_more, warnings: page.warnings })
}
