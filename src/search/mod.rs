//! Finding things: the header's popover and the search page.

pub mod api;
mod text;
pub mod ui;
