//! Club nights: who comes, pairings, results, the room's screen and seasons. `docs/nights.md` gives the rules.

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "ssr")]
mod files;
#[cfg(feature = "ssr")]
pub mod http;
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
