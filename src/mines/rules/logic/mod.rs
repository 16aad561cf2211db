//! What can be deduced from the numbers: for boards that need no guess, for hints and for reviews.

mod certainties;
mod chances;
mod counting;
mod frontier;
mod proof;
mod solver;
#[cfg(test)]
mod tests;

pub use chances::{Chances, Knowledge};
pub use proof::{Proof, Reason, is_certain_mine, prove};

use super::{Position, Seed, Setup, minefield::MinePlacer};
use solver::Solver;

/// Whether logic alone clears the board that `seed` deals.
pub fn needs_no_guess(setup: Setup, seed: Seed, opening: Position) -> bool {
    Solver::new(setup).clears(MinePlacer::new(setup, opening).mines(seed), opening)
}

/// The first seed from `seed` on whose board needs no guess, so every such board is as likely as another.
///
/// A log keeps the seed found, and so still replays when the solver changes.
pub fn no_guess_seed(setup: Setup, mut seed: Seed, opening: Position) -> Seed {
    let blank = Solver::new(setup);
    let placer = MinePlacer::new(setup, opening);
    while !blank.clone().clears(placer.mines(seed), opening) {
        seed = seed.next();
    }
    seed
}
