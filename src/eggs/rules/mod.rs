//! An egg as the owner wrote it stays on the server. A browser gets its [`Detector`], and its [`Prize`] once found.

mod clicks;
mod gesture;
mod highlight;
mod hover;
mod konami;
mod list;
mod scroll;
mod sequence;
mod site_file;

pub use clicks::ClickStreak;
pub use gesture::{Gesture, TriggerKind};
pub use highlight::TokenKind;
pub use hover::HoverState;
pub use konami::{Konami, Press, is_game_page};
pub use list::{Egg, EggList, FinderCounts, Place};
pub use scroll::{ScrollInput, ScrollState};
pub use sequence::ClickHistory;

use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

pub const HARDEST: u8 = 5;
/// The spider in the header, who gives a hint when he has no egg to give.
pub const NARRATOR_SPOT: &str = "spider";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EggError {
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RewardType {
    Snippet,
    Anecdote,
    Image,
    Badge,
}

/// All that a page knows of an egg beforehand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Detector {
    pub slug: String,
    pub gesture: Gesture,
}

/// A find, as it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredFind {
    pub slug: String,
    pub at: Timestamp,
}

/// What only a finder may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prize {
    pub name: String,
    pub reward_type: RewardType,
    /// For an image, its caption.
    pub reward: String,
    /// A snippet, cut into its colours.
    pub highlighted: Vec<(TokenKind, String)>,
    pub picture: Option<String>,
    pub found_at: Timestamp,
    /// In per cent of the members, if the club has any.
    pub share: Option<u32>,
}

/// An egg in a visitor's collection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EggEntry {
    pub slug: String,
    pub trigger: TriggerKind,
    pub difficulty: u8,
    pub found: bool,
    pub prize: Option<Prize>,
}

/// The server's answer to a find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub slug: String,
    #[serde(flatten)]
    pub prize: Prize,
    pub difficulty: u8,
    pub found: usize,
    pub total: usize,
    /// False when the visitor already had this egg.
    pub is_new: bool,
    /// The narrator's comment.
    pub narration: String,
}

/// Why the narrator is asked to speak.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NarratorRequest {
    Arrival,
    Hint,
    /// His reaction to the egg that is named, or else to the visitor's latest find.
    EasterEggFound,
}

/// The narrator's lines on one topic: one for each request, and then the last again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NarratorLines {
    pub topic: String,
    pub lines: Vec<String>,
}
