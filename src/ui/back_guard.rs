//! Catches one press of the browser's back button. The next one always leaves.

use super::page::{self, on_window, use_here};
use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, JsValue};

const MARK: &str = "back-guard";

/// While armed, the page has a second history entry, and going back only drops that one.
#[derive(Clone, Copy)]
pub struct BackGuard {
    /// The page's address, while it is on its second entry.
    armed_at: StoredValue<Option<String>>,
}

impl BackGuard {
    /// `catch` gives whether it did anything. If not, the visitor goes back as they meant to.
    pub fn new(catch: impl Fn() -> bool + 'static) -> Self {
        let guard = Self { armed_at: StoredValue::new(None) };
        let note_entry = move || guard.armed_at.set_value(page::address().filter(|_| is_on_second_entry()));
        Effect::new(note_entry);
        // The router moves on before the address does, so `note_entry` would still see this page.
        let route = use_here();
        Effect::new(move || {
            let route = route.get();
            guard.armed_at.update_value(|address| _ = address.take_if(|address| !address.ends_with(&route)));
        });
        on_window(ev::popstate, move |_| {
            let was_armed_here = guard.armed_at.get_value().is_some_and(|address| Some(address) == page::address());
            note_entry();
            if was_armed_here && !is_on_second_entry() && !catch() {
                _ = window().history().and_then(|history| history.back());
            }
        });
        guard
    }

    /// Until the page has had a gesture, the browser may skip the entry.
    pub fn arm(self) {
        if !is_on_second_entry() {
            _ = window().history().and_then(|history| history.push_state(&MARK.into(), ""));
        }
        self.armed_at.set_value(page::address());
    }

    /// A new entry makes the browser fetch and draw the tab's icon again, which would delay the frame.
    pub fn arm_after_frame(self) {
        request_animation_frame(move || {
            if !self.armed_at.is_disposed() {
                self.arm();
            }
        });
    }
}

/// Goes back to the first history entry of this address, so that the next back leaves it for good.
/// Only browsers with the Navigation API can tell where that is.
pub fn rewind() -> Option<()> {
    let field = |of: &JsValue, name: &str| js_sys::Reflect::get(of, &name.into()).ok();
    let navigation = field(&window(), "navigation")?;
    let entries = field(&navigation, "entries")?.dyn_into::<js_sys::Function>().ok()?.call0(&navigation).ok()?;
    let is_here = |entry: JsValue| field(&entry, "url").and_then(|url| url.as_string()) == page::address();
    let first = js_sys::Array::from(&entries).iter().position(is_here)? as i32;
    let current = field(&field(&navigation, "currentEntry")?, "index")?.as_f64()? as i32;
    (first < current).then(|| _ = window().history().and_then(|history| history.go_with_delta(first - current)))
}

fn is_on_second_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == MARK)
}
