//! The minesweeper race: the server keeps a copy of one board for each player.

use super::{Battle, BattleError, Status};
use crate::{
    base::{MemberId, Timestamp},
    mines::rules::{self as mines, Key, Level, Log, PackedGame, Seed, Step, StepKind, server_game::ServerGame},
};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

const COUNTDOWN_SECONDS: u32 = 5;

/// What anyone may know of a race's board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceTerms {
    pub level: Level,
    pub safe_cells: u32,
    /// When the countdown ends.
    pub starts_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceReplay {
    pub seat: usize,
    pub log: Log,
}

impl Battle {
    pub fn race_start(&self) -> Option<Timestamp> {
        self.setup.contest.level().and(self.launch).map(|launch| launch.at.plus_seconds(COUNTDOWN_SECONDS))
    }

    pub(super) fn race_terms(&self) -> Option<RaceTerms> {
        let level = self.setup.contest.level()?;
        let setup = level.setup();
        let safe_cells = setup.grid.area() as u32 - u32::from(setup.mines);
        Some(RaceTerms { level, safe_cells, starts_at: self.race_start() })
    }

    pub(super) fn create_race_boards(&mut self, rng: &mut impl Rng) {
        let (Some(level), Some(start)) = (self.setup.contest.level(), self.race_start()) else { return };
        let seed = ServerGame::pick_seed(level, Seed(rng.random()));
        let board = PackedGame::of(&ServerGame::start(self.race_key(), level, seed, start).recorded);
        self.race_seed = Some(seed);
        for player in &mut self.players {
            player.started_at = Some(start);
            player.board = Some(board.clone());
        }
    }

    fn race_key(&self) -> Key {
        Key(format!("race-{}", self.id))
    }

    pub(super) fn first_clear(&self) -> Option<Timestamp> {
        let cleared = self.players.iter().filter(|player| player.game_status() == Some(mines::Status::Won));
        cleared.filter_map(|player| player.stopped_at).min()
    }

    /// A log gives the mines away, so none leaves before the end.
    pub fn allow_replays(&self, viewer: Option<MemberId>, now: Timestamp) -> Result<(), BattleError> {
        let state = self.seen_by(viewer, now)?;
        state.race.ok_or(BattleError::NotARace)?;
        if state.status == Status::Finished { Ok(()) } else { Err(BattleError::NotOver) }
    }

    /// The log of a racer who played these steps after the opening.
    pub fn race_log(&self, mut steps: Vec<Step>) -> Option<Log> {
        let variant = ServerGame::variant(self.setup.contest.level()?);
        let millis = steps.last().map_or(0, |step| step.millis);
        let at = Timestamp(self.race_start()?.0 + i64::from(millis));
        steps.insert(0, Step { kind: StepKind::Reveal, at: variant.setup().grid.centre(), millis: 0 });
        Some(Log { id: self.race_key(), variant, seed: self.race_seed?, steps, millis, at })
    }
}
