//! The club's register of links. The server never fetches one.

#[cfg(feature = "web")]
pub mod api;
pub mod rules;
#[cfg(feature = "ssr")]
pub mod service;
#[cfg(feature = "ssr")]
pub mod store;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod ui;
