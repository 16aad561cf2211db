//! The club's members as they show themselves to each other.

#[cfg(feature = "web")]
pub mod api;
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
