use super::{Action, Cell, Move, Position, Seed, Setup, minefield::Minefield};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    seed: Seed,
    moves: Vec<Move>,
    field: Option<Minefield>,
    cells: Vec<Cell>,
    status: Status,
}

impl Game {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let cells = vec![Cell::Hidden; setup.grid.area()];
        Self { setup, seed, moves: Vec::new(), field: None, cells, status: Status::Ready }
    }

    pub fn replay(setup: Setup, seed: Seed, moves: &[Move]) -> Self {
        let mut game = Self::new(setup, seed);
        for &next in moves {
            game.play(next);
        }
        game
    }

    #[cfg(test)]
    pub fn on_field(setup: Setup, field: Minefield) -> Self {
        Self { field: Some(field), ..Self::new(setup, Seed::default()) }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// What the player sees, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Mines minus flags, right or wrong: below zero when there are too many.
    pub fn mines_left(&self) -> i32 {
        let flags = self.cells.iter().filter(|cell| matches!(cell, Cell::Flagged | Cell::WrongFlag)).count();
        i32::from(self.setup.mines) - flags as i32
    }

    /// A move that does not apply (off the board, on the wrong kind of cell, after the end) leaves no trace.
    pub fn play(&mut self, next: Move) {
        let Move { action, at } = next;
        if self.status.is_over() || !self.setup.grid.contains(at) {
            return;
        }
        match (action, self.cell(at)) {
            (Action::Flag, Cell::Hidden) => self.set(at, Cell::Flagged),
            (Action::Unflag, Cell::Flagged) => self.set(at, Cell::Hidden),
            (Action::Reveal, Cell::Hidden) => self.dig(at, vec![at]),
            (Action::Chord, Cell::Open(mines)) => {
                let hidden = self.around(at, Cell::Hidden);
                if hidden.is_empty() || self.around(at, Cell::Flagged).len() != usize::from(mines) {
                    return;
                }
                self.dig(at, hidden);
            }
            _ => return,
        }
        self.moves.push(next);
    }

    fn cell(&self, at: Position) -> Cell {
        self.cells[self.setup.grid.index(at)]
    }

    fn set(&mut self, at: Position, cell: Cell) {
        self.cells[self.setup.grid.index(at)] = cell;
    }

    fn around(&self, at: Position, kind: Cell) -> Vec<Position> {
        self.setup.grid.neighbours(at).filter(|&near| self.cell(near) == kind).collect()
    }

    fn dig(&mut self, clicked: Position, targets: Vec<Position>) {
        let field = self.field.take().unwrap_or_else(|| Minefield::deal(self.setup, self.seed, clicked));
        self.flood(&field, targets);
        let is_settled = |at| field.has_mine(at) || matches!(self.cell(at), Cell::Open(_));
        let is_cleared = self.setup.grid.positions().all(is_settled);
        self.status = match (self.cells.contains(&Cell::Exploded), is_cleared) {
            (true, _) => Status::Lost,
            (false, true) => Status::Won,
            (false, false) => Status::Playing,
        };
        if self.status.is_over() {
            self.show_mines(&field);
        }
        self.field = Some(field);
    }

    /// A flag in the flood's way is on a cell proved safe: the cell opens and the flag returns to the counter.
    fn flood(&mut self, field: &Minefield, mut pending: Vec<Position>) {
        while let Some(at) = pending.pop() {
            if field.has_mine(at) {
                self.set(at, Cell::Exploded);
            } else if !matches!(self.cell(at), Cell::Open(_)) {
                let mines = field.mines_around(at);
                self.set(at, Cell::Open(mines));
                if mines == 0 {
                    pending.extend(self.setup.grid.neighbours(at));
                }
            }
        }
    }

    fn show_mines(&mut self, field: &Minefield) {
        let unflagged_mine = if self.status == Status::Won { Cell::Flagged } else { Cell::Mine };
        for at in self.setup.grid.positions() {
            match (self.cell(at), field.has_mine(at)) {
                (Cell::Hidden, true) => self.set(at, unflagged_mine),
                (Cell::Flagged, false) => self.set(at, Cell::WrongFlag),
                _ => {}
            }
        }
    }
}
