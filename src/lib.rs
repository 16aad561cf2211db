//! The browser's crate root. With no Cargo feature it holds the rules alone.
//!
//! The server compiles the same modules from `main.rs`, which is quicker than linking them as a library.

#![cfg(not(feature = "ssr"))]
#![recursion_limit = "256"]
// Only the server holds all of the code, so only it can tell what is unused.
#![allow(dead_code, unused_imports)]

mod base;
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
mod members;
mod mines;
mod nights;
mod pages;
mod search;

#[cfg(feature = "web")]
mod app;

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_lazy(app::App);
}
