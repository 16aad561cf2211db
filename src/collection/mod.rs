//! The cards that a member owns, and what any list of their cards needs: decks build on it.

#[cfg(feature = "web")]
mod api;
pub mod rules;
#[cfg(feature = "ssr")]
pub mod service;
#[cfg(feature = "ssr")]
pub mod store;
#[cfg(feature = "web")]
pub mod text;
#[cfg(feature = "web")]
pub mod ui;
