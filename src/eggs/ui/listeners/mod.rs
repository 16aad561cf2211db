//! Turns the browser's events into inputs for the rules.

mod clicks;
mod hover;
mod konami;
mod scroll;

use super::hunt::Hunt;
use crate::{
    eggs::rules::Gesture,
    ui::{
        page::{elements, on_window},
        timer::Timer,
    },
};
use leptos::{ev, prelude::*};
use leptos_router::hooks::use_location;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, TouchEvent};

const GREETING_MS: u32 = 2000;
/// The visitor is in the middle of something.
const BUSY: &str = "dialog[open], [popover=auto]:popover-open, :is(input, textarea, select):focus";

pub fn listen_for_all(hunt: Hunt) {
    // The logo's clicks go on counting across the page that the first one leads to.
    clicks::listen_for_streaks(hunt);
    hunt.games.listen(move |event| hunt.detect(|gesture| matches!(gesture, Gesture::Event { name } if name == event)));
    // What an effect starts is dropped before it runs again, so these end with their page.
    let path = use_location().pathname;
    Effect::new(move || {
        path.with(|_| ());
        clicks::listen_for_sequences(hunt);
        hover::listen(hunt);
        konami::listen(hunt);
        scroll::listen(hunt);
        on_cleanup(move || hunt.narrator.dismiss());
        Timer::new().start(GREETING_MS, move || greet(hunt));
    });
}

fn greet(hunt: Hunt) {
    let Some(page) = club_page() else { return };
    let may_greet = move |page: &str| {
        club_page().as_deref() == Some(page) && !is_visitor_busy() && hunt.narrator.line.read_untracked().is_none()
    };
    if may_greet(&page) {
        hunt.narrator.greet(page.clone(), move || may_greet(&page));
    }
}

fn club_page() -> Option<String> {
    elements("[data-page]").first()?.get_attribute("data-page")
}

fn is_visitor_busy() -> bool {
    !elements(BUSY).is_empty()
}

fn spot_of(target: Option<EventTarget>) -> Option<String> {
    target?.dyn_into::<Element>().ok()?.closest("[data-spot]").ok()??.get_attribute("data-spot")
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Calls `listener` with how far a finger went, right and down, or with nothing when there were several.
fn on_touch_end(listener: impl Fn(&TouchEvent, Option<(f64, f64)>) + 'static) {
    let start = StoredValue::new(None::<(i32, i32)>);
    let position =
        |event: &TouchEvent| event.changed_touches().get(0).map(|touch| (touch.client_x(), touch.client_y()));
    on_window(ev::touchstart, move |event| start.set_value(position(&event).filter(|_| event.touches().length() == 1)));
    on_window(ev::touchend, move |event| {
        let ends = start.write_value().take().zip(position(&event));
        listener(&event, ends.map(|(from, to)| ((to.0 - from.0).into(), (to.1 - from.1).into())));
    });
}
