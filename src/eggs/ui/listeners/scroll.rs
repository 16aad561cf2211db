use super::{Hunt, club_page, is_visitor_busy, is_within, on_touch_end};
use crate::{
    eggs::rules::{Gesture, Press, ScrollInput, ScrollState},
    ui::page::on_window,
};
use leptos::{ev, prelude::*};

pub fn listen(hunt: Hunt) {
    let state = StoredValue::new(ScrollState::default());
    let record = move |input: ScrollInput| {
        let Some(here) = club_page().filter(|_| !is_visitor_busy()) else { return };
        if state.write_value().record(input, pixels_left()) {
            hunt.detect(|gesture| matches!(gesture, Gesture::Scroll { page } if *page == here));
        }
    };
    let record_if = move |happened: bool, kind: ScrollInput| _ = happened.then(|| record(kind));
    on_window(ev::scroll, move |_| record(ScrollInput::Scrolled));
    on_window(ev::wheel, move |event| record_if(event.delta_y() > 0.0 && !event.ctrl_key(), ScrollInput::Down));
    on_window(ev::mousedown, move |event| {
        record_if(event.button() == 1 || !is_within(&event, "body"), ScrollInput::ScrollbarPress)
    });
    on_window(ev::keydown, move |event| {
        // Autofill sends fields a `keydown` that has no key to read.
        let key = if is_visitor_busy() { String::new() } else { event.key() };
        let scrolls =
            matches!(key.as_str(), "ArrowDown" | "PageDown" | "End") || key == " " && !is_within(&event, "button");
        record_if(scrolls, ScrollInput::Down);
    });
    on_touch_end(move |_, travel| {
        let swipe = travel.map(|(right, down)| Press::of_stroke(right, down));
        record_if(swipe == Some(Press::Key("ArrowUp")), ScrollInput::Down);
    });
}

fn pixels_left() -> f64 {
    let height = document().document_element().map_or(0, |root| root.scroll_height());
    let shown = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    f64::from(height) - shown - window().scroll_y().unwrap_or_default()
}
