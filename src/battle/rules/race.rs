//! The minesweeper race: the server keeps a copy of one board for each player.

use super::{Battle, BattleError, RunStatus, Status};
use crate::{
    base::{MemberId, Timestamp},
    mines::rules::{
        self as mines, Key, Level, Log, Move, Seed,
        server_game::{GameId, MoveResult, ServerGame, ServerGameView},
    },
};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

pub const RACE_SECONDS: u32 = 600;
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
        let safe_cells = level.setup().grid.area() as u32 - u32::from(level.setup().mines);
        Some(RaceTerms { level, safe_cells, starts_at: self.race_start() })
    }

    pub(super) fn create_race_boards(&mut self, rng: &mut impl Rng) {
        let (Some(level), Some(start)) = (self.setup.contest.level(), self.race_start()) else { return };
        let seed = ServerGame::pick_seed(level, Seed(rng.random()));
        let game = ServerGame::start(Key(format!("race-{}", self.id)), level, seed, start);
        for player in &mut self.players {
            player.started_at = Some(start);
            player.game = Some(game.clone());
        }
    }

    pub(super) fn first_clear(&self) -> Option<Timestamp> {
        let cleared = self.players.iter().filter(|player| player.game_status() == Some(mines::Status::Won));
        cleared.filter_map(|player| player.stopped_at).min()
    }

    /// Once a player's own game is over, a move changes nothing, so the last one can be sent again.
    pub fn race_move(&mut self, member: MemberId, next: Move, now: Timestamp) -> Result<MoveResult, BattleError> {
        self.settle(now);
        let index = self.index_of(member)?;
        self.setup.contest.level().ok_or(BattleError::NotARace)?;
        match self.progress(&self.players[index], now).0 {
            RunStatus::Running | RunStatus::Finished | RunStatus::Exploded => {}
            RunStatus::Ready if self.launch.is_some() => return Err(BattleError::CountingDown),
            RunStatus::Ready if self.close.is_none() => return Err(BattleError::NotLaunched),
            _ => return Err(BattleError::Closed),
        }
        let player = &mut self.players[index];
        let moved = player.game.as_mut().ok_or(BattleError::NotARace)?.play(next, now).map_err(BattleError::Move)?;
        if moved.status.is_over() && player.stopped_at.is_none() {
            player.stopped_at = Some(now);
            self.touch(now);
        }
        Ok(moved)
    }

    /// A player's own board, once the countdown has ended.
    pub fn board_of(&self, index: usize, now: Timestamp) -> Option<ServerGameView> {
        let now = self.close.map_or(now, |close| close.at);
        let game = self.players[index].game.as_ref().filter(|game| now >= game.started_at)?;
        Some(game.view(GameId(self.id.0), now))
    }

    /// A log gives the mines away, so none leaves before the end.
    pub fn replays(&self, viewer: Option<MemberId>, now: Timestamp) -> Result<Vec<RaceReplay>, BattleError> {
        let state = self.seen_by(viewer, now)?;
        state.race.ok_or(BattleError::NotARace)?;
        if state.status != Status::Finished {
            return Err(BattleError::NotOver);
        }
        let logs = self.players.iter().filter_map(|player| Some(player.game.as_ref()?.recorded.log().clone()));
        Ok(logs.zip(1..).map(|(log, seat)| RaceReplay { seat, log }).collect())
    }
}
