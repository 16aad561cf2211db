//! Members, their names and their passwords.

pub mod rules;
#[cfg(feature = "ssr")]
pub mod service;
#[cfg(feature = "ssr")]
mod store;
#[cfg(feature = "web")]
pub mod text;

#[cfg(feature = "ssr")]
pub use store::BELONGINGS;
