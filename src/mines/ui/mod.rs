//! The game's pages. They stand outside the site's shell, and load their data in the browser, so that a
//! guest's copy of each serves anyone offline.

mod ads;
mod board;
mod feedback;
mod frame;
mod game;
mod held;
mod held_table;
mod keeping;
pub mod lent;
mod pages;
mod pixel;
mod result;
mod shortcuts;
mod table;

pub use game::PlayPage;
pub use keeping::handover;
pub use pages::*;
