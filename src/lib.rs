//! Taverne, the website that a game club hosts for itself. `docs/architecture.md` maps the code.
//!
//! The interface is the `taverne` program and its HTTP routes; this library only serves `main.rs`
//! and the browser.

#![recursion_limit = "256"]
// Only the server build holds all of the code, so only it can tell what is unused.
#![cfg_attr(not(feature = "ssr"), allow(dead_code, unused_imports))]

mod base;
#[cfg(feature = "ssr")]
mod platform;
#[cfg(feature = "web")]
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
mod mines;
mod pages;
mod search;

#[cfg(feature = "web")]
mod app;
#[cfg(feature = "ssr")]
mod state;
#[cfg(test)]
#[cfg(feature = "ssr")]
mod tests;

#[cfg(feature = "ssr")]
#[doc(hidden)]
pub use app::commands;

/// The browser's entry point.
#[cfg(feature = "hydrate")]
#[doc(hidden)]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_lazy(app::App);
}
