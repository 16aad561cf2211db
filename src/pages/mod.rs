//! The club's own pages, as the site file and `/admin` word them.

#[cfg(feature = "web")]
mod api;
#[cfg(feature = "ssr")]
pub mod markdown;
pub mod rules;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod ui;
