//! From the lines of a member's file to cards of the catalogue.

mod finder;
mod sets;
mod stock;

pub use super::line::{Line, Shop};
pub use finder::{Finder, Guess, Miss};
pub use stock::{Stock, UndoStep};

use crate::base::id_type;
use serde::{Deserialize, Serialize};

pub const BYTES_MAX: usize = 50_000_000;
pub const ROWS_MAX: usize = 250_000;
/// The source of a file that no known tool wrote. The others are brand names, and need no translation.
pub const SPREADSHEET: &str = "Spreadsheet";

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
