//! Each cell's exact chance of being a mine, when every board that fits what is shown is as likely as another.

use super::{
    counting::{self, Boards},
    frontier::MAX_CELLS,
    solver::{Solver, index_of},
};
use crate::mines::rules::{Cell, Grid, Position, Setup};

/// What can be known of a position. Flags are only the player's opinion.
#[derive(Clone)]
pub struct Knowledge {
    grid: Grid,
    solver: Solver,
}

/// A chance is 0 or 1 only if that is certain.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    grid: Grid,
    by_cell: Vec<f64>,
}

impl Knowledge {
    pub fn of(setup: Setup, cells: &[Cell]) -> Self {
        Self { grid: setup.grid, solver: Solver::with_simple_deductions(setup, cells) }
    }

    /// By one number or two, which spares the count.
    pub fn is_plainly_safe(&self, at: Position) -> bool {
        self.solver.is_safe(at)
    }

    /// There are none for a position too tangled to count.
    pub fn chances(&self) -> Option<Chances> {
        let solver = &self.solver;
        let counted = counting::count(&solver.clues(), solver.unknown, solver.mines_left?)?;
        let mut unknown = [share_of_mines(counted.rest); MAX_CELLS];
        counted.cells.into_iter().for_each(|(cell, boards)| unknown[cell] = share_of_mines(boards));
        let chance = |at| match (solver.is_safe(at), solver.is_mine(at)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => unknown[index_of(at)],
        };
        let mut by_cell = Vec::with_capacity(self.grid.area());
        self.grid.positions().for_each(|at| by_cell.push(chance(at)));
        Some(Chances { grid: self.grid, by_cell })
    }

    /// The chance that at least one of these cells is a mine.
    pub fn risk(mut self, cells: &[Position]) -> Option<f64> {
        let mut risk = 0.0;
        for &at in cells {
            let chance = self.chances()?.at(at);
            if chance == 1.0 {
                return Some(1.0);
            }
            risk += (1.0 - risk) * chance;
            self.solver.suppose_safe(at);
        }
        Some(risk)
    }
}

fn share_of_mines([safe, mined]: Boards) -> f64 {
    if safe == 0.0 { 1.0 } else { (mined / (safe + mined)).min(1.0 - f64::EPSILON) }
}

impl Chances {
    /// An open cell has 0.
    pub fn at(&self, at: Position) -> f64 {
        self.by_cell[self.grid.index(at)]
    }
}
