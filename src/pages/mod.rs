//! The club's own pages.

mod text;
pub mod ui;
