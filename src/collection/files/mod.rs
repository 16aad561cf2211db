//! Reads and writes collections as sheets. It does no I/O, but its crates stay out of the browser's build.

pub mod export;
mod grid;
mod layout;
mod sheet;
mod sources;
mod words;

#[cfg(test)]
mod tests;

pub use sheet::{Sheet, read};
