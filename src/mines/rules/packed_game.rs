//! A game that the server runs, without its log: a move costs the same however many came before.

use super::{
    Action, Game, Key, MOST_STEPS, Minefield, MinesError, Move, Outcome, RecordedGame, Seed, Status, Step, Variant,
    drawing,
    server_game::{GameId, MoveResult, ServerGameView},
};
use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

/// Its JSON is a storage format. It holds the mines, so it never leaves the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedGame {
    id: Key,
    variant: Variant,
    /// As `drawing` writes them.
    cells: String,
    status: Status,
    opened: u16,
    /// The length of its log.
    steps: usize,
    /// The chrono at the last step.
    millis: u32,
    flags_placed: u32,
    has_flagged_safe_cell: bool,
}

impl PackedGame {
    pub fn of(recorded: &RecordedGame) -> Self {
        let (log, game) = (recorded.log(), recorded.game());
        Self {
            id: log.id.clone(),
            variant: log.variant,
            cells: drawing::write(game),
            status: game.status(),
            opened: game.opened(),
            steps: log.steps.len(),
            millis: log.millis,
            flags_placed: recorded.flags_placed,
            has_flagged_safe_cell: recorded.has_flagged_safe_cell,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn opened(&self) -> u16 {
        self.opened
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Also gives the step to add to the log. A move that changes nothing has none, so a retry is harmless.
    pub fn play(&mut self, next: Move, millis: u32) -> Result<(MoveResult, Option<Step>), MinesError> {
        if !self.variant.setup().grid.contains(next.at) {
            return Err(MinesError::OffBoard);
        }
        let before = self.unpack();
        let mut game = before.clone();
        // The mines are dealt, so no seed is read.
        if !game.play(next, Seed::default()) {
            return Ok((MoveResult { status: self.status, open: Vec::new() }, None));
        }
        if next.action == Action::Flag {
            // Reveals are bounded by the board, so the game can always be finished.
            if self.steps >= MOST_STEPS {
                return Err(MinesError::TooManySteps);
            }
            self.flags_placed += 1;
            self.has_flagged_safe_cell |= game.field().is_some_and(|field| !field.has_mine(next.at));
        }
        (self.cells, self.status, self.opened) = (drawing::write(&game), game.status(), game.opened());
        self.steps += 1;
        self.millis = self.millis.max(millis);
        let step = Step { kind: next.action.into(), at: next.at, millis: self.millis };
        Ok((MoveResult::between(&before, &game), Some(step)))
    }

    pub fn view(&self, game_id: GameId, started_at: Timestamp, now: Timestamp) -> ServerGameView {
        let game = self.unpack();
        let outcome = self.status.is_over().then(|| self.outcome(&game, started_at));
        ServerGameView::of(game_id, &game, now.millis_since(started_at), outcome)
    }

    pub fn unpack(&self) -> Game {
        drawing::read(self.variant.setup().grid, &self.cells, self.status)
    }

    fn outcome(&self, game: &Game, started_at: Timestamp) -> Outcome {
        let needed = game.field().map(Minefield::needed_clicks).unwrap_or_default();
        let is_won = self.status == Status::Won;
        Outcome {
            id: self.id.clone(),
            variant: self.variant,
            daily: None,
            sealed_until: None,
            ended_at: Timestamp(started_at.0 + i64::from(self.millis)),
            millis: self.millis,
            is_won,
            is_hinted: false,
            is_perfect: is_won && !self.has_flagged_safe_cell,
            revealed: self.opened.into(),
            flags: self.flags_placed,
            clicks: self.steps as u32,
            bbbv: needed.len() as u32,
            bbbv_solved: needed.iter().filter(|&&at| game.cell(at).is_open()).count() as u32,
            needless_guesses: None,
        }
    }
}
