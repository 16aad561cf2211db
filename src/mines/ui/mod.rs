//! The game's pages. They stand outside the site's shell, and load their data in the browser, so that a
//! guest's copy of each serves anyone offline.

mod ads;
mod board;
pub mod embed;
mod feedback;
mod frame;
mod game;
mod pages;
mod panel;
mod pixel;
mod practice;
mod remote_game;
mod remote_panel;
mod result;
mod review;
mod shortcuts;
mod storage;

pub use game::PlayPage;
pub use pages::*;
pub use practice::PracticePage;
pub use review::ReviewPage;
pub use storage::guest_progress;
