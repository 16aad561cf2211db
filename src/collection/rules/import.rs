use super::binder::FoundBinder;
use crate::entries::rules::MatchReport;
use serde::{Deserialize, Serialize};

pub const ROWS_MAX: usize = 250_000;
/// The source of a file that no known tool wrote. The others are brand names, and need no translation.
pub const SPREADSHEET: &str = "Spreadsheet";
/// The source of our own export.
pub const TAVERNE: &str = "Taverne";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportError {
    NothingMatches,
    AlreadyImported,
    ChangedMeanwhile,
    UnpairedMarks,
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
    /// The header of the column that counts foils, if they are added to the quantity.
    pub added_foil_column: Option<String>,
    /// The headers of the columns that hold something and were not read.
    pub ignored_columns: Vec<String>,
    /// The copies matched.
    pub quantity: u64,
    /// The largest, if there are many.
    pub binders: Vec<FoundBinder>,
    #[serde(flatten)]
    pub matching: MatchReport,
    /// The first of the lines that lose copies, as a decklist would write them.
    pub removed: Vec<String>,
    pub removed_lines: usize,
    pub removed_quantity: u64,
    pub already_imported: bool,
}
