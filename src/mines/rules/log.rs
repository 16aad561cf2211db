//! A game as it is stored and sent. Its JSON is a storage format: only add fields, each with a default.

use super::{Action, Position, Seed, Variant};
use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

/// The longest log that still fits in one request.
pub const MOST_STEPS: usize = 3000;

/// Names a game or the transfer of a guest's statistics, so that sending it twice counts once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(pub String);

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        let is_plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (is_plain && (1..=40).contains(&key.len())).then_some(Self(key)).ok_or("a key is 1 to 40 letters and digits")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub id: Key,
    pub variant: Variant,
    pub seed: Seed,
    pub steps: Vec<Step>,
    /// The chrono, when the game ended or was last saved.
    pub millis: u32,
    /// The date of that moment.
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    #[serde(rename = "r")]
    Reveal,
    #[serde(rename = "f")]
    Flag,
    #[serde(rename = "u")]
    Unflag,
    #[serde(rename = "c")]
    Chord,
    #[serde(rename = "h")]
    Hint,
}

impl From<Action> for StepKind {
    fn from(action: Action) -> Self {
        match action {
            Action::Reveal => Self::Reveal,
            Action::Flag => Self::Flag,
            Action::Unflag => Self::Unflag,
            Action::Chord => Self::Chord,
        }
    }
}

/// Stored as `["r", x, y, millis]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(StepKind, u8, u8, u32)", into = "(StepKind, u8, u8, u32)")]
pub struct Step {
    pub kind: StepKind,
    pub at: Position,
    pub millis: u32,
}

impl From<(StepKind, u8, u8, u32)> for Step {
    fn from((kind, x, y, millis): (StepKind, u8, u8, u32)) -> Self {
        Self { kind, at: Position { x, y }, millis }
    }
}

impl From<Step> for (StepKind, u8, u8, u32) {
    fn from(Step { kind, at, millis }: Step) -> Self {
        (kind, at.x, at.y, millis)
    }
}
