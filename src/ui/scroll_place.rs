//! Back returns to the place that was left. The browser cannot do it alone: by the time that a page's data has come
//! and the page is long enough, it has given up.

use super::page::{address, on_window};
use leptos::{ev, prelude::*};
use std::cell::{Cell, RefCell};

const MOST_PAGES: usize = 20;

thread_local! {
    /// Addresses and how far down they were, the latest last.
    static PLACES: RefCell<Vec<(String, f64)>> = const { RefCell::new(Vec::new()) };
    /// From a step back until the visitor's next move. On the server it is never set.
    static RETURNING_TO: Cell<Option<f64>> = const { Cell::new(None) };
}

/// Call it before making the router, so that it hears of a click before the page is swapped.
pub fn remember() {
    on_window(ev::click, |_| note_place());
    on_window(ev::keydown, |event| if event.key() == "Enter" { note_place() } else { RETURNING_TO.set(None) });
    on_window(ev::pointerdown, |_| RETURNING_TO.set(None));
    on_window(ev::wheel, |_| RETURNING_TO.set(None));
    on_window(ev::popstate, |_| {
        let here = address().unwrap_or_default();
        RETURNING_TO.set(PLACES.with_borrow(|places| Some(places.iter().find(|place| place.0 == here)?.1)));
    });
}

/// For when loaded data is about to be drawn.
pub fn restore() {
    if let Some(scrolled) = RETURNING_TO.get() {
        request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, scrolled));
    }
}

fn note_place() {
    RETURNING_TO.set(None);
    let here = address().unwrap_or_default();
    PLACES.with_borrow_mut(|places| {
        places.retain(|place| place.0 != here);
        places.push((here, window().scroll_y().unwrap_or_default()));
        places.drain(..places.len().saturating_sub(MOST_PAGES));
    });
}
