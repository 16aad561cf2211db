//! Members, their names and their passwords.

#[cfg(feature = "web")]
pub mod api;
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
