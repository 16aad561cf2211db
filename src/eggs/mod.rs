//! Easter eggs: what sets them off, who has found them, the collection and the narrator.

#[cfg(feature = "web")]
mod api;
#[cfg(feature = "ssr")]
pub mod http;
pub mod rules;
#[cfg(feature = "ssr")]
pub mod service;
#[cfg(feature = "ssr")]
mod store;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod ui;

#[cfg(feature = "ssr")]
pub use store::BELONGINGS;
