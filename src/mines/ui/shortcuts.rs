use crate::ui::{dialog::is_any_dialog_open, page::on_window};
use leptos::{ev, prelude::*};

/// Calls `act` for a key pressed alone, wherever the focus is but in a dialog.
pub fn on_shortcut(key: &'static str, act: impl Fn() + 'static) {
    on_window(ev::keydown, move |event: web_sys::KeyboardEvent| {
        let is_plain = !(event.alt_key() || event.ctrl_key() || event.meta_key() || event.repeat());
        if is_plain && !is_any_dialog_open() && event.key().eq_ignore_ascii_case(key) {
            event.prevent_default();
            untrack(&act);
        }
    });
}
