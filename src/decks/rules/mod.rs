mod companions;
mod contents;
pub mod difference;
mod gallery;
pub mod grouping;
mod hand;
mod identity;
pub mod legality;
mod needs;
pub mod odds;
pub mod pull_list;
#[cfg(test)]
mod samples;
pub mod tags;
mod tuning;
mod undo;

pub use contents::{Contents, ZonedLine};
pub use difference::{Comparison, Difference, TextReport};
pub use gallery::{DeckTile, GALLERY_PAGE_SIZE, Gallery, Verdict, cover};
pub use grouping::DeckView;
pub use hand::SampleHand;
pub use needs::{Availability, MissingCard, Needs, Supplies, mark_availability, owned_of_needed};
pub use tuning::{MANA_LETTERS, Tuning};
pub use undo::UndoStep;

use crate::{
    base::{
        Lang, id_type,
        label::{self, LabelError},
    },
    cards::rules::{
        catalogue::Catalogue,
        fold::{plain, reduced},
        view::{FORMATS, Price},
    },
    entries::rules::{Amount, CardDisplay, Cost, EntryCard, EntryError, Finish, MatchReport, UnmatchedLine},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub const NAME_MAX: usize = 80;
pub const NOTES_MAX: usize = 10_000;
pub const DECKS_MAX: u32 = 1000;
/// Their cards are read whenever the member's spare copies are counted.
pub const BUILT_MAX: u32 = 100;
pub const ENTRIES_MAX: u32 = 2000;

id_type!(DeckId);
id_type!(DeckEntryId);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeckError {
    NotFound,
    Name(LabelError),
    Tag(LabelError),
    TooManyTags,
    NotesTooLong,
    ChangedSincePreview,
    UnknownFormat,
    TooMany,
    TooManyBuilt,
    Entry(EntryError),
}

impl From<EntryError> for DeckError {
    fn from(error: EntryError) -> Self {
        Self::Entry(error)
    }
}

/// Free text, on as many lines as it has.
pub fn parse_notes(typed: &str) -> Result<String, DeckError> {
    let notes: String = typed.trim().chars().filter(|&c| !c.is_control() || c == '\n' || c == '\t').collect();
    if notes.chars().count() > NOTES_MAX { Err(DeckError::NotesTooLong) } else { Ok(notes) }
}

pub fn parse_name(typed: &str) -> Result<String, DeckError> {
    label::parse(typed, NAME_MAX).map_err(DeckError::Name)
}

/// A code of [`FORMATS`], or nothing.
pub fn parse_format(code: String) -> Result<String, DeckError> {
    let is_known = code.is_empty() || FORMATS.iter().any(|(known, _)| *known == code);
    if is_known { Ok(code) } else { Err(DeckError::UnknownFormat) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Zone {
    Commander,
    /// One of the sideboard's cards, in the formats that have one.
    Companion,
    Main,
    Sideboard,
    Maybe,
}

impl Zone {
    pub const ALL: [Self; 5] = [Self::Commander, Self::Companion, Self::Main, Self::Sideboard, Self::Maybe];

    pub fn code(self) -> &'static str {
        ["commander", "companion", "main", "sideboard", "maybe"][self as usize]
    }

    /// Whether its cards make the deck's size and colours.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Commander | Self::Main)
    }
}

/// A deck has one entry for each [`Self::key`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckEntry {
    pub id: DeckEntryId,
    pub zone: Zone,
    pub card: EntryCard,
    pub finish: Finish,
    pub quantity: u32,
    pub tags: Vec<String>,
    /// Not stored, and none for a card that the catalogue has lost.
    pub look: Option<CardDisplay>,
    /// Not stored, and none for a guest.
    pub availability: Option<Availability>,
}

/// What is left out stays as it is, so that an edit never undoes another tab's.
#[derive(Clone, Debug, Default)]
pub struct Edit {
    pub quantity: Option<Amount>,
    pub printing_id: Option<Uuid>,
    pub zone: Option<Zone>,
    pub finish: Option<Finish>,
    /// Tags to add, and to take off, as they were typed.
    pub tag: Option<String>,
    pub untag: Option<String>,
}

impl DeckEntry {
    /// The id of an entry that is not stored yet.
    pub const NEW: DeckEntryId = DeckEntryId(0);

    pub fn new(zone: Zone, card: EntryCard, finish: Finish, quantity: u32) -> Self {
        Self { id: Self::NEW, zone, card, finish, quantity, tags: Vec::new(), look: None, availability: None }
    }

    /// The printing is enough to name the card, even if the catalogue has since given it another oracle id.
    pub fn key(&self) -> (Zone, Uuid, Finish) {
        (self.zone, self.card.printing_id, self.finish)
    }

    /// Up to date, with what drawing it takes, and priced in its finish or else as the card's cheapest printing.
    pub fn looked_up(self, catalogue: &Catalogue, lang: Lang) -> Self {
        let look = CardDisplay::of(catalogue, &self.card, lang);
        let mut card = self.card.looked_up(catalogue);
        if self.finish != Finish::Nonfoil {
            card.price = card.price_in(catalogue, self.finish);
        }
        card.price = card.price.or_else(|| {
            let cheapest = needs::cheapest_to_buy(catalogue, catalogue.card_by_oracle_id(card.oracle_id)?)?;
            Some(Price { cents: catalogue.printings()[cheapest].prices.euros()?, approximate: true })
        });
        Self { look, card, ..self }
    }

    pub fn changed(mut self, catalogue: &Catalogue, change: Edit) -> Result<Self, DeckError> {
        let parse = |typed: Option<String>| typed.as_deref().map_or(Ok(Vec::new()), tags::parse);
        for unwanted in parse(change.untag)? {
            self.tags.retain(|tag| tags::key(tag) != tags::key(&unwanted));
        }
        if !tags::add(&mut self.tags, parse(change.tag)?) {
            return Err(DeckError::TooManyTags);
        }
        Ok(Self {
            zone: change.zone.unwrap_or(self.zone),
            finish: change.finish.unwrap_or(self.finish),
            card: self.card.with_printing(catalogue, change.printing_id)?,
            quantity: change.quantity.unwrap_or(Amount::By(0)).applied_to(self.quantity)?,
            ..self
        })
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
    /// The copies in the played zones.
    pub cards: u32,
    /// Its cards are sleeved, and so in use.
    pub is_built: bool,
}

/// How well a deck's name answers what is typed: 0 for the whole name, 1 for its beginning, 2 for a part.
pub fn name_rank(name: &str, typed: &str) -> Option<u8> {
    // A name may be all emoji, which reducing would drop.
    let fold: fn(&str) -> String = if reduced(typed).is_empty() { plain } else { reduced };
    let name = fold(name);
    let typed = fold(typed.trim());
    name.find(&typed).map(|start| u8::from(name != typed) + u8::from(start > 0))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub summary: DeckSummary,
    pub owner: String,
    pub is_yours: bool,
    pub audience: Audience,
    pub share_token: Option<String>,
    pub entries: Vec<DeckEntry>,
    pub cost: Cost,
    pub notes: String,
    pub tuning: Tuning,
    /// The unmatched copies of the main zone, which are in the library all the same.
    pub unmatched_in_main: u32,
    pub view: DeckView,
    pub verdict: Verdict,
    /// What keeps it from being legal, each in a sentence.
    pub problems: Vec<String>,
    /// What could not be checked, each in a sentence.
    pub unchecked: Vec<String>,
    /// The oracle id of each card that `problems` names, and that problem's place.
    pub at_fault: Vec<(Uuid, usize)>,
    /// None for a guest.
    pub needs: Option<Needs>,
    /// Search syntax for the cards that it may take: by its format, and by its commanders' colours.
    pub filters: [String; 2],
    /// Only the first few.
    #[serde(rename = "strays")]
    pub unmatched_lines: Vec<UnmatchedLine>,
    #[serde(rename = "stray_count")]
    pub unmatched_count: u32,
    pub can_undo: bool,
    /// What an undo would reverse, such as "adding 1 × Sol Ring".
    pub last_action: Option<String>,
}

impl Deck {
    /// The copies of each entry that are shuffled in, then the unmatched ones.
    pub fn library(&self) -> Vec<u32> {
        let copies = self.entries.iter().map(|entry| if entry.zone == Zone::Main { entry.quantity } else { 0 });
        copies.chain([self.unmatched_in_main]).collect()
    }

    pub fn problems_of(&self, card: Uuid) -> impl Iterator<Item = &String> {
        self.at_fault.iter().filter(move |fault| fault.0 == card).filter_map(|fault| self.problems.get(fault.1))
    }

    /// Everyone then draws on their first turn, and the first mulligan is free.
    pub fn is_multiplayer(&self) -> bool {
        ["commander", "oathbreaker"].contains(&self.summary.format.as_str())
    }
}

/// Who may see a deck, and so copy it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    #[default]
    Private,
    Friends,
    Club,
    Link,
}

/// What the deck and its sideboard cost. The maybe zone is left out.
pub fn cost_of(entries: &[DeckEntry]) -> Cost {
    Cost::of(entries.iter().filter(|entry| entry.zone != Zone::Maybe).map(|entry| (entry.card.price, entry.quantity)))
}

pub fn filters(catalogue: &Catalogue, format: &str, entries: &[DeckEntry]) -> [String; 2] {
    let by_format = catalogue.records.format_bit(format).map(|_| format!("f:{format}"));
    [by_format, identity::filter(catalogue, format, entries)].map(Option::unwrap_or_default)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedDeck {
    pub id: DeckId,
    pub name: String,
    pub format: String,
    pub owner: String,
}

/// What an import made, or would make. Each zone counts the copies matched, and the sideboard its companion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckReport {
    pub id: Option<DeckId>,
    pub name: String,
    pub format: String,
    pub commander: u32,
    pub main: u32,
    pub sideboard: u32,
    pub maybe: u32,
    #[serde(flatten)]
    pub matching: MatchReport,
    /// Who could lead a deck whose list marks no commander: oracle ids and names.
    pub candidates: Vec<(Uuid, String)>,
    pub blocks: Vec<Block>,
}

/// Lines that stand together in a list, and that the preview can move to another zone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub zone: Zone,
    /// The name on its first line.
    pub first: String,
    pub cards: u32,
    pub matched: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Created {
    pub id: DeckId,
}

/// What a search finds in a deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundEntries {
    pub entry_ids: std::collections::BTreeSet<DeckEntryId>,
    pub warnings: Vec<String>,
}

/// One of a member's decks, and its copies of a card in every zone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckWithCard {
    pub id: DeckId,
    pub name: String,
    pub quantity: u32,
    pub is_built: bool,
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
            DeckEntry::new(zone, EntryCard { price, ..EntryCard::default() }, Finish::Nonfoil, quantity)
        };
        let entries = [
            (Zone::Commander, 1, Some((2000, false))),
            (Zone::Main, 3, None),
            (Zone::Sideboard, 2, Some((40, true))),
            (Zone::Maybe, 1, Some((9999, false))),
        ];
        assert_eq!(cost_of(&entries.map(entry)), Cost { cents: 2080, approximate: true, unpriced: 3 });
    }
}
