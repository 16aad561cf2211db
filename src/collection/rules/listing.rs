//! The collection's page: what matches, what it is worth, and in which order.

use super::{Entry, EntryId, Finish, Kind, Language, import::Stray};
use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{Catalogue, PrintingAt},
        view::Price,
    },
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
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub id: EntryId,
    /// None once the catalogue has lost it.
    pub printing: Option<PrintingAt>,
    pub language: Language,
    pub finish: Finish,
    pub kind: Kind,
    pub quantity: u32,
}

impl Outline {
    fn price(&self, catalogue: &Catalogue) -> Option<Price> {
        self.finish.price(catalogue, self.printing?).filter(|_| self.kind == Kind::Paper)
    }
}

/// The dearest, most numerous and newest come first, then the order of names. Lost printings come last.
pub fn sort(outlines: &mut [Outline], by: Sort, catalogue: &Catalogue, lang: Lang) {
    outlines.sort_by_cached_key(|outline| {
        let figure = match by {
            Sort::Name => 0,
            Sort::Price => outline.price(catalogue).map_or(0, |price| price.cents),
            Sort::Quantity => outline.quantity,
            Sort::Released => outline.printing.map_or(0, |at| catalogue.printings()[at].released.0),
        };
        let card = outline.printing.map(|at| catalogue.card_of(at));
        (
            Reverse(figure),
            card.map_or(u32::MAX, |card| lang.pick(card as u32, catalogue.names.french_rank(card))),
            outline.id,
        )
    });
}

/// What some cards are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// Of a euro.
    pub cents: u64,
    pub approximate: bool,
    /// The copies that have no price.
    pub unpriced: u64,
}

impl Cost {
    pub fn of(copies: impl Iterator<Item = (Option<Price>, u32)>) -> Self {
        let mut cost = Self::default();
        for (price, quantity) in copies {
            match price {
                Some(price) => {
                    cost.cents += u64::from(price.cents) * u64::from(quantity);
                    cost.approximate |= price.approximate;
                }
                None => cost.unpriced += u64::from(quantity),
            }
        }
        cost
    }

    /// Only paper cards are valued.
    pub fn of_outlines(outlines: &[Outline], catalogue: &Catalogue) -> Self {
        Self::of(
            outlines
                .iter()
                .filter(|outline| outline.kind == Kind::Paper)
                .map(|outline| (outline.price(catalogue), outline.quantity)),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CollectionPage {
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

/// What stands around the list, whatever is searched.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub is_open: bool,
    pub can_undo: bool,
    /// The first of them.
    pub strays: Vec<Stray>,
    pub stray_count: u32,
}
