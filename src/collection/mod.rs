//! The cards that a member owns and lends, and what any list of their cards needs: decks build on it.

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "ssr")]
pub mod files;
#[cfg(feature = "ssr")]
pub mod http;
pub mod rules;
#[cfg(feature = "ssr")]
pub mod service;
#[cfg(feature = "ssr")]
pub mod store;
#[cfg(feature = "web")]
pub mod text;
#[cfg(feature = "web")]
pub mod ui;
