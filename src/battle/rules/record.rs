//! A member's past battles, and how they fare against each friend.

use super::{BattleId, Criterion, Mode, Outcome, Solo};
use crate::{base::Timestamp, friends::rules::Friend, mines::rules::Level};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

/// Head to head, the better rank wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    pub friend: Friend,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastBattle {
    pub battle_id: BattleId,
    pub title: Option<String>,
    pub mode: Mode,
    pub criterion: Option<Criterion>,
    pub level: Option<Level>,
    pub closed_at: Timestamp,
    pub outcome: Outcome,
    pub rivals: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub now: Timestamp,
    pub score: Score,
    /// Most played first.
    pub head_to_head: Vec<Rivalry>,
    /// The latest, including those that count for nothing.
    pub battles: Vec<PastBattle>,
    pub solos: Vec<Solo>,
}

impl Score {
    pub fn played(self) -> u32 {
        self.wins + self.ties + self.losses
    }
}
