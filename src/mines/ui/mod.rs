//! The game's pages. They stand outside the site's shell, and each brings its own `<main>`.

mod board;
mod game;
mod home;
mod how_to;
mod logo;
mod pointer;
mod session;
mod toolbar;

pub use game::MinesGameRoute;
pub use home::MinesHomeRoute;
pub use how_to::MinesHowToRoute;

const HOME: &str = "/minesweeper";
const PLAY: &str = "/minesweeper/play";
const HOW_TO_PLAY: &str = "/minesweeper/how-to-play";
