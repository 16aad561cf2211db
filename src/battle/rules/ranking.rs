//! Scores and ranks, for the server and for the browser's ticking standings alike.

use super::{Participant, RunStatus};
use serde::{Deserialize, Serialize};

pub const LINK_BONUS_SECONDS: u32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Criterion {
    #[default]
    Mix,
    Duration,
    Links,
    Fastest,
}

/// How a battle is won, whatever its mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoring {
    By(Criterion),
    Pve,
    Race,
}

impl Scoring {
    pub fn counts_links(self) -> bool {
        matches!(self, Self::By(Criterion::Mix | Criterion::Links))
    }

    /// Whether first place with such a run is a victory. Fastest has no winner if nobody finished.
    pub fn can_win_with(self, run: RunStatus) -> bool {
        if self == Self::By(Criterion::Fastest) { run == RunStatus::Finished } else { run != RunStatus::GaveUp }
    }

    /// Fills in each score and rank. Equals share a rank, as in 1, 1, 3.
    pub fn rank(self, participants: &mut [Participant]) {
        let keys: Vec<_> = participants.iter().map(|participant| self.sort_key(participant)).collect();
        for (participant, sort_key) in participants.iter_mut().zip(&keys) {
            participant.score = Some(self.score(participant));
            participant.rank = Some(1 + keys.iter().filter(|other| *other > sort_key).count());
        }
    }

    pub fn score(self, participant: &Participant) -> u32 {
        let (seconds, links) = participant.seconds_and_links();
        match self {
            Self::By(Criterion::Mix) => seconds + LINK_BONUS_SECONDS * links,
            Self::By(Criterion::Duration | Criterion::Fastest) | Self::Pve => seconds,
            Self::By(Criterion::Links) => links,
            Self::Race => participant.cells.unwrap_or(0),
        }
    }

    /// Higher is better, and `None`, for a player who has not started or has given up, is last.
    fn sort_key(self, participant: &Participant) -> Option<(u32, u32)> {
        let (seconds, links) = participant.seconds_and_links();
        let score = self.score(participant);
        participant.started_at.filter(|_| participant.run != RunStatus::GaveUp).map(|_| match self {
            Self::By(Criterion::Mix | Criterion::Links) => (score, seconds),
            Self::By(Criterion::Duration) => (seconds, links),
            Self::By(Criterion::Fastest) if participant.run == RunStatus::Finished => (1, u32::MAX - seconds),
            Self::By(Criterion::Fastest) => (0, 0),
            // Only the first to clear a race has all of its cells.
            Self::Pve | Self::Race => (score, 0),
        })
    }
}
