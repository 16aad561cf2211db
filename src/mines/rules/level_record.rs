//! The statistics of one level. Its JSON is a storage format: only add fields, each with a default.

use super::{Level, Outcome};
use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

/// The games that a chart shows.
pub const RECENT_GAMES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub level: Level,
    pub games: u32,
    pub wins: u32,
    /// Oldest first.
    pub recent: Vec<GameFigures>,
}

/// Speed is compared between wins with no hint, so other games have only their guesses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameFigures {
    pub at: Timestamp,
    pub millis: Option<u32>,
    /// 3BV/s in hundredths.
    pub pace: Option<u32>,
    pub efficiency: Option<u32>,
    pub needless_guesses: Option<u32>,
}

impl LevelRecord {
    /// That of one game, unless its board is custom.
    pub(super) fn of(outcome: &Outcome) -> Option<Self> {
        let timed = Some(outcome).filter(|outcome| outcome.is_won && !outcome.is_hinted);
        let figures = GameFigures {
            at: outcome.ended_at,
            millis: timed.map(|win| win.millis),
            pace: timed.and_then(|win| win.pace()?.try_into().ok()),
            efficiency: timed.map(Outcome::efficiency),
            needless_guesses: outcome.needless_guesses,
        };
        Some(Self {
            level: outcome.variant.size.level()?,
            games: 1,
            wins: outcome.is_won.into(),
            recent: vec![figures],
        })
    }

    pub(super) fn add_to(&self, records: &mut Vec<Self>) {
        if records.iter().all(|record| record.level != self.level) {
            records.push(Self { level: self.level, ..Self::default() });
        }
        for record in records.iter_mut().filter(|record| record.level == self.level) {
            record.games = record.games.saturating_add(self.games);
            record.wins = record.wins.saturating_add(self.wins);
            for &game in &self.recent {
                record.recent.insert(record.recent.partition_point(|earlier| earlier.at <= game.at), game);
                record.recent.drain(..record.recent.len().saturating_sub(RECENT_GAMES));
            }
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
