//! Finding things: the header's popover, the search page and its help.

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "ssr")]
mod help;
mod rules;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
mod topic;
#[cfg(feature = "web")]
pub mod ui;
