//! From the lines of a member's file to cards of the catalogue.

mod finder;
mod sets;
mod stock;

pub use finder::{Finder, Guess, Miss};
pub use stock::{Stock, UndoStep};

use super::{Condition, Finish, Kind, Language};
use crate::base::id_type;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub const BYTES_MAX: usize = 50_000_000;
pub const ROWS_MAX: usize = 250_000;

id_type!(StrayId);

#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    TooLarge,
    ListTooLarge { kilobytes: usize },
    TooManyRows { most: usize },
    NotText,
    DamagedWorkbook,
    BrokenXml { line: u32 },
    OpenQuote { line: u32 },
    NoCardColumn,
    TwoColumns(String, String),
    UnnamedNumbers,
    NoCards,
    NothingMatches,
    AlreadyImported,
    ChangedMeanwhile,
    NothingToUndo,
    UnknownName(String),
}

/// How another tool numbers its printings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shop {
    Mtgo,
    Cardmarket,
    Tcgplayer,
}

/// What a file says of some copies. Its JSON is a storage format: only add fields, each with a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Line {
    /// In its file, from 1.
    pub line: u32,
    pub quantity: u32,
    /// What stood for the quantity, when that is not a number of copies. The quantity is then 0.
    pub bad_quantity: Option<String>,
    pub name: String,
    pub set_code: String,
    pub set_name: String,
    pub number: String,
    pub id: Option<Uuid>,
    pub shop_id: Option<(Shop, u32)>,
    pub condition: Condition,
    pub language: Option<Language>,
    pub finish: Option<Finish>,
    pub kind: Kind,
}

impl Line {
    /// As a decklist would write it, without its quantity.
    pub fn text(&self) -> String {
        let id = self.id.map(|id| id.to_string()).or(self.shop_id.map(|(_, id)| format!("#{id}")));
        let name = if self.name.is_empty() { id.unwrap_or_default() } else { self.name.clone() };
        match if self.set_code.is_empty() { &self.set_name } else { &self.set_code }.as_str() {
            "" => name,
            set => {
                format!("{name} ({}) {}", if set.len() < 7 { set.to_uppercase() } else { set.to_owned() }, self.number)
                    .trim()
                    .to_owned()
            }
        }
    }
}

/// A line that needs the member's eye: it matched nothing, or something was guessed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub line: u32,
    pub quantity: u32,
    pub text: String,
    pub reason: String,
    /// The name of the card that it may stand for.
    pub suggestion: Option<String>,
}

/// An unmatched line that is kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stray {
    pub id: StrayId,
    #[serde(flatten)]
    pub remark: Remark,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub unmatched: Vec<Remark>,
    /// The first of them, those that contradict themselves before the others.
    pub guessed: Vec<Remark>,
    pub guessed_count: usize,
}

impl Findings {
    pub fn unmatched_copies(&self) -> u64 {
        self.unmatched.iter().map(|line| u64::from(line.quantity)).sum()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Add,
    Replace,
}

/// What an import did, or would do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub source: String,
    pub rows: usize,
    /// The header of the column that gave the quantities. With none, a row is one copy.
    pub quantity_column: Option<String>,
    /// The copies matched.
    pub quantity: u64,
    #[serde(flatten)]
    pub findings: Findings,
    /// The first of the lines that lose copies, as a decklist would write them.
    pub removed: Vec<String>,
    pub removed_lines: usize,
    pub removed_quantity: u64,
    pub already_imported: bool,
}
