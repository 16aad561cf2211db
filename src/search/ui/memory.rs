//! The last results and how far down they were scrolled, for coming back to.
//!
//! The browser cannot do this alone: the router swaps the page before it adds a history entry, so
//! the position that the browser notes is that of the next, shorter page. Only effects and handlers
//! write here, so on the server it stays empty.

use crate::search::rules::{Found, Search};
use leptos::prelude::*;
use leptos_router::location::State;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;

thread_local! {
    static LAST: RefCell<Option<Found>> = const { RefCell::new(None) };
    static SCROLLED: Cell<f64> = const { Cell::new(0.0) };
}

/// Marks a history entry as having shown results. A link makes an entry without it, and so starts at the top.
pub fn mark() -> State {
    State::new(Some(JsValue::TRUE))
}

fn is_marked() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.as_bool() == Some(true))
}

pub fn keep(found: Found) {
    LAST.set(Some(found));
    // Asked now, the position would make the browser lay the new results out in the middle of our work.
    request_animation_frame(keep_scroll);
    if !is_marked() {
        _ = window().history().and_then(|history| history.replace_state(&JsValue::TRUE, ""));
    }
}

pub fn keep_scroll() {
    SCROLLED.set(window().scroll_y().unwrap_or_default());
}

/// If the visitor is coming back to the last results, gives them, and scrolls once they are drawn.
pub fn restore(search: &Search) -> Option<Found> {
    let found = LAST.take().filter(|found| found.leads_to(search) && is_marked())?;
    let scrolled = SCROLLED.get();
    request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, scrolled));
    Some(found)
}
