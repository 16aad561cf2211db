//! Deduces with the cheapest rule that applies: one number, two numbers, then all of them at once.

use super::{
    certainties::{self, Rest},
    frontier::{CellIndex, Clue, MAX_CELLS},
};
use crate::mines::rules::{Cell, Position, Setup};

/// Cells are indexed in a fixed frame that holds the largest board, with a margin that spares all edge tests.
const STRIDE: usize = 32;
const TOP_LEFT: CellIndex = 3 * STRIDE + 1;

pub fn index_of(at: Position) -> CellIndex {
    TOP_LEFT + usize::from(at.y) * STRIDE + usize::from(at.x)
}

/// Cells near a cell, as eight rows of eight bits with that cell at row 3, column 3.
type Window = u64;
const CENTRE: u32 = 27;
const NEIGHBOURS: Window = 0x1c_14_1c_00_00;
/// The numbers that can share a cell with the one at the centre.
const WITHIN_TWO: Window = 0x3e_3e_36_3e_3e_00;

fn bits(mut window: Window) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (window != 0).then(|| window.trailing_zeros())?;
        window &= window - 1;
        Some(bit)
    })
}

fn beside(centre: CellIndex, bit: u32) -> CellIndex {
    (centre + bit as usize / 8 * STRIDE + bit as usize % 8 - 3 * STRIDE - 3) % MAX_CELLS
}

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Nothing,
    Mine,
    /// Or off the board.
    Safe,
    /// Open, with its number in use.
    Number,
}

#[derive(Clone)]
pub struct Solver {
    known: [Known; MAX_CELLS],
    unknown_around: [Window; MAX_CELLS],
    /// The mines among those.
    missing: [i8; MAX_CELLS],
    pub unknown: usize,
    /// `None` when the count of mines must not be used.
    pub mines_left: Option<usize>,
    /// What a cell proved safe becomes: only a solver that plays the board learns its number.
    safe: Known,
    changed: Vec<CellIndex>,
    /// Numbers that say nothing alone, and have changed since they were last paired.
    unpaired: Vec<CellIndex>,
    is_unpaired: [bool; MAX_CELLS],
}

impl Solver {
    pub fn new(Setup { grid, mines }: Setup) -> Self {
        let mut known = [Known::Safe; MAX_CELLS];
        let mut unknown_around = [0; MAX_CELLS];
        let unless = |is_at_edge, beyond: Window| if is_at_edge { !beyond } else { !0 };
        grid.positions().for_each(|at| {
            known[index_of(at)] = Known::Nothing;
            unknown_around[index_of(at)] = NEIGHBOURS
                & unless(at.x == 0, 0x04_04_04_00_00)
                & unless(at.x + 1 == grid.width, 0x10_10_10_00_00)
                & unless(at.y == 0, 0x00_00_1c_00_00)
                & unless(at.y + 1 == grid.height, 0x1c_00_00_00_00);
        });
        Self {
            known,
            unknown_around,
            missing: [0; MAX_CELLS],
            unknown: grid.area(),
            mines_left: Some(mines.into()),
            safe: Known::Safe,
            changed: Vec::new(),
            unpaired: Vec::new(),
            is_unpaired: [false; MAX_CELLS],
        }
    }

    /// Knows which cells are open, and no number yet. Flags are only the player's opinion.
    pub fn for_board(setup: Setup, cells: &[Cell], counts_mines: bool) -> Self {
        let mut solver = Self::new(setup);
        solver.mines_left = solver.mines_left.filter(|_| counts_mines);
        for (at, &cell) in setup.grid.positions().zip(cells) {
            if let Cell::Open(mines) = cell {
                solver.learn(index_of(at), false);
                solver.missing[index_of(at)] = mines as i8;
            }
        }
        solver
    }

    /// All that follows from these open numbers.
    pub fn deduced_from(&self, numbers: &[Position]) -> Self {
        let mut solver = self.clone();
        for &number in numbers {
            solver.known[index_of(number)] = Known::Number;
            solver.changed.push(index_of(number));
        }
        solver.deduce();
        solver
    }

    /// Plays a board, opening only what it has proved.
    pub fn clears(&mut self, mines: impl Iterator<Item = Position>, opening: Position) -> bool {
        mines.for_each(|mine| bits(NEIGHBOURS).for_each(|bit| self.missing[beside(index_of(mine), bit)] += 1));
        self.safe = Known::Number;
        self.changed.reserve(MAX_CELLS / 2);
        self.learn(index_of(opening), false);
        self.deduce();
        self.mines_left == Some(self.unknown)
    }

    pub fn is_safe(&self, at: Position) -> bool {
        matches!(self.known[index_of(at)], Known::Safe | Known::Number)
    }

    pub fn is_mine(&self, at: Position) -> bool {
        self.known[index_of(at)] == Known::Mine
    }

    /// Takes every open number, but only one or two at a time. That is always quick.
    pub fn with_simple_deductions(setup: Setup, cells: &[Cell]) -> Self {
        let mut solver = Self::for_board(setup, cells, true);
        for (at, _) in setup.grid.positions().zip(cells).filter(|(_, cell)| cell.is_open()) {
            solver.known[index_of(at)] = Known::Number;
            solver.note_change(index_of(at));
        }
        solver.deduce_from_few();
        solver
    }

    /// The cell must be able to be safe.
    pub fn suppose_safe(&mut self, at: Position) {
        if self.known[index_of(at)] == Known::Nothing {
            self.learn(index_of(at), false);
            self.deduce_from_few();
        }
    }

    /// The numbers that still have unknown cells around them.
    pub fn clues(&self) -> Vec<Clue> {
        let clue = |number: CellIndex| Clue {
            mines: self.missing[number] as u8,
            cells: bits(self.unknown_around[number]).map(|bit| beside(number, bit)).collect(),
        };
        (0..MAX_CELLS).filter(|&cell| self.is_clue(cell)).map(clue).collect()
    }

    fn deduce(&mut self) {
        self.deduce_from_few();
        while self.mines_left != Some(self.unknown) && self.deduce_from_all() {
            self.deduce_from_few();
        }
    }

    fn deduce_from_few(&mut self) {
        loop {
            while let Some(number) = self.changed.pop() {
                self.deduce_from_one(number);
            }
            let Some(number) = self.unpaired.pop() else { return };
            self.is_unpaired[number] = false;
            self.deduce_from_pairs(number);
        }
    }

    fn learn(&mut self, cell: CellIndex, is_mine: bool) {
        self.known[cell] = if is_mine { Known::Mine } else { self.safe };
        self.unknown -= 1;
        self.mines_left = self.mines_left.map(|left| left.saturating_sub(is_mine.into()));
        for bit in [18, 19, 20, 26, 28, 34, 35, 36] {
            let near = beside(cell, bit);
            self.unknown_around[near] &= !(1 << (2 * CENTRE - bit));
            self.missing[near] -= i8::from(is_mine);
            self.note_change(near);
        }
        self.note_change(cell);
    }

    fn note_change(&mut self, cell: CellIndex) {
        if self.is_clue(cell) {
            self.changed.push(cell);
        }
    }

    fn is_clue(&self, cell: CellIndex) -> bool {
        (self.known[cell] == Known::Number) & (self.unknown_around[cell] != 0)
    }

    fn learn_all(&mut self, centre: CellIndex, cells: Window, are_mines: bool) {
        bits(cells).for_each(|bit| self.learn(beside(centre, bit), are_mines));
    }

    fn deduce_from_one(&mut self, number: CellIndex) {
        let around = self.unknown_around[number];
        let missing = self.missing[number];
        if missing == 0 || missing == around.count_ones() as i8 {
            self.learn_all(number, around, missing != 0);
        } else if !std::mem::replace(&mut self.is_unpaired[number], true) {
            self.unpaired.push(number);
        }
    }

    /// When one number's surplus over another fills all the cells that are its own, the other's own are safe.
    fn deduce_from_pairs(&mut self, number: CellIndex) {
        let ours = self.unknown_around[number];
        for bit in bits(if ours == 0 { 0 } else { WITHIN_TWO }) {
            let other = beside(number, bit);
            if !self.is_clue(other) {
                continue;
            }
            let theirs = self.unknown_around[other].rotate_left(bit.wrapping_sub(CENTRE));
            let surplus = self.missing[other] - self.missing[number];
            let only_ours = ours & !theirs;
            let only_theirs = theirs & !ours;
            for (surplus, mines, safe) in [(surplus, only_theirs, only_ours), (-surplus, only_ours, only_theirs)] {
                if ours != theirs && surplus == mines.count_ones() as i8 {
                    self.learn_all(number, mines, true);
                    self.learn_all(number, safe, false);
                    return self.note_change(number);
                }
            }
        }
    }

    /// Gives whether it learnt anything.
    fn deduce_from_all(&mut self) -> bool {
        let Some(found) = certainties::find(&self.clues(), self.unknown, self.mines_left) else { return false };
        let before = self.unknown;
        if let Rest::All { are_mines } = found.rest {
            let is_on_frontier = |cell| found.cells.iter().any(|&(listed, _)| listed == cell);
            let rest = (0..MAX_CELLS).filter(|&cell| self.known[cell] == Known::Nothing && !is_on_frontier(cell));
            rest.collect::<Vec<_>>().into_iter().for_each(|cell| self.learn(cell, are_mines));
        }
        for (cell, is_mine) in found.cells {
            if let Some(is_mine) = is_mine {
                self.learn(cell, is_mine);
            }
        }
        self.unknown < before
    }
}
