//! The card catalogue: importing it, searching it and showing a card.

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "ssr")]
pub mod import;
pub mod rules;
#[cfg(feature = "ssr")]
pub mod service;
#[cfg(feature = "ssr")]
mod store;
#[cfg(feature = "ssr")]
mod stored;
#[cfg(feature = "ssr")]
pub mod sync;
#[cfg(feature = "web")]
pub mod text;
#[cfg(feature = "web")]
pub mod ui;
