//! Taverne, the website that a game club hosts for itself. `docs/architecture.md` maps the code.
//!
//! This is the server's crate root, and `lib.rs` is the browser's.

#![recursion_limit = "256"]

mod base;
mod platform;
mod ui;

mod accounts;
mod admin;
mod battle;
mod cards;
mod collection;
mod decks;
mod eggs;
mod entries;
mod friends;
mod links;
mod members;
mod mines;
mod nights;
mod pages;
mod search;

mod app;
mod state;
#[cfg(test)]
mod tests;

fn main() -> std::process::ExitCode {
    app::cli::run(clap::Parser::parse())
}
