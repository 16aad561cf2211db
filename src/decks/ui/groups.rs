//! A deck by zone and by type, and its two read-only views.

use super::open_deck::OpenDeck;
use crate::{
    cards::{
        text::{euros, local_name},
        ui::{CardName, CardPicture, ManaCost, card_href},
    },
    decks::{
        rules::{DeckEntry, Group, Zone},
        text,
    },
};
use leptos::prelude::*;

/// `list` draws the entries of one type in one zone. It is called once for each, and what is empty is hidden.
pub fn grouped(
    open: OpenDeck,
    list: impl Fn(Memo<Vec<DeckEntry>>) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let copies = |entries: Memo<Vec<DeckEntry>>| move || entries.read().iter().map(|entry| entry.quantity).sum::<u32>();
    let zone = |zone: Zone| {
        let in_zone =
            open.part(move |deck| deck.entries.iter().filter(|entry| entry.zone == zone).cloned().collect::<Vec<_>>());
        let group = move |group: Group| {
            let is_in = move |entry: &DeckEntry| entry.look.as_ref().map_or(Group::Other, |look| look.group) == group;
            let entries = Memo::new(move |_| in_zone.get().into_iter().filter(is_in).collect::<Vec<_>>());
            let has_some = Memo::new(move |_| !entries.read().is_empty());
            move || {
                has_some.get().then(|| {
                    view! {
                        <h3>{text::group_name(group)} " · " {copies(entries)}</h3>
                        {untrack(|| list(entries))}
                    }
                })
            }
        };
        view! {
            <section class="deck-zone" aria-label=text::zone_name(zone) hidden=move || in_zone.read().is_empty()>
                <h2>{text::zone_name(zone)}<span class="badge">{copies(in_zone)}</span></h2>
                {Group::ALL.into_iter().map(group).collect_view()}
            </section>
        }
    };
    Zone::ALL.into_iter().map(zone).collect_view().into_any()
}

#[component]
pub fn Pictures(open: OpenDeck) -> impl IntoView {
    grouped(open, |entries| {
        view! { <ul class="deck-pictures">{move || entries.get().into_iter().map(picture).collect_view()}</ul> }
            .into_any()
    })
}

fn picture(DeckEntry { card, quantity, look, .. }: DeckEntry) -> AnyView {
    let caption = format!("{quantity} × {}", local_name(&card.name, &card.french_name));
    let page = card_href(card.oracle_id, Some(card.printing_id));
    match look {
        Some(look) => view! {
            <li>
                <a href=page>
                    <CardPicture face=look.face image=look.image />
                    <span>{caption}</span>
                </a>
            </li>
        }
        .into_any(),
        None => view! { <li>{caption}</li> }.into_any(),
    }
}

#[component]
pub fn PlainList(open: OpenDeck) -> impl IntoView {
    grouped(open, |entries| {
        view! { <ul class="rows deck-plain">{move || entries.get().into_iter().map(plain_row).collect_view()}</ul> }
            .into_any()
    })
}

fn plain_row(entry: DeckEntry) -> impl IntoView {
    let price = euros(entry.price());
    let DeckEntry { card, quantity, .. } = entry;
    let page = card_href(card.oracle_id, Some(card.printing_id));
    view! {
        <li>
            <span class="badge">{quantity}</span>
            <div>
                <a href=page>
                    <CardName name=card.name french_name=card.french_name />
                </a>
            </div>
            <ManaCost cost=card.mana_cost />
            <span class="price">{price}</span>
        </li>
    }
}
