//! Decks for tests.

use super::{DeckEntry, Zone};
use crate::{
    base::Lang,
    cards::rules::{catalogue::Catalogue, samples},
    entries::rules::{EntryCard, Finish},
};

pub fn entries(list: &[(Zone, u32, &str)]) -> Vec<DeckEntry> {
    entries_of(&samples::catalogue(), list)
}

/// Each card is the first whose name starts so.
pub fn entries_of(catalogue: &Catalogue, list: &[(Zone, u32, &str)]) -> Vec<DeckEntry> {
    let entry = |&(zone, quantity, name): &(Zone, u32, &str)| {
        let card = catalogue.cards().iter().position(|card| card.name.starts_with(name)).unwrap();
        let card = EntryCard::at(catalogue, catalogue.printings_of(card).start);
        DeckEntry::new(zone, card, Finish::Nonfoil, quantity).looked_up(catalogue, Lang::En)
    };
    list.iter().map(entry).collect()
}
