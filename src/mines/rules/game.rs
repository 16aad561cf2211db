use super::{Action, Cell, Minefield, Move, Position, Seed, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Nothing is revealed yet, so the mines are not dealt.
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A board and what the player has done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    field: Option<Minefield>,
    cells: Vec<Cell>,
    opened: u16,
    status: Status,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self { setup, field: None, cells: vec![Cell::Hidden; setup.grid.area()], opened: 0, status: Status::Ready }
    }

    #[cfg(test)]
    pub fn on_field(setup: Setup, field: Minefield) -> Self {
        Self { field: Some(field), ..Self::new(setup) }
    }

    /// A game that was dealt, as the player left it.
    pub(super) fn resume(setup: Setup, field: Minefield, cells: Vec<Cell>, status: Status) -> Self {
        let opened = cells.iter().filter(|cell| cell.is_open()).count() as u16;
        Self { setup, field: Some(field), cells, opened, status }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_under_way(&self) -> bool {
        self.status == Status::Playing
    }

    pub fn field(&self) -> Option<&Minefield> {
        self.field.as_ref()
    }

    pub fn opened(&self) -> u16 {
        self.opened
    }

    /// What the player has uncovered and flagged, row by row. It gives no other mine away.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cell(&self, at: Position) -> Cell {
        self.cells[self.setup.grid.index(at)]
    }

    /// The cells, with the mines and the wrong flags shown once the game is over.
    pub fn displayed_cells(&self) -> Vec<Cell> {
        let Some(field) = self.field.as_ref().filter(|_| self.status.is_over()) else { return self.cells.clone() };
        let displayed = |at| match (self.cell(at), field.has_mine(at)) {
            (Cell::Hidden, true) if self.status == Status::Won => Cell::Flagged,
            (Cell::Hidden, true) => Cell::Mine,
            (Cell::Flagged, false) => Cell::WrongFlag,
            (cell, _) => cell,
        };
        self.setup.grid.positions().map(displayed).collect()
    }

    /// Gives whether the move changed anything. The first reveal deals the mines from `seed`.
    pub fn play(&mut self, Move { action, at }: Move, seed: Seed) -> bool {
        if self.status.is_over() || !self.setup.grid.contains(at) {
            return false;
        }
        match (action, self.cell(at)) {
            (Action::Flag, Cell::Hidden) => self.set(at, Cell::Flagged),
            (Action::Unflag, Cell::Flagged) => self.set(at, Cell::Hidden),
            _ => {
                let targets = Move { action, at }.digs(self.setup.grid, &self.cells);
                if targets.is_empty() {
                    return false;
                }
                let field = self.field.take().unwrap_or_else(|| Minefield::deal(self.setup, seed, at));
                self.flood(&field, targets);
                self.field = Some(field);
            }
        }
        true
    }

    fn set(&mut self, at: Position, cell: Cell) {
        self.cells[self.setup.grid.index(at)] = cell;
    }

    /// A flag in the flood's way is on a cell proved safe: the cell opens and the flag returns to the counter.
    fn flood(&mut self, field: &Minefield, mut pending: Vec<Position>) {
        self.status = Status::Playing;
        while let Some(at) = pending.pop() {
            if field.has_mine(at) {
                self.set(at, Cell::Exploded);
                self.status = Status::Lost;
            } else if !self.cell(at).is_open() {
                let mines = field.mines_around(at);
                self.set(at, Cell::Open(mines));
                self.opened += 1;
                if mines == 0 {
                    pending.extend(self.setup.grid.neighbours(at));
                }
            }
        }
        if self.status == Status::Playing && usize::from(self.opened + self.setup.mines) == self.cells.len() {
            self.status = Status::Won;
        }
    }
}
