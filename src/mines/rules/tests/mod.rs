mod board;
mod records;
mod server_game;

use super::*;
use proptest::{
    prelude::{ProptestConfig, Strategy, any},
    test_runner::RngSeed,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1989), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn step(action: Action, x: u8, y: u8) -> Move {
    Move { action, at: Position { x, y } }
}

pub fn numbered_seed(number: u16) -> Seed {
    let mut seed = Seed::default();
    seed.0[30..].copy_from_slice(&number.to_le_bytes());
    seed
}

pub fn openings() -> impl Strategy<Value = (Setup, Seed, Position)> {
    (CUSTOM_WIDTHS, CUSTOM_HEIGHTS, any::<(u16, [u8; 32], u8, u8)>()).prop_map(
        |(width, height, (mines, seed, x, y))| {
            let grid = Grid { width, height };
            let mines = 1 + mines % (grid.area() as u16 / 3);
            (Setup { grid, mines }, Seed(seed), Position { x: x % width, y: y % height })
        },
    )
}
