//! A game that the server runs and times. The player is told only what they have uncovered.

use super::{
    Action, Cell, Game, Grid, Key, Level, MOST_STEPS, MinesError, Move, Outcome, Position, RecordedGame, Seed, Status,
    Variant,
};
use crate::base::{Timestamp, id_type};
use serde::{Deserialize, Serialize};

id_type!(GameId);

#[derive(Clone, Debug, PartialEq)]
pub struct ServerGame {
    pub recorded: RecordedGame,
    pub started_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenCell {
    pub x: u8,
    pub y: u8,
    pub n: u8,
}

/// All that a player may know of their game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerGameView {
    pub game_id: GameId,
    pub width: u8,
    pub height: u8,
    pub mine_count: u16,
    pub status: Status,
    pub open: Vec<OpenCell>,
    pub flags: Vec<Position>,
    pub exploded: Vec<Position>,
    /// The chrono, when this was sent.
    pub millis: u32,
    /// Once the game is over.
    pub outcome: Option<Outcome>,
}

/// What one move did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveResult {
    pub status: Status,
    pub open: Vec<OpenCell>,
}

impl ServerGame {
    pub fn variant(level: Level) -> Variant {
        Variant { size: level.into(), no_guess: true }
    }

    /// A no-guess board, opened at its centre. The same seed gives everyone the same board and opening.
    pub fn start(id: Key, level: Level, seed: Seed, now: Timestamp) -> Self {
        let variant = Self::variant(level);
        let mut recorded = RecordedGame::new(id, variant, seed);
        recorded.play(Move { action: Action::Reveal, at: variant.setup().grid.centre() }, 0);
        recorded.set_time(0, now);
        Self { recorded, started_at: now }
    }

    /// A seed for [`Self::start`] whose opening leaves at least half of the cells to play.
    pub fn pick_seed(level: Level, mut seed: Seed) -> Seed {
        let safe_cells = level.setup().grid.area() - usize::from(level.setup().mines);
        loop {
            let recorded = Self::start(Key::default(), level, seed, Timestamp::default()).recorded;
            if 2 * usize::from(recorded.game().opened()) <= safe_cells {
                return recorded.log().seed;
            }
            seed = recorded.log().seed.next();
        }
    }

    /// A move that changes nothing leaves no trace, so a retry is harmless.
    pub fn play(&mut self, next: Move, now: Timestamp) -> Result<MoveResult, MinesError> {
        if !self.recorded.game().setup().grid.contains(next.at) {
            return Err(MinesError::OffBoard);
        }
        let mut recorded = self.recorded.clone();
        if !recorded.play(next, now.millis_since(self.started_at)) {
            return Ok(MoveResult { status: self.recorded.status(), open: Vec::new() });
        }
        // Reveals are bounded by the board, so the game can always be finished.
        if next.action == Action::Flag && recorded.log().steps.len() > MOST_STEPS {
            return Err(MinesError::TooManySteps);
        }
        recorded.set_time(0, now);
        let before = std::mem::replace(&mut self.recorded, recorded);
        Ok(MoveResult::between(before.game(), self.recorded.game()))
    }

    pub fn view(&self, game_id: GameId, now: Timestamp) -> ServerGameView {
        let outcome = self.recorded.status().is_over().then(|| self.recorded.outcome());
        ServerGameView::of(game_id, self.recorded.game(), now.millis_since(self.started_at), outcome)
    }
}

fn open_cells(game: &Game) -> impl Iterator<Item = OpenCell> {
    game.setup().grid.positions().filter_map(|at| match game.cell(at) {
        Cell::Open(n) => Some(OpenCell { x: at.x, y: at.y, n }),
        _ => None,
    })
}

impl MoveResult {
    pub(super) fn between(before: &Game, after: &Game) -> Self {
        let is_new = |&OpenCell { x, y, .. }: &OpenCell| !before.cell(Position { x, y }).is_open();
        Self { status: after.status(), open: open_cells(after).filter(is_new).collect() }
    }
}

impl ServerGameView {
    /// The chrono reads `millis` until the game has an outcome.
    pub(super) fn of(game_id: GameId, game: &Game, millis: u32, outcome: Option<Outcome>) -> Self {
        let grid = game.setup().grid;
        let showing = |cell| grid.positions().filter(|&at| game.cell(at) == cell).collect();
        Self {
            game_id,
            width: grid.width,
            height: grid.height,
            mine_count: game.setup().mines,
            status: game.status(),
            open: open_cells(game).collect(),
            flags: showing(Cell::Flagged),
            exploded: showing(Cell::Exploded),
            millis: outcome.as_ref().map_or(millis, |outcome| outcome.millis),
            outcome,
        }
    }

    pub fn grid(&self) -> Grid {
        Grid { width: self.width, height: self.height }
    }

    /// The board as it should look while `pending` moves are on their way.
    pub fn cells(&self, pending: &[Move]) -> Vec<Cell> {
        let grid = self.grid();
        let mut cells = vec![if self.status == Status::Won { Cell::Flagged } else { Cell::Hidden }; grid.area()];
        self.open.iter().for_each(|&OpenCell { x, y, n }| cells[grid.index(Position { x, y })] = Cell::Open(n));
        self.flags.iter().for_each(|&at| cells[grid.index(at)] = Cell::Flagged);
        self.exploded.iter().for_each(|&at| cells[grid.index(at)] = Cell::Exploded);
        for next in pending.iter().filter(|_| !self.status.is_over()) {
            match (next.action, cells[grid.index(next.at)]) {
                (Action::Flag, Cell::Hidden) => cells[grid.index(next.at)] = Cell::Flagged,
                (Action::Unflag, Cell::Flagged) => cells[grid.index(next.at)] = Cell::Hidden,
                _ => next.digs(grid, &cells).into_iter().for_each(|at| cells[grid.index(at)] = Cell::Awaited),
            }
        }
        cells
    }
}
