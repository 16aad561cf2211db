//! A game is a setup, a seed and a list of moves: everything else follows from them.

mod chrono;
mod game;
mod grid;
mod level;
mod minefield;
mod moves;
pub mod press;
#[cfg(test)]
mod tests;

pub use chrono::Chrono;
pub use game::{Game, Status};
pub use grid::{Grid, Position};
pub use level::{Level, Setup};
pub use minefield::Seed;
pub use moves::{Action, Cell, Gesture, Mode, Move};
