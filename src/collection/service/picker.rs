//! The search behind the slide-over: the whole syntax, with the likeliest names first.

use super::{CollectionCache, with_holdings};
use crate::{
    base::{ApiResult, text::lang},
    cards::{
        rules::{
            catalogue::Catalogue,
            fold::reduced,
            order::SortOrder,
            query::{Node, Query, Term},
            search::{CopyFacts, Window},
            view::{CardHit, Legality, format_name},
        },
        service::{CardService, SearchRequest},
        text::local_name,
    },
    collection::{
        rules::{Pick, Picks},
        store::stock,
        text::picker as text,
    },
    entries::rules::{Line, LineMatcher},
    platform::request::Call,
};
use std::sync::Arc;

const PAGE_SIZE: u32 = 30;
const HIDDEN_SHOWN: usize = 3;

pub struct Asked {
    pub q: String,
    pub filters: String,
    pub order: SortOrder,
    pub page: Option<u32>,
}

pub async fn search(
    call: &Call,
    card_service: &CardService,
    cache: &CollectionCache,
    asked: Asked,
) -> ApiResult<Picks> {
    let Asked { q, filters, order, page } = asked;
    let window = Window::of_page(page, Some(PAGE_SIZE))?;
    let catalogue = card_service.catalogue();
    let only_filters =
        with_holdings(call, cache, SearchRequest::new(catalogue.clone(), String::new(), filters.clone(), false))
            .await?;
    let (allowed, filter_query) = card_service
        .answer(Arc::new(only_filters), move |catalogue, input, must_stop| {
            catalogue.passing(input, &[CopyFacts::PLAIN], must_stop)
        })
        .await?;
    let is_allowed = |hit: &CardHit| catalogue.printing_by_id(hit.id).is_some_and(|at| allowed.has(&catalogue, 0, at));
    if let Some((hit, printing)) = by_set_and_number(&catalogue, &q) {
        let hidden = Vec::from_iter((!is_allowed(&hit)).then(|| why_hidden(&catalogue, &filter_query, &hit)));
        let mut cards = with_details(call, &catalogue, Vec::from_iter(hidden.is_empty().then_some(hit))).await?;
        cards.iter_mut().for_each(|pick| pick.printing = Some(printing.clone()));
        return Ok(Picks {
            cards,
            has_more: false,
            names_hidden_card: !hidden.is_empty(),
            hidden,
            warnings: Vec::new(),
        });
    }
    // `t:goblin` is no part of a name, but "Circle of Protection: Red" is a whole one.
    let is_plain = !q.contains([':', '=', '<', '>', '!', '"', '(']) && !q.contains(" -");
    let whole = reduced(&q);
    let is_whole =
        |hit: &CardHit| catalogue.names.exactly(&whole).any(|card| catalogue.cards()[card].oracle_id == hit.oracle_id);
    let named = catalogue.quick(&q, lang())?.into_iter().filter(|hit| !hit.suggestion && (is_plain || is_whole(hit)));
    let named: Vec<CardHit> = named.collect();
    let is_best_hidden = named.first().is_some_and(|best| !is_allowed(best));
    let (mut cards, hidden): (Vec<_>, Vec<_>) = named.into_iter().partition(is_allowed);
    let picks = Picks {
        cards: Vec::new(),
        has_more: false,
        names_hidden_card: is_best_hidden && !cards.iter().any(is_whole),
        hidden: hidden.iter().take(HIDDEN_SHOWN).map(|hit| why_hidden(&catalogue, &filter_query, hit)).collect(),
        warnings: Vec::new(),
    };
    // In an order that the member chose, only a whole name comes ahead of its turn.
    cards.retain(|hit| order == SortOrder::Popularity || is_whole(hit));
    let named: Vec<_> = cards.iter().map(|hit| hit.oracle_id).collect();
    cards.retain(|_| window.skip == 0);
    let sorted = format!("{filters} order:{}", order.code());
    let whole_query = with_holdings(call, cache, SearchRequest::new(catalogue.clone(), q, sorted, true)).await?;
    let page = match card_service.search(Arc::new(whole_query), window).await {
        Ok(page) => page,
        Err(error) if cards.is_empty() && hidden.is_empty() => return Err(error),
        Err(_) => return Ok(Picks { cards: with_details(call, &catalogue, cards).await?, ..picks }),
    };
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
    if cards.is_empty() && window.skip == 0 {
        cards.extend(page.suggestions.into_iter().filter(is_allowed));
    }
    let cards = with_details(call, &catalogue, cards).await?;
    Ok(Picks { cards, has_more: page.has_more, warnings: page.warnings, ..picks })
}

/// `m21 177` or `M21 #177`, as the foot of a card has them: that printing, and how to show it.
fn by_set_and_number(catalogue: &Catalogue, typed: &str) -> Option<(CardHit, String)> {
    let words: Vec<&str> = typed.split([' ', '#']).filter(|word| !word.is_empty()).collect();
    let [set, number] = words[..] else { return None };
    catalogue.printing_index.sets.knows(&set.to_lowercase()).then_some(())?;
    let line = Line { set_code: set.to_owned(), number: number.to_owned(), ..Line::default() };
    let at = LineMatcher::new(catalogue).find(&line).ok()?.printing;
    let printing = catalogue.printing_view(at);
    let hit = CardHit { id: printing.id, price: printing.price, ..catalogue.hit(catalogue.card_of(at), lang()) };
    Some((hit, format!("{} #{}", printing.set_name, printing.number)))
}

async fn with_details(call: &Call, catalogue: &Catalogue, cards: Vec<CardHit>) -> ApiResult<Vec<Pick>> {
    let mut owned = std::collections::HashMap::new();
    if let Some(member) = call.member_id() {
        let ids: Vec<_> = cards.iter().map(|card| card.oracle_id).collect();
        owned = stock::counts(&mut call.platform.db.read().await?, member, Some(&ids)).await?;
    }
    let pick = |card: CardHit| {
        let tile = catalogue.printing_by_id(card.id).map(|at| catalogue.tile(at, lang()));
        let faces = tile.into_iter().flat_map(|tile| [tile.front].into_iter().chain(tile.other_faces));
        let parts: Vec<String> = faces
            .flat_map(|face| [face.text, face.stats.unwrap_or_default()])
            .filter(|part| !part.is_empty())
            .collect();
        Pick {
            text: parts.join("\n"),
            printing: None,
            owned: owned.get(&card.oracle_id).map_or(0, |stock| stock.owned()),
            card,
        }
    };
    Ok(cards.into_iter().map(pick).collect())
}

fn why_hidden(catalogue: &Catalogue, filters: &Query, hit: &CardHit) -> String {
    let name = local_name(&hit.name, &hit.french_name);
    let by_format = filters.conditions.iter().find_map(|node| {
        let Node::Term(Term::Format(format, _)) = node else { return None };
        match catalogue.legality(catalogue.card(hit.oracle_id)?, format)? {
            Legality::Banned => Some(text::banned(name, format_name(format))),
            Legality::NotLegal => Some(text::not_legal(name, format_name(format))),
            Legality::Legal | Legality::Restricted => None,
        }
    });
    let names_colors = filters.conditions.iter().any(|node| node.has_term(&|term, _| matches!(term, Term::Colors(..))));
    by_format.unwrap_or_else(|| if names_colors { text::off_color(name) } else { text::filtered(name) })
}
