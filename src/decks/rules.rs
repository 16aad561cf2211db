use crate::{
    base::{
        id_type,
        label::{self, LabelError},
    },
    cards::rules::{
        catalogue::Catalogue,
        colors::Colors,
        fold::{plain, reduced},
        view::{FORMATS, Price},
    },
    collection::rules::{Amount, EntryCard, EntryError, checked_quantity},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub const NAME_MAX: usize = 80;
pub const DECKS_MAX: u32 = 1000;
pub const ENTRIES_MAX: u32 = 2000;

id_type!(DeckId);
id_type!(DeckEntryId);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeckError {
    NotFound,
    Name(LabelError),
    UnknownFormat,
    TooMany,
}

pub fn parse_name(typed: &str) -> Result<String, DeckError> {
    label::parse(typed, NAME_MAX).map_err(DeckError::Name)
}

/// A code of [`FORMATS`], or nothing.
pub fn parse_format(code: String) -> Result<String, DeckError> {
    let is_known = code.is_empty() || FORMATS.iter().any(|(known, _)| *known == code);
    if is_known { Ok(code) } else { Err(DeckError::UnknownFormat) }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Zone {
    Commander,
    Main,
    Sideboard,
    Maybe,
}

impl Zone {
    pub const ALL: [Self; 4] = [Self::Commander, Self::Main, Self::Sideboard, Self::Maybe];

    /// Whether its cards make the deck's size and colours.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Commander | Self::Main)
    }
}

/// A deck has one entry for each zone, card and printing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckEntry {
    pub id: DeckEntryId,
    pub zone: Zone,
    pub card: EntryCard,
    pub quantity: u32,
}

/// What is left out stays as it is, so that an edit never undoes another tab's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Change {
    pub quantity: Option<Amount>,
    pub printing_id: Option<Uuid>,
    pub zone: Option<Zone>,
}

impl DeckEntry {
    pub fn changed(self, catalogue: &Catalogue, change: Change) -> Result<Self, EntryError> {
        Ok(Self {
            id: self.id,
            zone: change.zone.unwrap_or(self.zone),
            card: self.card.reprinted(catalogue, change.printing_id)?,
            quantity: change.quantity.unwrap_or(Amount::By(0)).applied_to(self.quantity)?,
        })
    }

    pub fn plus(self, more: u32) -> Result<Self, EntryError> {
        Ok(Self { quantity: checked_quantity(self.quantity + more)?, ..self })
    }

    /// Of all its copies.
    pub fn price(&self) -> Option<Price> {
        self.card.price.map(|price| Price { cents: price.cents.saturating_mul(self.quantity), ..price })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckSummary {
    pub id: DeckId,
    pub name: String,
    /// A code of [`FORMATS`], or nothing.
    pub format: String,
    /// The colour identity of the played cards, as letters of `WUBRG`.
    pub colors: String,
    /// The played ones.
    pub cards: u32,
}

impl DeckSummary {
    pub fn count(&mut self, catalogue: &Catalogue, zone: Zone, oracle_id: Uuid, quantity: u32) {
        if zone.is_played() {
            let identity = catalogue.card_by_oracle_id(oracle_id).map(|card| catalogue.cards()[card].identity);
            self.colors = Colors::of_letters(&self.colors).with(identity.unwrap_or_default()).letters();
            self.cards += quantity;
        }
    }
}

/// How well a deck's name answers what is typed: 0 for the whole name, 1 for its beginning, 2 for a part.
pub fn name_rank(name: &str, typed: &str) -> Option<u8> {
    // A name may be all emoji, which reducing would drop.
    let fold: fn(&str) -> String = if reduced(typed).is_empty() { plain } else { reduced };
    let (name, typed) = (fold(name), fold(typed.trim()));
    name.find(&typed).map(|start| u8::from(name != typed) + u8::from(start > 0))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub summary: DeckSummary,
    pub entries: Vec<DeckEntry>,
    pub cost: Cost,
}

/// What the deck and its sideboard cost. The maybe zone is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// Of a euro.
    pub cents: u64,
    pub approximate: bool,
    /// The copies that have no price.
    pub unpriced: u32,
}

impl Cost {
    pub fn of(entries: &[DeckEntry]) -> Self {
        let mut cost = Self::default();
        for entry in entries.iter().filter(|entry| entry.zone != Zone::Maybe) {
            match entry.card.price {
                Some(price) => {
                    cost.cents += u64::from(price.cents) * u64::from(entry.quantity);
                    cost.approximate |= price.approximate;
                }
                None => cost.unpriced += entry.quantity,
            }
        }
        cost
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Created {
    pub id: DeckId,
}

/// One line of the header's search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckHit {
    pub id: DeckId,
    pub name: String,
    pub format: String,
    pub colors: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_names_rank_before_beginnings_and_parts() {
        for (name, typed, rank) in [
            ("Élan vert", "elan VERT", Some(0)),
            ("Élan vert", "ela", Some(1)),
            ("Élan vert", "vert ", Some(2)),
            ("Élan vert", "rouge", None),
            ("Élan vert", "%", None),
            ("🐉🔥", "🔥", Some(2)),
        ] {
            assert_eq!(name_rank(name, typed), rank, "{typed}");
        }
    }

    #[test]
    fn the_cost_leaves_out_the_maybe_zone_and_counts_what_has_no_price() {
        let entry = |(zone, quantity, price): (Zone, u32, Option<(u32, bool)>)| {
            let price = price.map(|(cents, approximate)| Price { cents, approximate });
            DeckEntry { id: DeckEntryId(1), zone, quantity, card: EntryCard { price, ..EntryCard::default() } }
        };
        let entries = [
            (Zone::Commander, 1, Some((2000, false))),
            (Zone::Main, 3, None),
            (Zone::Sideboard, 2, Some((40, true))),
            (Zone::Maybe, 1, Some((9999, false))),
        ];
        assert_eq!(Cost::of(&entries.map(entry)), Cost { cents: 2080, approximate: true, unpriced: 3 });
    }
}
