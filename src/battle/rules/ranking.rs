//! Scores and ranks, for the server and for the browser's ticking standings alike.

use super::{Participant, Run};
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

impl Criterion {
    pub fn counts_links(self) -> bool {
        matches!(self, Self::Mix | Self::Links)
    }

    /// Whether first place with such a run is a victory. A race that nobody finished has no winner.
    pub fn can_win_with(self, run: Run) -> bool {
        self != Self::Fastest || run == Run::Finished
    }

    /// Fills in each score and rank. Equals share a rank, as in 1, 1, 3.
    pub fn rank(self, participants: &mut [Participant]) {
        let merits: Vec<_> = participants.iter().map(|participant| self.merit(participant)).collect();
        for (participant, merit) in participants.iter_mut().zip(&merits) {
            participant.score = self.score(participant);
            participant.rank = Some(1 + merits.iter().filter(|other| *other > merit).count());
        }
    }

    fn score(self, participant: &Participant) -> u32 {
        match self {
            Self::Mix => participant.duration_seconds + LINK_BONUS_SECONDS * participant.links,
            Self::Duration | Self::Fastest => participant.duration_seconds,
            Self::Links => participant.links,
        }
    }

    /// Higher is better, and `None`, for a player who has not started, is last.
    fn merit(self, participant: &Participant) -> Option<(u32, u32)> {
        let seconds = participant.duration_seconds;
        participant.started_at.map(|_| match self {
            Self::Mix | Self::Links => (self.score(participant), seconds),
            Self::Duration => (seconds, participant.links),
            Self::Fastest if participant.run == Run::Finished => (1, u32::MAX - seconds),
            Self::Fastest => (0, 0),
        })
    }
}
