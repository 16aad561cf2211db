use super::{hunt::Hunt, popup::FindPopup};
use crate::{
    eggs::{
        api,
        rules::{Gesture, Konami, Press, Streak, is_game_page},
    },
    ui::{
        page::{is_typing, on_window},
        timer::device_now,
    },
};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};

/// Watches every page inside it for eggs, and celebrates the finds.
#[component]
pub fn EggHost(children: Children) -> impl IntoView {
    let hunt = Hunt::new(api::detectors());
    provide_context(hunt);
    watch_keys(hunt);
    watch_clicks(hunt);
    // The popup comes first so that it is hydrated before any find, however late a lazy page is.
    view! {
        <FindPopup hunt />
        {children()}
    }
}

fn watch_keys(hunt: Hunt) {
    let konami = StoredValue::new(Konami::default());
    on_window(ev::keydown, move |event: KeyboardEvent| {
        // Autofill sends fields a `keydown` that has no key to read.
        let key = (!is_typing(&event)).then(|| event.key());
        let press = match key.as_deref() {
            None => Press::InField,
            Some(_) if event.repeat() => Press::Held,
            Some(key) => Press::Key(key),
        };
        let is_complete = konami.write_value().press(press);
        if is_complete && !is_game_page(&window().location().pathname().unwrap_or_default()) {
            hunt.detect(|gesture| *gesture == Gesture::Konami);
        }
    });
}

fn watch_clicks(hunt: Hunt) {
    let streak = StoredValue::new(Streak::default());
    on_window(ev::click, move |event: MouseEvent| {
        streak.write_value().click(spot_of(&event), device_now());
        hunt.detect(|gesture| streak.read_value().completes(gesture));
    });
}

fn spot_of(event: &MouseEvent) -> Option<String> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest("[data-spot]").ok()??.get_attribute("data-spot")
}
