//! Finds a safe cell whose proof is short enough to explain.

use super::solver::Solver;
use crate::mines::rules::{Cell, Grid, Position, Setup};

/// How many safe cells are compared to find the shortest proof.
const CELLS_COMPARED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub cell: Position,
    /// They suffice, and each is needed.
    pub numbers: Vec<Position>,
    /// The cells where the reason puts mines: in each of them, or for `Shared` in some.
    pub suspects: Vec<Position>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The mines of this number, beside the cell, are all pinned down.
    Satisfied {
        number: u8,
    },
    /// `other` forces all the mines of `number` into the cells that they share.
    Shared {
        number: u8,
        other: u8,
    },
    Combined,
    /// It takes the count of the board's mines too.
    Counted {
        mines: u16,
    },
}

/// Among proofs as short, the one closest to `near`.
pub fn prove(setup: Setup, cells: &[Cell], near: Position) -> Option<Proof> {
    let grid = setup.grid;
    let is_open = |at| cells[grid.index(at)].is_open();
    let (open, mut hidden): (Vec<_>, Vec<_>) = grid.positions().partition(|&at| is_open(at));
    let numbers: Vec<_> = open.into_iter().filter(|&at| !grid.neighbours(at).all(is_open)).collect();
    hidden.sort_by_key(|at| at.distance(near));

    [false, true].into_iter().find_map(|counts_mines| {
        let solver = Solver::for_board(setup, cells, counts_mines);
        let deduced = solver.deduced_from(&numbers);
        let safe: Vec<_> = hidden.iter().copied().filter(|&at| deduced.is_safe(at)).collect();
        let (cell, numbers) = [2, 4, u8::MAX].into_iter().find_map(|reach| {
            let proofs = safe.iter().filter_map(|&cell| Some((cell, fewest_numbers(&solver, &numbers, cell, reach)?)));
            proofs.take(if counts_mines { 1 } else { CELLS_COMPARED }).min_by_key(|(_, numbers)| numbers.len())
        })?;
        let (reason, suspects) = match counts_mines {
            true => (Reason::Counted { mines: setup.mines }, Vec::new()),
            false => explain(grid, cells, &solver.deduced_from(&numbers), cell, &numbers),
        };
        Some(Proof { cell, numbers, suspects, reason })
    })
}

pub fn is_certain_mine(setup: Setup, cells: &[Cell], at: Position) -> bool {
    let numbers: Vec<_> = setup.grid.positions().filter(|&at| cells[setup.grid.index(at)].is_open()).collect();
    Solver::for_board(setup, cells, true).deduced_from(&numbers).is_mine(at)
}

/// Starts from the numbers within `reach`, and drops each that can be spared, the farthest first.
fn fewest_numbers(solver: &Solver, numbers: &[Position], cell: Position, reach: u8) -> Option<Vec<Position>> {
    let mut kept: Vec<_> = numbers.iter().copied().filter(|number| number.distance(cell) <= reach).collect();
    kept.sort_by_key(|number| number.distance(cell));
    solver.deduced_from(&kept).is_safe(cell).then_some(())?;
    for index in (0..kept.len()).rev() {
        let dropped = kept.remove(index);
        if !solver.deduced_from(&kept).is_safe(cell) {
            kept.insert(index, dropped);
        }
    }
    Some(kept)
}

fn explain(
    grid: Grid,
    cells: &[Cell],
    solver: &Solver,
    cell: Position,
    numbers: &[Position],
) -> (Reason, Vec<Position>) {
    let value = |at| if let Cell::Open(mines) = cells[grid.index(at)] { mines } else { 0 };
    for &beside in numbers.iter().filter(|number| number.touches(cell)) {
        let mines: Vec<_> = grid.neighbours(beside).filter(|&near| solver.is_mine(near)).collect();
        if mines.len() == usize::from(value(beside)) {
            return (Reason::Satisfied { number: value(beside) }, mines);
        }
    }
    match *numbers {
        [beside, other] => {
            let shared = grid.neighbours(beside).filter(|&at| at.touches(other) && !cells[grid.index(at)].is_open());
            (Reason::Shared { number: value(beside), other: value(other) }, shared.collect())
        }
        _ => (Reason::Combined, Vec::new()),
    }
}
