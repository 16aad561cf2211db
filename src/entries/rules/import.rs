//! Why a file is refused, and what the member is told of its lines.

use crate::base::id_type;
use serde::{Deserialize, Serialize};

pub const BYTES_MAX: usize = 50_000_000;

id_type!(UnmatchedLineId);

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
    UnknownName(String),
}

/// A line that the member should check: it matched nothing, or something was guessed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineRemark {
    pub line: u32,
    pub quantity: u32,
    pub text: String,
    pub reason: String,
    /// The name of the card that it may stand for.
    pub suggestion: Option<String>,
}

/// An unmatched line that is stored with its deck or collection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnmatchedLine {
    pub id: UnmatchedLineId,
    #[serde(flatten)]
    pub remark: LineRemark,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UnmatchedPage {
    pub lines: Vec<UnmatchedLine>,
    /// From 1, and never past the last.
    pub page: u32,
    pub pages: u32,
}

impl UnmatchedPage {
    pub const SIZE: usize = 50;

    /// The page, with no lines yet, and its part of `all`.
    pub fn of<T>(all: &[T], page: Option<u32>) -> (Self, &[T]) {
        let pages = all.len().div_ceil(Self::SIZE).max(1) as u32;
        let page = page.unwrap_or(1).clamp(1, pages);
        (Self { lines: Vec::new(), page, pages }, all.chunks(Self::SIZE).nth(page as usize - 1).unwrap_or_default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchReport {
    pub unmatched: Vec<LineRemark>,
    /// Only the first few. Those that contradict themselves come first.
    pub guessed: Vec<LineRemark>,
    pub guessed_count: usize,
}

impl MatchReport {
    pub fn unmatched_copies(&self) -> u64 {
        self.unmatched.iter().map(|line| u64::from(line.quantity)).sum()
    }
}
