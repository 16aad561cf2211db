//! The popover's lines: where each leads, and what it shows.

use crate::{
    cards::{
        rules::{
            query::name_query,
            view::{CardHit, format_name},
        },
        text::euros,
        ui::{CardName, ManaCost, card_href},
    },
    collection::rules::CollectionHit,
    decks::{api::page_of, rules::DeckHit},
    search::{api::QuickResults, text, ui::href},
};
use leptos::prelude::*;

pub struct Line {
    pub href: String,
    pub content: AnyView,
}

/// The groups that have any line, each with its title.
pub fn groups(results: QuickResults) -> Vec<(&'static str, Vec<Line>)> {
    let are_guesses = results.cards.first().is_some_and(|card| card.suggestion);
    let mut groups: Vec<(&'static str, Vec<Line>)> = vec![
        (
            if are_guesses { text::did_you_mean() } else { text::cards() },
            results.cards.into_iter().map(card_line).collect(),
        ),
        (text::decks(), results.decks.into_iter().map(deck_line).collect()),
        (text::collection(), results.collection.into_iter().map(collection_line).collect()),
    ];
    groups.retain(|(_, lines)| !lines.is_empty());
    groups
}

fn card_line(card: CardHit) -> Line {
    let href = card_href(card.oracle_id, None);
    let content = view! {
        <CardName name=card.name french_name=card.french_name by_french_name=card.by_french_name />
        <ManaCost cost=card.mana_cost />
        <span class="quick-detail wide-only">{card.type_line}</span>
        <span class="price">{euros(card.price)}</span>
    };
    Line { href, content: content.into_any() }
}

fn deck_line(deck: DeckHit) -> Line {
    let href = page_of(deck.id);
    let format = format_name(&deck.format).to_owned();
    let colors: String = deck.colors.chars().flat_map(|color| ['{', color, '}']).collect();
    let content = view! {
        <bdi class="card-name">{deck.name}</bdi>
        <span class="quick-note">{format}</span>
        <ManaCost cost=colors />
    };
    Line { href, content: content.into_any() }
}

fn collection_line(entry: CollectionHit) -> Line {
    let href = href("/collection", &[("q", name_query(&entry.name))]);
    let note = format!("{} · {}", entry.condition, entry.set.to_ascii_uppercase());
    let content = view! {
        <CardName name=entry.name french_name=entry.french_name />
        <b>{format!("×{}", entry.quantity)}</b>
        <span class="quick-note">{note}</span>
    };
    Line { href, content: content.into_any() }
}
