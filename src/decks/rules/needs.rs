//! A deck against the viewer's collection and loans.

use super::{DeckEntry, DeckId, Zone};
use crate::{
    cards::rules::{
        catalogue::{CardAt, Catalogue, PrintingAt},
        records::Mark,
    },
    collection::rules::Supply,
    entries::rules::{Cost, EntryCard},
};
use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Availability {
    Owned,
    /// All that is missing is in the viewer's other built decks.
    #[serde(rename = "in_use")]
    InUse,
    /// Others can lend all that is missing.
    Borrowable,
    Lacking,
}

impl Availability {
    fn of(deck: DeckId, needed: u32, supply: &Supply) -> Self {
        match needed.saturating_sub(supply.available_to(deck.0)) {
            0 => Self::Owned,
            _ if needed <= supply.at_home() => Self::InUse,
            missing if missing <= supply.borrowable => Self::Borrowable,
            _ => Self::Lacking,
        }
    }
}

/// A card of which the viewer has too few, in any printing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MissingCard {
    /// In its cheapest printing.
    pub card: EntryCard,
    pub needed: u32,
    pub missing: u32,
    pub supply: Supply,
}

/// Of the deck and its sideboard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Needs {
    pub needed: u32,
    pub missing: u32,
    pub cost: Cost,
    /// Those that someone can lend come first.
    pub lacks: Vec<MissingCard>,
}

/// The viewer's supply of each card, by its oracle id.
pub type Supplies = HashMap<Uuid, Supply>;

/// The cheapest that can be played, in any finish. None if no printing has a price.
pub(super) fn cheapest_to_buy(catalogue: &Catalogue, card: CardAt) -> Option<PrintingAt> {
    let playable = catalogue.printings_of(card).filter(|&at| !catalogue.printings()[at].is(Mark::Extra));
    playable.filter_map(|at| Some((catalogue.printings()[at].prices.euros()?, at))).min().map(|(_, at)| at)
}

pub(super) fn needed_copies(entries: &[DeckEntry]) -> HashMap<Uuid, u32> {
    let mut needed = HashMap::default();
    for entry in entries.iter().filter(|entry| entry.zone != Zone::Maybe) {
        *needed.entry(entry.card.oracle_id).or_default() += entry.quantity;
    }
    needed
}

/// A card of the maybe zone is judged by itself.
pub fn mark_availability(deck: DeckId, entries: &mut [DeckEntry], supplies: &Supplies) {
    let needed = needed_copies(entries);
    for entry in entries {
        let card = &entry.card.oracle_id;
        let needed = if entry.zone == Zone::Maybe { entry.quantity } else { needed[card] };
        entry.availability = supplies.get(card).map(|supply| Availability::of(deck, needed, supply));
    }
}

/// The copies that the viewer has, and those that the deck takes.
pub fn owned_of_needed(deck: DeckId, entries: &[DeckEntry], supplies: &Supplies) -> (u32, u32) {
    let needed = needed_copies(entries);
    let owned = needed
        .iter()
        .map(|(card, &needed)| supplies.get(card).map_or(0, |supply| supply.available_to(deck.0)).min(needed));
    (owned.sum(), needed.values().sum())
}

impl Needs {
    pub fn of(catalogue: &Catalogue, deck: DeckId, entries: &[DeckEntry], supplies: &Supplies) -> Self {
        let needed = needed_copies(entries);
        let lack = |entry: &DeckEntry| {
            let oracle_id = entry.card.oracle_id;
            let (needed, supply) = (*needed.get(&oracle_id)?, supplies.get(&oracle_id)?);
            let missing = needed.checked_sub(supply.available_to(deck.0)).filter(|&missing| missing > 0)?;
            let cheapest = catalogue.card_by_oracle_id(oracle_id).and_then(|card| cheapest_to_buy(catalogue, card));
            let card = cheapest.map_or_else(|| entry.card.clone(), |at| EntryCard::at(catalogue, at));
            Some(MissingCard { card, needed, missing, supply: supply.clone() })
        };
        let mut seen = HashSet::default();
        let mut lacks: Vec<_> =
            entries.iter().filter(|entry| seen.insert(entry.card.oracle_id)).filter_map(lack).collect();
        lacks.sort_by_key(|lack| lack.supply.offers.is_empty());
        Self {
            needed: needed.values().sum(),
            missing: lacks.iter().map(|lack| lack.missing).sum(),
            cost: Cost::of(lacks.iter().map(|lack| (lack.card.price, lack.missing))),
            lacks,
        }
    }

    /// The missing copies that the viewer awaits an answer for, and those that they could still ask for.
    pub fn asked_and_askable(&self) -> (u32, u32) {
        self.lacks.iter().fold((0, 0), |(asked, askable), MissingCard { missing, supply, .. }| {
            (asked + supply.asked.min(*missing), askable + missing.saturating_sub(supply.asked).min(supply.unclaimed))
        })
    }

    /// As Cardmarket's wants list takes it: English names, and no set, so that any printing will do.
    pub fn shopping_list(&self) -> String {
        self.lacks.iter().map(|lack| format!("{} {}\n", lack.missing, lack.card.name)).collect()
    }
}
