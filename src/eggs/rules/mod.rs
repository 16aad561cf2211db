//! An egg as the owner wrote it stays on the server. A browser gets its [`Detector`], and its [`Prize`] once found.

mod clicks;
mod dwell;
mod gesture;
mod highlight;
mod konami;
mod list;
mod perch;
mod reading;
mod scroll;
mod sequence;

pub use clicks::Streak;
pub use dwell::Dwell;
pub use gesture::{Gesture, TriggerKind};
pub use highlight::Tint;
pub use konami::{Konami, Press, is_game_page};
pub use list::{Egg, EggList, Place, Shares};
pub use perch::{Rectangle, free_perch};
pub use scroll::{Descent, Stir};
pub use sequence::Trail;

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
pub struct Found {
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
    pub highlighted: Vec<(Tint, String)>,
    pub picture: Option<String>,
    pub found_at: Timestamp,
    /// In per cent of the members, if the club has any.
    pub share: Option<u32>,
}

/// An egg in a visitor's collection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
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
    /// What the narrator makes of it.
    pub narration: String,
}

/// Why the narrator is asked to speak.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Context {
    Arrival,
    Hint,
}

/// What he has to say on one topic: a line for each time that he is asked, and then the last again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub topic: String,
    pub lines: Vec<String>,
}
