//! Finding things: the header's popover, the search page and its help.

pub mod api;
#[cfg(feature = "ssr")]
mod help;
mod rules;
mod text;
mod topic;
pub mod ui;
