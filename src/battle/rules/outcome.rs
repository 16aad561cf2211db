//! Who has won. The recap, the record and the host's confirmation all ask here.

use super::{Battle, BattleState, Participant, RunStatus, Scoring, Status};
use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

/// More than anyone opens, and few enough that no score overflows.
const COUNTLESS_LINKS: u32 = 1_000_000;

/// What a finished battle is for one of its players. Its words are a storage format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Tie,
    Loss,
    NotCounted,
}

impl Battle {
    /// Each player's rank and outcome, by seat. Empty until the battle has finished.
    pub fn results(&self, now: Timestamp) -> Vec<(usize, Outcome)> {
        if self.status() != Status::Finished {
            return Vec::new();
        }
        self.whole_state(now).participants.iter().filter_map(|one| one.rank.zip(one.outcome)).collect()
    }
}

impl BattleState {
    /// For a battle that has finished, once it is ranked.
    pub(super) fn decide(&mut self) {
        let leaders = self.leaders(&self.participants);
        self.is_tie = leaders.len() > 1;
        self.winner_seat = leaders.first().copied().filter(|_| !self.is_tie);
        self.is_on_record = self.counts_if_ended(self.now);
        for participant in &mut self.participants {
            participant.outcome = Some(match leaders.contains(&participant.seat) {
                _ if !self.is_on_record => Outcome::NotCounted,
                true if self.is_tie => Outcome::Tie,
                true => Outcome::Win,
                false => Outcome::Loss,
            });
        }
    }

    /// Whether someone leads, and none of the host's rivals could change who by playing on.
    pub fn counts_if_ended(&self, now: Timestamp) -> bool {
        let standings = self.standings(now);
        let leaders = self.leaders(&standings);
        let could_change_it = |index: usize| {
            let mut played_on = standings.clone();
            self.play_to_perfection(&mut played_on[index]);
            self.scoring().rank(&mut played_on);
            self.leaders(&played_on) != leaders
        };
        let is_cut_short = |one: &Participant| match one.run {
            RunStatus::Ready | RunStatus::Running | RunStatus::Frozen => !one.is_host,
            RunStatus::Missed => !one.is_host && self.closed_at.is_some_and(|end| Some(end) < self.start_by),
            _ => false,
        };
        !leaders.is_empty()
            && !(0..standings.len()).any(|index| is_cut_short(&standings[index]) && could_change_it(index))
    }

    /// The seats in first place, in order. There are none when nobody's run can win.
    pub fn leaders(&self, ranked: &[Participant]) -> Vec<usize> {
        let leads =
            |one: &Participant| one.rank == Some(1) && one.started_at.is_some() && self.scoring().can_win_with(one.run);
        (1..=ranked.len()).filter(|&seat| ranked.iter().any(|one| one.seat == seat && leads(one))).collect()
    }

    fn play_to_perfection(&self, player: &mut Participant) {
        player.run = RunStatus::Finished;
        player.started_at = Some(self.now);
        player.links = Some(COUNTLESS_LINKS);
        player.cells = self.race.map(|race| race.safe_cells);
        if self.scoring() != Scoring::By(super::Criterion::Fastest) {
            player.duration_seconds = self.timer_seconds;
        }
    }
}
