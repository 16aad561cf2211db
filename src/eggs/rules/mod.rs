//! An egg as the owner wrote it stays on the server. A browser gets its [`Detector`], and its [`Prize`] once found.

mod clicks;
mod konami;
mod list;

pub use clicks::Streak;
pub use konami::{Konami, Press, is_game_page};
pub use list::EggList;

use crate::base::{Lang, Localized};
use serde::{Deserialize, Serialize};

pub const HARDEST: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EggError {
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TriggerKind {
    Konami,
    Click,
}

/// What a visitor must do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    Konami,
    /// So many clicks running on the element whose `data-spot` is `spot`.
    Click {
        spot: String,
        clicks: u32,
    },
}

impl Gesture {
    fn kind(&self) -> TriggerKind {
        match self {
            Self::Konami => TriggerKind::Konami,
            Self::Click { .. } => TriggerKind::Click,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RewardType {
    Snippet,
    Anecdote,
    Badge,
}

#[derive(Clone, Debug)]
pub struct Egg {
    pub slug: String,
    pub name: Localized,
    pub gesture: Gesture,
    pub difficulty: u8,
    pub reward_type: RewardType,
    pub reward: Localized,
}

impl Egg {
    pub fn prize(&self, lang: Lang) -> Prize {
        Prize {
            name: self.name.get(lang).trim().to_owned(),
            reward_type: self.reward_type,
            reward: self.reward.get(lang).trim_end().to_owned(),
        }
    }

    fn entry(&self, found: bool, lang: Lang) -> Entry {
        Entry {
            slug: self.slug.clone(),
            trigger: self.gesture.kind(),
            difficulty: self.difficulty,
            found,
            prize: found.then(|| self.prize(lang)),
        }
    }
}

/// All that a page knows of an egg beforehand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Detector {
    pub slug: String,
    pub gesture: Gesture,
}

/// What only a finder may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prize {
    pub name: String,
    pub reward_type: RewardType,
    pub reward: String,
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
    pub name: String,
    pub reward_type: RewardType,
    pub reward: String,
    pub difficulty: u8,
    pub found: usize,
    pub total: usize,
    /// False when the visitor already had this egg.
    pub is_new: bool,
    /// What the narrator makes of it.
    pub narration: String,
}
