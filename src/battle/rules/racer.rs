//! One player's part of a race, which is all that a move reads and writes.

use super::{Battle, BattleError, BattleId, Close, Launch, Player, RunStatus};
use crate::{
    base::{MemberId, Timestamp},
    mines::rules::{
        Move, Step,
        server_game::{MoveResult, ServerGameView},
    },
};

/// It needs no other player: all share one deadline, and whatever else ends a race is stored at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Racer {
    pub battle_id: BattleId,
    launch: Option<Launch>,
    close: Option<Close>,
    pub player: Player,
    /// Played since it was loaded.
    pub new_steps: Vec<Step>,
}

impl Battle {
    pub fn racer(&self, member: MemberId) -> Result<Racer, BattleError> {
        let player = self.players[self.index_of(member)?].clone();
        self.setup.contest.level().ok_or(BattleError::NotARace)?;
        Ok(Racer { battle_id: self.id, launch: self.launch, close: self.close, player, new_steps: Vec::new() })
    }
}

impl Racer {
    /// Once their own game is over, a move changes nothing, so the last one can be sent again.
    pub fn play(&mut self, next: Move, now: Timestamp) -> Result<MoveResult, BattleError> {
        match self.player.progress(self.launch, self.close, now).0 {
            RunStatus::Running | RunStatus::Finished | RunStatus::Exploded => {}
            RunStatus::Ready if self.launch.is_some() => return Err(BattleError::CountingDown),
            RunStatus::Ready if self.close.is_none() => return Err(BattleError::NotLaunched),
            _ => return Err(BattleError::Closed),
        }
        let (board, start) = self.player.board.as_mut().zip(self.player.started_at).ok_or(BattleError::NotARace)?;
        let (moved, step) = board.play(next, now.millis_since(start)).map_err(BattleError::Move)?;
        self.new_steps.extend(step);
        if moved.status.is_over() {
            self.player.stopped_at.get_or_insert(now);
        }
        Ok(moved)
    }

    /// Those that come after the end are dropped.
    pub fn play_all(&mut self, moves: Vec<Move>, now: Timestamp) -> Result<ServerGameView, BattleError> {
        match moves.into_iter().try_for_each(|next| self.play(next, now).map(drop)) {
            Ok(()) | Err(BattleError::Closed) => {}
            Err(refusal) => return Err(refusal),
        }
        self.player.view_of_board(self.battle_id, self.close, now).ok_or(BattleError::NotLaunched)
    }
}
