//! The statistics of one level. Its JSON is a storage format: only add fields, each with a default.

use super::{Level, Outcome};
use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

/// The bars of a chart.
pub const RECENT_GAMES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub level: Level,
    pub games: u32,
    pub wins: u32,
    /// These three are of wins with no hint, so that like is compared with like.
    pub millis: Series,
    /// 3BV/s in hundredths.
    pub pace: Series,
    pub efficiency: Series,
    pub needless_guesses: Series,
}

/// One figure of the latest games that have it, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series(pub Vec<(Timestamp, u32)>);

impl Series {
    fn merge(&mut self, other: &Self) {
        for &(at, figure) in &other.0 {
            self.0.insert(self.0.partition_point(|&(earlier, _)| earlier <= at), (at, figure));
            self.0.drain(..self.0.len().saturating_sub(RECENT_GAMES));
        }
    }
}

impl LevelRecord {
    /// That of one game, unless its board is custom.
    pub(super) fn of(outcome: &Outcome) -> Option<Self> {
        let timed = Some(outcome).filter(|outcome| outcome.is_won && !outcome.is_hinted);
        let series =
            |figure: Option<u32>| Series(figure.map(|figure| (outcome.ended_at, figure)).into_iter().collect());
        Some(Self {
            level: outcome.variant.size.level()?,
            games: 1,
            wins: outcome.is_won.into(),
            millis: series(timed.map(|win| win.millis)),
            pace: series(timed.and_then(|win| win.pace()?.try_into().ok())),
            efficiency: series(timed.map(Outcome::efficiency)),
            needless_guesses: series(outcome.needless_guesses),
        })
    }

    pub(super) fn add_to(&self, records: &mut Vec<Self>) {
        if records.iter().all(|record| record.level != self.level) {
            records.push(Self { level: self.level, ..Self::default() });
        }
        for record in records.iter_mut().filter(|record| record.level == self.level) {
            record.games = record.games.saturating_add(self.games);
            record.wins = record.wins.saturating_add(self.wins);
            record.millis.merge(&self.millis);
            record.pace.merge(&self.pace);
            record.efficiency.merge(&self.efficiency);
            record.needless_guesses.merge(&self.needless_guesses);
        }
    }

    pub fn win_rate(&self) -> Option<u64> {
        win_rate(self.wins, self.games)
    }
}

/// In per cent, to the nearest.
pub(super) fn win_rate(wins: u32, games: u32) -> Option<u64> {
    (u64::from(wins) * 200 + u64::from(games)).checked_div(u64::from(games) * 2)
}
