//! The club's own pages, from the site file.

#[cfg(feature = "web")]
mod api;
#[cfg(feature = "ssr")]
mod markdown;
pub mod rules;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod ui;
