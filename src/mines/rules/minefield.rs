use super::{Grid, Position, Setup};
use crate::base::hex;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

/// With the first cell revealed, decides where every mine lies. It is stored in hexadecimal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// Seeds give unrelated boards, however close they are.
    pub fn next(mut self) -> Self {
        for byte in &mut self.0 {
            *byte = byte.wrapping_add(1);
            if *byte != 0 {
                break;
            }
        }
        self
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        hex(&seed.0)
    }
}

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
        let bytes: Option<Vec<u8>> = (0..hex.len()).step_by(2).map(byte).collect();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or("a seed is 64 hexadecimal digits")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    grid: Grid,
    mined: Vec<bool>,
    numbers: Vec<u8>,
}

/// Deals any number of boards around one opening.
pub struct MinePlacer {
    mines: usize,
    allowed: Vec<Position>,
}

impl MinePlacer {
    pub fn new(setup: Setup, opening: Position) -> Self {
        let mut allowed = Vec::with_capacity(setup.grid.area());
        setup.grid.positions().filter(|at| !at.touches(opening)).for_each(|at| allowed.push(at));
        Self { mines: allowed.len().min(setup.mines.into()), allowed }
    }

    /// Spreads the mines evenly over every cell but the opening and its neighbours.
    ///
    /// A seed must deal the same board on every platform and in every release, which the shuffles of
    /// `rand` do not promise: only the ChaCha stream is borrowed.
    pub fn mines(&self, seed: Seed) -> impl Iterator<Item = Position> {
        let mut stream = ChaCha8Rng::from_seed(seed.0);
        let mut free = self.allowed.clone();
        (0..self.mines).map(move |_| draw(&mut free, &mut stream))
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

impl Minefield {
    pub fn deal(setup: Setup, seed: Seed, opening: Position) -> Self {
        Self::with_mines(setup.grid, MinePlacer::new(setup, opening).mines(seed))
    }

    pub fn with_mines(grid: Grid, mines: impl Iterator<Item = Position>) -> Self {
        let mut mined = vec![false; grid.area()];
        let mut numbers = vec![0; grid.area()];
        for at in mines {
            mined[grid.index(at)] = true;
            grid.neighbours(at).for_each(|near| numbers[grid.index(near)] += 1);
        }
        Self { grid, mined, numbers }
    }

    pub fn has_mine(&self, at: Position) -> bool {
        self.mined[self.grid.index(at)]
    }

    pub fn mines_around(&self, at: Position) -> u8 {
        self.numbers[self.grid.index(at)]
    }

    /// The fewest clicks that clear the board without flags, which players call its 3BV: one in each empty
    /// area, and one on each number that borders none.
    pub fn needed_clicks(&self) -> Vec<Position> {
        let grid = self.grid;
        let mut clicks = Vec::new();
        let mut is_done = self.mined.clone();
        let (empty, numbered): (Vec<_>, Vec<_>) = grid.positions().partition(|&at| self.mines_around(at) == 0);
        for click in empty.into_iter().chain(numbered) {
            clicks.extend((!is_done[grid.index(click)]).then_some(click));
            let mut pending = vec![click];
            while let Some(at) = pending.pop() {
                if !std::mem::replace(&mut is_done[grid.index(at)], true) && self.mines_around(at) == 0 {
                    pending.extend(grid.neighbours(at));
                }
            }
        }
        clicks
    }
}
