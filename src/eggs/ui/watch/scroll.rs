use super::{Hunt, club_page, is_occupied, is_within, on_lift};
use crate::{
    eggs::rules::{Descent, Gesture, Press, Stir},
    ui::page::on_window,
};
use leptos::{ev, prelude::*};

pub fn watch(hunt: Hunt) {
    let descent = StoredValue::new(Descent::default());
    let stir = move |stir: Stir| {
        let Some(here) = club_page().filter(|_| !is_occupied()) else { return };
        if descent.write_value().stir(stir, pixels_left()) {
            hunt.detect(|gesture| matches!(gesture, Gesture::Scroll { page } if *page == here));
        }
    };
    let stir_if = move |happened: bool, kind: Stir| _ = happened.then(|| stir(kind));
    on_window(ev::scroll, move |_| stir(Stir::Scrolled));
    on_window(ev::wheel, move |event| stir_if(event.delta_y() > 0.0 && !event.ctrl_key(), Stir::Push));
    on_window(ev::mousedown, move |event| stir_if(event.button() == 1 || !is_within(&event, "body"), Stir::Grab));
    on_window(ev::keydown, move |event| {
        // Autofill sends fields a `keydown` that has no key to read.
        let key = if is_occupied() { String::new() } else { event.key() };
        let scrolls =
            matches!(key.as_str(), "ArrowDown" | "PageDown" | "End") || key == " " && !is_within(&event, "button");
        stir_if(scrolls, Stir::Push);
    });
    on_lift(move |_, travel| {
        stir_if(travel.is_some_and(|(right, down)| Press::of_stroke(right, down) == Press::Key("ArrowUp")), Stir::Push)
    });
}

fn pixels_left() -> f64 {
    let height = document().document_element().map_or(0, |root| root.scroll_height());
    let shown = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    f64::from(height) - shown - window().scroll_y().unwrap_or_default()
}
