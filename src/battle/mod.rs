//! Battles: lobbies, chronos and spectators. `docs/battles.md` gives the rules, and `docs/battle-api.md` the API.

#[cfg(feature = "web")]
pub mod api;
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
