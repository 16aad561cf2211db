//! The minesweeper, in its own Pixel Classic theme.

pub mod rules;
#[cfg(feature = "web")]
pub mod text;
#[cfg(feature = "web")]
pub mod ui;
