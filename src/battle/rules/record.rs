//! A member's past battles, and how they fare against each friend.

use super::{BattleState, Solo};
use crate::{base::Timestamp, friends::rules::Friend};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

const BATTLES_SHOWN: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    pub friend: Friend,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub now: Timestamp,
    pub score: Score,
    /// Most played first.
    pub head_to_head: Vec<Rivalry>,
    /// The latest, including those that count for nothing.
    pub battles: Vec<BattleState>,
    pub solos: Vec<Solo>,
}

impl Score {
    pub fn played(self) -> u32 {
        self.wins + self.ties + self.losses
    }

    fn of(outcomes: impl Iterator<Item = Ordering> + Clone) -> Self {
        let count = |wanted| outcomes.clone().filter(|&outcome| outcome == wanted).count() as u32;
        Self { wins: count(Ordering::Greater), ties: count(Ordering::Equal), losses: count(Ordering::Less) }
    }
}

impl BattleState {
    /// For the viewer: greater is a win. First place with no winner is a tie.
    pub fn outcome(&self) -> Option<Ordering> {
        Some(match self.you()?.rank? {
            1 if self.winner_seat.is_some() => Ordering::Greater,
            1 => Ordering::Equal,
            _ => Ordering::Less,
        })
    }
}

impl Record {
    /// `finished` is newest first, as the member sees them. Head to head, the better rank wins.
    pub fn new(mut finished: Vec<BattleState>, friends: Vec<Friend>, solos: Vec<Solo>, now: Timestamp) -> Self {
        let counted = finished.iter().filter(|battle| battle.is_on_record);
        let rivalry = |friend: Friend| {
            let against = |battle: &BattleState| {
                let theirs = battle.rivals().find(|rival| rival.user_id == Some(friend.user_id))?.rank?;
                Some(theirs.cmp(&battle.you()?.rank?))
            };
            Rivalry { score: Score::of(counted.clone().filter_map(against)), friend }
        };
        let mut head_to_head: Vec<Rivalry> = friends.into_iter().map(rivalry).collect();
        head_to_head.sort_by_key(|rivalry| std::cmp::Reverse(rivalry.score.played()));
        let score = Score::of(counted.filter_map(BattleState::outcome));
        finished.truncate(BATTLES_SHOWN);
        Self { now, score, head_to_head, battles: finished, solos }
    }
}
