//! The collection's page: what matches, what it is worth, and in which order.

use super::{ChangeId, Entry, EntryId};
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{Catalogue, PrintingAt},
        view::{CardHit, Price},
    },
    entries::rules::{Cost, Finish, Kind, Language, UnmatchedLine},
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

/// As much of an entry as finding, counting and sorting need.
#[derive(Clone, Debug)]
pub struct EntrySummary {
    pub id: EntryId,
    /// None once the catalogue has lost it.
    pub printing: Option<PrintingAt>,
    /// The set of a printing that the catalogue has never had. `printing` is then the card's cheapest.
    pub unlisted_set: Option<Box<str>>,
    pub language: Language,
    pub finish: Finish,
    pub kind: Kind,
    pub quantity: u32,
}

impl EntrySummary {
    fn price(&self, catalogue: &Catalogue) -> Option<Price> {
        let printing = self.printing.filter(|_| self.kind == Kind::Paper)?;
        if self.unlisted_set.is_some() {
            self.finish.estimate(catalogue, printing)
        } else {
            self.finish.price(catalogue, printing)
        }
    }
}

/// The dearest, most numerous and newest come first, then the order of names. Lost printings come last.
pub fn sort(summaries: &mut [EntrySummary], by: Sort, catalogue: &Catalogue, lang: Lang) {
    summaries.sort_by_cached_key(|summary| {
        let rank = match by {
            Sort::Name => 0,
            Sort::Price => summary.price(catalogue).map_or(0, |price| price.cents),
            Sort::Quantity => summary.quantity,
            Sort::Released => summary.printing.map_or(0, |at| catalogue.printings()[at].released.0),
        };
        let card = summary.printing.map(|at| catalogue.card_of(at));
        (
            Reverse(rank),
            card.map_or(u32::MAX, |card| lang.pick(card as u32, catalogue.names.french_rank(card))),
            summary.id,
        )
    });
}

/// Only paper cards are valued.
pub fn value(summaries: &[EntrySummary], catalogue: &Catalogue) -> Cost {
    let paper = summaries.iter().filter(|summary| summary.kind == Kind::Paper);
    Cost::of(paper.map(|summary| (summary.price(catalogue), summary.quantity)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryPage {
    pub entries: Vec<Entry>,
    /// From 1, and never past the last.
    pub page: u32,
    pub pages: u32,
    /// The entries and the copies that match, on all pages, and their value.
    pub total: u32,
    pub quantity: u64,
    pub value: Cost,
    /// The proxies, digital cards and wishes among them.
    pub unvalued: u64,
    /// The copies out on loan of this page's cards, by oracle id.
    pub lent: Vec<(uuid::Uuid, u32)>,
    pub warnings: Vec<String>,
}

/// What the page shows above the list, whatever is searched.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub is_open: bool,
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

/// `33 forest` or `4x opt`, as typed in the slide-over: the copies to add, and the search. A year or a `+2` starts a name.
pub fn copies_and_search(typed: &str) -> (u32, &str) {
    let split = typed.trim_start().split_once(' ').and_then(|(count, search)| {
        let digits = Some(count.trim_end_matches(['x', '×'])).filter(|digits| !digits.starts_with('+'))?;
        Some((digits.parse().ok().filter(|count| (1..1000).contains(count))?, search))
    });
    split.unwrap_or((1, typed))
}

/// A card that the slide-over offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    #[serde(flatten)]
    pub card: CardHit,
    /// The rules of all its faces.
    pub text: String,
    /// On paper.
    pub owned: u32,
}

/// One page of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picks {
    pub cards: Vec<Pick>,
    pub has_more: bool,
    /// For each card of that name that the filters hide, a sentence that says why.
    pub hidden: Vec<String>,
    /// The card most likely meant is hidden, so Enter must not add another.
    pub names_hidden_card: bool,
    pub warnings: Vec<String>,
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_leading_number_is_the_copies_to_add() {
        for (typed, copies, search) in [
            ("33 forêt", 33, "forêt"),
            (" 4x t:elf mv<3", 4, "t:elf mv<3"),
            ("+2 Mace", 1, "+2 Mace"),
            ("1996 World Champion", 1, "1996 World Champion"),
            ("0 Opt", 1, "0 Opt"),
            ("12", 1, "12"),
        ] {
            assert_eq!(super::copies_and_search(typed), (copies, search));
        }
    }
}
