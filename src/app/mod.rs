//! The router, the layouts, and the use cases that span features.

mod api;
#[cfg(feature = "ssr")]
pub mod cli;
#[cfg(feature = "ssr")]
mod commands;
#[cfg(feature = "ssr")]
mod dashboard;
#[cfg(feature = "ssr")]
mod demo;
#[cfg(feature = "ssr")]
mod highlights;
#[cfg(feature = "ssr")]
pub(crate) mod membership;
#[cfg(feature = "ssr")]
pub(crate) mod room_race;
#[cfg(feature = "ssr")]
pub(crate) mod server;
#[cfg(feature = "ssr")]
mod service;
#[cfg(feature = "ssr")]
pub(crate) mod site;
mod text;
mod ui;

pub use ui::App;
