//! Where to find each card of a deck, in the order of a walk along the shelf.

use super::{DeckEntry, DeckId, Supplies, Zone, needs::needed_copies};
use crate::{
    base::{Lang, label::fold},
    collection::rules::{Place, Supply},
    entries::rules::{EntryCard, Kind, take_up_to},
};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};
use uuid::Uuid;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// With an empty name for the cards in none.
    Binder(String),
    Borrowed,
    /// Another built deck, by its name.
    Deck(String),
    Missing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PullGroup {
    pub source: Source,
    pub cards: Vec<Pull>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pull {
    pub name: String,
    pub french_name: Option<String>,
    pub quantity: u32,
    /// The very copies, in a binder.
    pub place: Option<Place>,
}

/// A card comes in the deck's own printing if the member has it, and else from the binder that has most of the deck.
pub fn of(
    deck: DeckId,
    entries: &[DeckEntry],
    supplies: &Supplies,
    mut places: Vec<Place>,
    lang: Lang,
) -> Vec<PullGroup> {
    let mut needed = needed_copies(entries);
    places.retain(|place| needed.contains_key(&place.oracle_id));
    let mut sizes = HashMap::<String, usize>::default();
    places.iter().for_each(|place| *sizes.entry(place.binder.clone()).or_default() += 1);
    let mut places_of = HashMap::<Uuid, Vec<Place>>::default();
    places.into_iter().for_each(|place| places_of.entry(place.oracle_id).or_default().push(place));
    let mut cards: Vec<&EntryCard> =
        entries.iter().filter(|entry| entry.zone != Zone::Maybe).map(|entry| &entry.card).collect();
    cards.sort_by_cached_key(|card| card.sort_key(lang));

    let mut groups = BTreeMap::<Source, Vec<Pull>>::new();
    for card in cards {
        let (Some(needed), Some(supply)) = (needed.remove(&card.oracle_id), supplies.get(&card.oracle_id)) else {
            continue;
        };
        let mut places = places_of.remove(&card.oracle_id).unwrap_or_default();
        places.sort_by_key(|place| (place.printing_id != card.printing_id, Reverse(sizes[&place.binder])));
        for (source, quantity, place) in sources(deck, needed, supply, places) {
            let pull = Pull { name: card.name.clone(), french_name: card.french_name.clone(), quantity, place };
            groups.entry(source).or_default().push(pull);
        }
    }
    let mut groups: Vec<PullGroup> = groups.into_iter().map(|(source, cards)| PullGroup { source, cards }).collect();
    groups.sort_by_cached_key(|group| match &group.source {
        Source::Binder(name) => (false, fold(name)),
        _ => (true, String::new()),
    });
    groups
}

/// The member's own copies come first, then borrowed ones, proxies, and those of other decks.
fn sources(
    deck: DeckId,
    mut needed: u32,
    supply: &Supply,
    mut places: Vec<Place>,
) -> Vec<(Source, u32, Option<Place>)> {
    let mut sources = Vec::new();
    let mut take = |source: Source, at_most: u32, place: Option<Place>| {
        let quantity = take_up_to(&mut needed, at_most);
        sources.extend((quantity > 0).then_some((source, quantity, place)));
    };
    let available = supply.available_to(deck.0);
    let mut in_decks = supply.at_home() - available;
    let borrowed = supply.borrowed.min(available);
    // As when spare copies are counted, other decks first take those that are not for lending.
    let mut sleeved = in_decks;
    for place in places.iter_mut().filter(|place| place.kind == Kind::Kept) {
        place.quantity -= take_up_to(&mut sleeved, place.quantity);
    }
    let mut lent = supply.lent;
    for place in places.iter_mut().rev().filter(|place| place.kind == Kind::Paper) {
        place.quantity -= take_up_to(&mut lent, place.quantity);
    }
    let mut on_shelf = available - borrowed;
    for place in places.iter().filter(|place| place.kind.is_paper()) {
        take(Source::Binder(place.binder.clone()), take_up_to(&mut on_shelf, place.quantity), Some(place.clone()));
    }
    take(Source::Borrowed, borrowed, None);
    for place in places.into_iter().filter(|place| place.kind == Kind::Proxy) {
        take(Source::Binder(place.binder.clone()), place.quantity, Some(place));
    }
    for other in supply.other_decks(deck.0) {
        take(Source::Deck(other.name.clone()), take_up_to(&mut in_decks, other.quantity), None);
    }
    take(Source::Missing, u32::MAX, None);
    sources
}
