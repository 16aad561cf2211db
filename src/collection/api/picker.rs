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

/// `filters` is more of the same syntax.
#[server(prefix = "/api/cards", endpoint = "pick", protocol = Read)]
pub async fn pick_cards(q: String, #[server(default)] filters: String) -> Result<Picks, ApiError> {
    use super::{
        api::search_cards,
        rules::{fold::reduced, records::Mark, search::CopyFacts},
        service::{Library, Question},
    };
    const MOST: u32 = 30;

    let library = &state()?.library;
    let narrowing = std::sync::Arc::new(Question::of_caller(&library, String::new(), filters.clone(), false).await?);
    let catalogue = narrowing.catalogue.clone();
    let any_copy = [CopyFacts { language: "en", finish: Mark::Nonfoil }];
    let (allowed, _) = library
        .answer(narrowing, move |catalogue, ask, must_stop| catalogue.passing(ask, &any_copy, must_stop))
        .await?;
    let is_allowed = |hit: &CardHit| catalogue.printing_by_id(hit.id).is_some_and(|at| allowed[0][at]);
    let mut cards = catalogue.quick(&q, crate::base::text::lang())?;
    // `t:goblin` is no part of a name, but "Circle of Protection: Red" is a whole one.
    let is_plain = !q.contains([':', '=', '<', '>', '!', '"', '(']) && !q.contains(" -");
    let whole = reduced(&q);
    cards.retain(|hit| {
        let is_whole = std::iter::once(&hit.name).chain(&hit.french_name).any(|name| reduced(name) == whole);
        !hit.suggestion && (is_plain || is_whole) && is_allowed(hit)
    });
    let page = match search_cards(q, None, Some(MOST), Some(filters), true).await {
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
    let cards = if cards.is_empty() { page.suggestions.into_iter().filter(is_allowed).collect() } else { cards };
    Ok(Picks { cards, has_more: page.has_more, warnings: page.warnings })
}
