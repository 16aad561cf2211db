use super::{Hunt, on_touch_end};
use crate::{
    eggs::rules::{Gesture, Konami, Press, is_game_page},
    ui::page::{is_typing, on_window},
};
use leptos::{ev, prelude::*};

pub fn listen(hunt: Hunt) {
    let konami = StoredValue::new(Konami::default());
    let press = move |press: Press<'_>| {
        let is_in_game =
            untrack(|| hunt.games.is_in_play()) || is_game_page(&window().location().pathname().unwrap_or_default());
        if konami.write_value().press(if is_in_game { Press::Unrelated } else { press }) {
            hunt.detect(|gesture| *gesture == Gesture::Konami);
        }
    };
    on_window(ev::keydown, move |event| {
        // Autofill sends fields a `keydown` that has no key to read.
        let key = (!is_typing(&event)).then(|| event.key());
        press(match key.as_deref() {
            None => Press::Unrelated,
            Some(_) if event.repeat() => Press::Repeat,
            Some(key) => Press::Key(key),
        });
    });
    let pressed_at = StoredValue::new(None::<(i32, i32)>);
    on_window(ev::pointerdown, move |event| {
        pressed_at.set_value((event.pointer_type() == "mouse").then(|| (event.client_x(), event.client_y())));
    });
    on_window(ev::pointerup, move |event| {
        if let Some((x, y)) = pressed_at.get_value() {
            press(Press::of_stroke((event.client_x() - x).into(), (event.client_y() - y).into()));
        }
    });
    // A stroke of the mouse selects text, which the next one would otherwise drag away.
    on_window(ev::dragstart, move |event| _ = konami.get_value().has_begun().then(|| event.prevent_default()));
    on_touch_end(move |event, travel| {
        let touch = travel.map_or(Press::Unrelated, |(right, down)| Press::of_stroke(right, down));
        // Only these two taps are kept from the page, or they might follow a link or zoom.
        if touch == Press::Tap && konami.get_value().awaits_letters() && event.cancelable() {
            event.prevent_default();
        }
        press(touch);
    });
}
