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
mod friends;
mod links;
mod mines;
mod pages;
#[cfg(feature = "web")]
mod search;

#[cfg(feature = "web")]
mod app;
#[cfg(test)]
#[cfg(feature = "ssr")]
mod tests;

#[cfg(feature = "ssr")]
#[doc(hidden)]
pub use app::commands;

/// The splitter pads each module's constants, and leaves them all in the main file unless they still fit in their old
/// space. Nothing refers to these bytes, so it drops them and has room.
#[cfg(all(feature = "hydrate", feature = "split"))]
#[used]
static ROOM_FOR_PADDING: [u8; 1 << 15] = [1; 1 << 15];

/// The browser's entry point.
#[cfg(feature = "hydrate")]
#[doc(hidden)]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_lazy(app::App);
}
