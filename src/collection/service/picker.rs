//! The search behind the slide-over: the whole syntax, with the likeliest names first.

use super::question;
use crate::{
    base::{ApiResult, text::lang},
    cards::{
        rules::{
            fold::reduced,
            records::Mark,
            search::{CopyFacts, Window},
            view::CardHit,
        },
        service::Library,
    },
    collection::rules::Picks,
    platform::request::Call,
};
use std::sync::Arc;

const PICKS_MAX: u32 = 30;

pub async fn search(call: &Call, library: &Library, q: String, filters: String) -> ApiResult<Picks> {
    let only_filters = Arc::new(question(call, library, String::new(), filters.clone(), false).await?);
    let catalogue = only_filters.catalogue.clone();
    let any_copy = [CopyFacts { language: "en", finish: Mark::Nonfoil }];
    let (allowed, _) = library
        .answer(only_filters, move |catalogue, ask, must_stop| catalogue.passing(ask, &any_copy, must_stop))
        .await?;
    let is_allowed = |hit: &CardHit| catalogue.printing_by_id(hit.id).is_some_and(|at| allowed[0][at]);
    let mut cards = catalogue.quick(&q, lang())?;
    // `t:goblin` is no part of a name, but "Circle of Protection: Red" is a whole one.
    let is_plain = !q.contains([':', '=', '<', '>', '!', '"', '(']) && !q.contains(" -");
    let whole = reduced(&q);
    cards.retain(|hit| {
        let is_whole = std::iter::once(&hit.name).chain(&hit.french_name).any(|name| reduced(name) == whole);
        !hit.suggestion && (is_plain || is_whole) && is_allowed(hit)
    });
    let window = Window::of_page(None, Some(PICKS_MAX))?;
    let whole_query = Arc::new(question(call, library, q, filters, true).await?);
    let page = match library.search(whole_query, window).await {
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
