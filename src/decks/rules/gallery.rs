//! Decks as `/decks` shows them.

use super::{DeckEntry, DeckSummary, Zone, legality::Problem};
use crate::{cards::rules::catalogue::Catalogue, entries::rules::CardDisplay};
use serde::{Deserialize, Serialize};

pub const GALLERY_PAGE_SIZE: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gallery {
    pub decks: Vec<DeckTile>,
    /// From 1, and never past the last.
    pub page: u32,
    pub pages: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckTile {
    pub summary: DeckSummary,
    /// Of another member's deck.
    pub owner: Option<String>,
    pub cover: Option<CardDisplay>,
    pub verdict: Verdict,
    /// The copies that the viewer has, of those that it takes.
    pub owned: u32,
    pub needed: u32,
}

/// A deck's legality in a word.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    NoFormat,
    Legal,
    PartlyChecked,
    Problems(usize),
}

impl Verdict {
    pub fn of(format: &str, found: &[Problem]) -> Self {
        match found.iter().filter(|problem| !matches!(problem, Problem::NotChecked(_))).count() {
            _ if format.is_empty() => Self::NoFormat,
            0 if found.is_empty() => Self::Legal,
            0 => Self::PartlyChecked,
            count => Self::Problems(count),
        }
    }
}

/// Its commander, or else the most played of the main deck's spells.
pub fn cover<'a>(catalogue: &Catalogue, entries: &'a [DeckEntry]) -> Option<&'a DeckEntry> {
    let ranked = entries.iter().filter_map(|entry| {
        let card = catalogue.card(entry.card.oracle_id)?;
        let zone = if entry.zone == Zone::Companion { Zone::Sideboard } else { entry.zone };
        Some(((zone, card.faces[0].is(&["Land"]), card.edhrec_rank.unwrap_or(u32::MAX)), entry))
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, entry)| entry)
}
