use super::{Grid, Position, Setup};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// With the first cell revealed, decides where every mine lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    grid: Grid,
    mined: Vec<bool>,
}

impl Minefield {
    /// Spreads the mines evenly over every cell but `opening` and its neighbours.
    ///
    /// A seed must deal the same board on every platform and in every release, which the shuffles of
    /// `rand` do not promise: only the ChaCha stream is borrowed.
    pub fn deal(setup: Setup, seed: Seed, opening: Position) -> Self {
        let mut stream = ChaCha8Rng::from_seed(seed.0);
        let mut free: Vec<Position> = setup.grid.positions().filter(|at| !at.touches(opening)).collect();
        let count = free.len().min(setup.mines.into());
        Self::with_mines(setup.grid, (0..count).map(|_| draw(&mut free, &mut stream)))
    }

    pub fn with_mines(grid: Grid, mines: impl Iterator<Item = Position>) -> Self {
        let mut mined = vec![false; grid.area()];
        for at in mines {
            mined[grid.index(at)] = true;
        }
        Self { grid, mined }
    }

    pub fn has_mine(&self, at: Position) -> bool {
        self.mined[self.grid.index(at)]
    }

    pub fn mines_around(&self, at: Position) -> u8 {
        self.grid.neighbours(at).map(|near| u8::from(self.has_mine(near))).sum()
    }
}

/// Takes one cell out of `free`. The arithmetic is on 32 bits whatever the width of `usize`.
fn draw(free: &mut Vec<Position>, stream: &mut ChaCha8Rng) -> Position {
    let choices = free.len() as u32;
    // Words past the last whole multiple would favour the first cells.
    let fair_limit = u32::MAX - u32::MAX % choices;
    loop {
        let word = stream.next_u32();
        if word < fair_limit {
            return free.swap_remove((word % choices) as usize);
        }
    }
}
