//! The minesweeper, in its own Pixel Classic theme.

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "ssr")]
pub mod http;
#[cfg(feature = "web")]
pub mod paths;
pub mod rules;
#[cfg(feature = "ssr")]
pub mod service;
#[cfg(feature = "ssr")]
mod store;
#[cfg(feature = "web")]
pub mod text;
#[cfg(feature = "web")]
pub mod ui;

#[cfg(feature = "ssr")]
pub use store::BELONGINGS;
