//! A deck's types, curve and colours, and what its player lacks.

use super::{DeckEntry, Zone};
use crate::{
    base::Lang,
    cards::rules::{catalogue::Catalogue, view::FaceView},
    collection::rules::Supply,
    entries::rules::{Cost, EntryCard},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    Creature,
    Planeswalker,
    Instant,
    Sorcery,
    Artifact,
    Enchantment,
    Battle,
    Land,
    Other,
}

impl Group {
    pub const ALL: [Self; 9] = {
        use Group::*;
        [Creature, Planeswalker, Instant, Sorcery, Artifact, Enchantment, Battle, Land, Other]
    };

    /// An artifact land is a land, and an artifact creature a creature.
    fn of(type_line: &str) -> Self {
        const TYPES: [&str; 8] =
            ["Creature", "Planeswalker", "Instant", "Sorcery", "Artifact", "Enchantment", "Battle", "Land"];
        let has =
            |group: &Self| TYPES.get(*group as usize).is_some_and(|word| type_line.split(' ').any(|own| own == *word));
        [Self::Land].into_iter().chain(Self::ALL).find(has).unwrap_or(Self::Other)
    }
}

/// What the catalogue adds to an entry, to group and to draw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardDisplay {
    pub group: Group,
    pub mana_value: u32,
    pub face: FaceView,
    pub image: Option<String>,
}

impl CardDisplay {
    pub fn of(catalogue: &Catalogue, stored: &EntryCard, lang: Lang) -> Option<Self> {
        let usual = || catalogue.card_by_oracle_id(stored.oracle_id).map(|card| catalogue.printings_of(card).start);
        let printing = catalogue.printing_by_id(stored.printing_id).or_else(usual)?;
        let card = &catalogue.cards()[catalogue.card_of(printing)];
        let tile = catalogue.tile(printing, lang);
        let group = Group::of(&card.faces[0].english.type_line);
        Some(Self { group, mana_value: card.mana_value as u32, face: tile.front, image: tile.printing.image })
    }
}

/// Of the played cards that are not lands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Charts {
    /// By mana value, from 0 to 7 and more.
    pub curve: [u32; 8],
    /// The cards of each of `WUBRG`, then those of none.
    pub colors: [u32; 6],
}

impl Charts {
    pub fn of(entries: &[DeckEntry]) -> Self {
        let mut charts = Self::default();
        for entry in entries.iter().filter(|entry| entry.zone.is_played()) {
            let Some(look) = entry.look.as_ref().filter(|look| look.group != Group::Land) else { continue };
            charts.curve[look.mana_value.min(7) as usize] += entry.quantity;
            let letters = if look.face.colors.is_empty() { "C" } else { &look.face.colors };
            letters
                .chars()
                .filter_map(|letter| "WUBRGC".find(letter))
                .for_each(|color| charts.colors[color] += entry.quantity);
        }
        charts
    }
}

/// A card of which the viewer has too few, in any printing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MissingCard {
    pub card: EntryCard,
    pub needed: u32,
    pub missing: u32,
    pub supply: Supply,
}

/// The deck and its sideboard, against the viewer's collection and loans.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Needs {
    pub needed: u32,
    pub missing: u32,
    pub cost: Cost,
    /// Those that a friend can lend come first.
    pub lacks: Vec<MissingCard>,
}

impl Needs {
    fn wanted(entries: &[DeckEntry]) -> impl Iterator<Item = &DeckEntry> {
        entries.iter().filter(|entry| entry.zone != Zone::Maybe)
    }

    pub fn cards(entries: &[DeckEntry]) -> Vec<Uuid> {
        let mut seen = foldhash::HashSet::default();
        Self::wanted(entries).map(|entry| entry.card.oracle_id).filter(|&card| seen.insert(card)).collect()
    }

    pub fn of(entries: &[DeckEntry], supplies: Vec<Supply>) -> Self {
        let mut by_card = foldhash::HashMap::<Uuid, Vec<&DeckEntry>>::default();
        Self::wanted(entries).for_each(|entry| by_card.entry(entry.card.oracle_id).or_default().push(entry));
        let lack = |supply: Supply| {
            let of_card = || by_card.get(&supply.oracle_id).into_iter().flatten();
            let needed = of_card().map(|entry| entry.quantity).sum::<u32>();
            let missing = needed.checked_sub(supply.available()).filter(|&missing| missing > 0)?;
            let card =
                of_card().min_by_key(|entry| entry.card.price.map_or(u32::MAX, |price| price.cents))?.card.clone();
            Some(MissingCard { card, needed, missing, supply })
        };
        let mut lacks: Vec<MissingCard> = supplies.into_iter().filter_map(lack).collect();
        lacks.sort_by_key(|lack| lack.supply.offers.is_empty());
        Self {
            needed: Self::wanted(entries).map(|entry| entry.quantity).sum(),
            missing: lacks.iter().map(|lack| lack.missing).sum(),
            cost: Cost::of(lacks.iter().map(|lack| (lack.card.price, lack.missing))),
            lacks,
        }
    }
}
