//! Easter eggs: what sets them off, who has found them, and the collection.

#[cfg(feature = "web")]
mod api;
pub mod rules;
#[cfg(feature = "ssr")]
mod service;
#[cfg(feature = "ssr")]
pub mod store;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod ui;
