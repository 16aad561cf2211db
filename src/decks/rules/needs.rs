//! A deck against the viewer's collection and loans.

use super::{DeckEntry, Zone, display::cheapest_to_buy};
use crate::{
    cards::rules::catalogue::Catalogue,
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
    /// Friends can lend all that is missing.
    Borrowable,
    Lacking,
}

impl Availability {
    fn of(needed: u32, supply: &Supply) -> Self {
        match needed.saturating_sub(supply.available()) {
            0 => Self::Owned,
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
    /// Those that a friend can lend come first.
    pub lacks: Vec<MissingCard>,
}

/// The viewer's supply of each card, by its oracle id.
pub type Supplies = HashMap<Uuid, Supply>;

fn needed_copies(entries: &[DeckEntry]) -> HashMap<Uuid, u32> {
    let mut needed = HashMap::default();
    for entry in entries.iter().filter(|entry| entry.zone != Zone::Maybe) {
        *needed.entry(entry.card.oracle_id).or_default() += entry.quantity;
    }
    needed
}

/// A card of the maybe zone is judged by itself.
pub fn mark_availability(entries: &mut [DeckEntry], supplies: &Supplies) {
    let needed = needed_copies(entries);
    for entry in entries {
        let card = &entry.card.oracle_id;
        let needed = if entry.zone == Zone::Maybe { entry.quantity } else { needed[card] };
        entry.availability = supplies.get(card).map(|supply| Availability::of(needed, supply));
    }
}

/// The copies that the viewer has, and those that the deck takes.
pub fn owned_of_needed(entries: &[DeckEntry], supplies: &Supplies) -> (u32, u32) {
    let needed = needed_copies(entries);
    let owned = needed.iter().map(|(card, &needed)| supplies.get(card).map_or(0, Supply::available).min(needed));
    (owned.sum(), needed.values().sum())
}

impl Needs {
    pub fn of(catalogue: &Catalogue, entries: &[DeckEntry], supplies: &Supplies) -> Self {
        let needed = needed_copies(entries);
        let lack = |entry: &DeckEntry| {
            let oracle_id = entry.card.oracle_id;
            let (needed, supply) = (*needed.get(&oracle_id)?, supplies.get(&oracle_id)?);
            let missing = needed.checked_sub(supply.available()).filter(|&missing| missing > 0)?;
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

    /// As Cardmarket's wants list takes it: English names, and no set, so that any printing will do.
    pub fn shopping_list(&self) -> String {
        self.lacks.iter().map(|lack| format!("{} {}\n", lack.missing, lack.card.name)).collect()
    }
}
