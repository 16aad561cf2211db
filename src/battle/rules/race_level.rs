use crate::mines::rules::{Level, Size};
use serde::{Deserialize, Serialize};

/// The board of a race. Its words are a storage format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RaceLevel {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

impl RaceLevel {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn code(self) -> &'static str {
        if let Size::Level(level) = self.size() { level.code() } else { "expert" }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Easy => Level::Easy.into(),
            Self::Medium => Level::Medium.into(),
            Self::Hard => Level::Hard.into(),
            Self::Expert => Size::Expert,
        }
    }

    /// Expert has two and a half times the mines of Hard, and on a phone it must be panned too.
    pub fn seconds(self) -> u32 {
        if self == Self::Expert { 1200 } else { 600 }
    }
}
