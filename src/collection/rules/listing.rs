//! The collection's page: what matches, and in which order.

use super::{Binder, ChangeId, Entry, EntryId, EntrySummary, PAGE_SIZE, Supply};
use crate::{
    base::Lang,
    cards::rules::catalogue::Catalogue,
    entries::rules::{CardDisplay, Cost, Kind, UnmatchedLine},
    friends::rules::Circle,
};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    #[default]
    Name,
    Price,
    Quantity,
    Released,
}

impl Sort {
    pub const ALL: [Self; 4] = [Self::Name, Self::Price, Self::Quantity, Self::Released];

    pub fn code(self) -> &'static str {
        ["name", "price", "quantity", "released"][self as usize]
    }
}

/// The part of a collection that is wanted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    pub q: String,
    pub kind: Option<Kind>,
    /// A whole name, or an empty one for the cards in no binder.
    pub binder: Option<String>,
}

impl Filter {
    /// Its search aside.
    pub fn admits(&self, kind: Kind, binder: &str) -> bool {
        self.kind.is_none_or(|wanted| wanted == kind) && self.binder.as_ref().is_none_or(|wanted| wanted == binder)
    }
}

/// The entries that one change is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Selection {
    Entries(Vec<EntryId>),
    Found(Filter),
}

/// One page, from 1. The dearest, most numerous and newest come first, then the order of names. Lost printings come last.
pub fn page_of(entries: &[&EntrySummary], page: u32, by: Sort, catalogue: &Catalogue, lang: Lang) -> Vec<EntryId> {
    let key = |entry: &&EntrySummary| {
        let rank = match by {
            Sort::Name => 0,
            Sort::Price => entry.price.map_or(0, |price| price.cents),
            Sort::Quantity => entry.quantity,
            Sort::Released => entry.printing.map_or(0, |at| catalogue.printings()[at].released.0),
        };
        let card = entry.printing.map(|at| catalogue.card_of(at));
        let name = card.map_or(u32::MAX, |card| lang.pick(card as u32, catalogue.names.french_rank(card)));
        (Reverse(rank), name, entry.id)
    };
    let mut keys: Vec<_> = entries.iter().map(key).collect();
    keys.sort_unstable();
    keys.into_iter().skip(((page - 1) * PAGE_SIZE) as usize).take(PAGE_SIZE as usize).map(|(.., id)| id).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedEntry {
    #[serde(flatten)]
    pub entry: Entry,
    /// None for a card that the catalogue has lost.
    pub look: Option<CardDisplay>,
    pub supply: Supply,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryPage {
    pub entries: Vec<ListedEntry>,
    /// From 1, and never past the last.
    pub page: u32,
    pub pages: u32,
    /// The entries and the copies that match, on all pages, and their value.
    pub total: u32,
    pub quantity: u64,
    pub value: Cost,
    /// The proxies, digital cards and wishes among them.
    pub unvalued: u64,
    pub warnings: Vec<String>,
}

/// What the page needs whatever is searched.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub lending: Circle,
    /// The largest, if there are many.
    pub binders: Vec<Binder>,
    /// Whether the latest import can be.
    pub can_undo: bool,
    pub last_change: Option<LastChange>,
    /// Only the first few.
    #[serde(rename = "strays")]
    pub unmatched_lines: Vec<UnmatchedLine>,
    #[serde(rename = "stray_count")]
    pub unmatched_count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastChange {
    pub change_id: ChangeId,
    /// Such as "removing 2 × Sol Ring".
    pub action: String,
    pub is_import: bool,
}
