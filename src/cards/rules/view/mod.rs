//! Cards as pages and programs get them. `name` is always the full English name; type lines and
//! rules text are in the visitor's language where a translation exists.

mod build;
mod tokens;

use super::records::Rarity;
use crate::base::Day;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Price {
    /// Of a euro.
    pub cents: u32,
    /// It is the English printing's, as this translation has none.
    pub approximate: bool,
}

/// One line of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardHit {
    pub id: Uuid,
    pub oracle_id: Uuid,
    pub name: String,
    pub french_name: Option<String>,
    pub mana_cost: String,
    pub type_line: String,
    pub price: Option<Price>,
    /// A guess at a typo.
    pub suggestion: bool,
    /// Only the French name holds what was typed.
    pub by_french_name: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FaceView {
    pub name: String,
    pub french_name: Option<String>,
    pub mana_cost: String,
    pub type_line: String,
    pub text: String,
    /// Letters of `WUBRG`.
    pub colors: String,
    /// `2/2`, or a loyalty or a defence.
    pub stats: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintingView {
    pub id: Uuid,
    pub set: String,
    pub set_name: String,
    pub number: String,
    pub lang: String,
    pub released: Day,
    pub rarity: Rarity,
    pub price: Option<Price>,
    pub image: Option<String>,
}

/// A card in one of its printings, with enough to draw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardTile {
    /// The printing's.
    pub id: Uuid,
    pub oracle_id: Uuid,
    pub name: String,
    pub french_name: Option<String>,
    pub mana_cost: String,
    pub front: FaceView,
    /// The faces that `front` leaves out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_faces: Vec<FaceView>,
    pub printing: PrintingView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchPage {
    pub total: u32,
    pub has_more: bool,
    pub cards: Vec<CardTile>,
    pub warnings: Vec<String>,
    /// Guesses at a typo, when nothing was found.
    pub suggestions: Vec<CardHit>,
    /// The term to blame, when nothing was found.
    pub dead_end: Option<DeadEnd>,
    /// The owner has not imported a catalogue yet.
    pub is_starter: bool,
}

/// The one term without which an empty search finds cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeadEnd {
    /// As it was typed.
    pub term: String,
    /// The query without it.
    pub query: String,
    /// The filters without it.
    pub filters: String,
    /// The cards found without it.
    pub total: u32,
}

/// A token or an emblem that a card makes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TokenView {
    pub name: String,
    pub type_line: String,
    pub printing_id: Uuid,
    /// If the catalogue has the token's card.
    pub oracle_id: Option<Uuid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Legality {
    Legal,
    Restricted,
    Banned,
    NotLegal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintingRow {
    pub printing: PrintingView,
    pub foil_cents: Option<u32>,
    pub dollar_cents: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardDetail {
    pub oracle_id: Uuid,
    pub name: String,
    pub french_name: Option<String>,
    pub front: FaceView,
    pub faces: Vec<FaceView>,
    /// The faces in English, when `faces` holds a translation.
    pub oracle_faces: Vec<FaceView>,
    pub tokens: Vec<TokenView>,
    /// Of the printing that is shown.
    pub cardmarket_id: Option<u32>,
    /// By the code of each of [`FORMATS`] that the catalogue knows.
    pub legalities: Vec<(String, Legality)>,
    pub shown: PrintingView,
    pub back_image: Option<String>,
    pub artist: String,
    pub flavor: String,
    /// Newest first.
    pub printings: Vec<PrintingRow>,
    pub is_starter: bool,
}

/// The formats that pages offer, by code and name. A query may name any that the catalogue knows.
pub const FORMATS: [(&str, &str); 12] = [
    ("standard", "Standard"),
    ("pioneer", "Pioneer"),
    ("modern", "Modern"),
    ("legacy", "Legacy"),
    ("vintage", "Vintage"),
    ("pauper", "Pauper"),
    ("commander", "Commander"),
    ("duel", "Duel Commander"),
    ("oathbreaker", "Oathbreaker"),
    ("brawl", "Brawl"),
    ("historic", "Historic"),
    ("premodern", "Premodern"),
];

pub fn format_name(code: &str) -> &str {
    FORMATS.iter().find(|(known, _)| *known == code).map_or(code, |(_, name)| name)
}
