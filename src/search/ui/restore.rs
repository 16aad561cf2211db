//! The last results and how far down they were scrolled, for coming back to.
//!
//! The browser cannot do this alone: the router swaps the page before it adds a history entry, so
//! the position that the browser notes is that of the next, shorter page. Only effects and handlers
//! write here, so on the server it stays empty.

use crate::search::rules::{LoadedPages, Search};
use leptos::prelude::*;
use leptos_router::location::State;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;

thread_local! {
    static LAST: RefCell<Option<LoadedPages>> = const { RefCell::new(None) };
    static SCROLLED: Cell<f64> = const { Cell::new(0.0) };
}

/// Marks a history entry as having shown results. A link makes an entry without it, and so starts at the top.
pub fn mark() -> State {
    State::new(Some(JsValue::TRUE))
}

fn is_marked() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.as_bool() == Some(true))
}

pub fn remember(loaded: LoadedPages) {
    LAST.set(Some(loaded));
    // Reading the position now would force a layout in the middle of the update.
    request_animation_frame(remember_scroll);
    if !is_marked() {
        _ = window().history().and_then(|history| history.replace_state(&JsValue::TRUE, ""));
    }
}

pub fn remember_scroll() {
    SCROLLED.set(window().scroll_y().unwrap_or_default());
}

/// If the visitor is coming back to the last results, gives them, and scrolls once they are drawn.
pub fn recall(search: &Search) -> Option<LoadedPages> {
    let loaded = LAST.take().filter(|loaded| loaded.is_start_of(search) && is_marked())?;
    let scrolled = SCROLLED.get();
    request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, scrolled));
    Some(loaded)
}
