use super::{Hunt, is_within, spot_of};
use crate::{
    eggs::rules::HoverState,
    ui::{
        page::on_window,
        timer::{Timer, device_now},
    },
};
use leptos::{ev, prelude::*};

pub fn listen(hunt: Hunt) {
    let pointer = HoverListener::new(hunt);
    let focus = HoverListener::new(hunt);
    let is_touching = StoredValue::new(false);
    // A finger is over an element from when it lands to when it lifts or scrolls.
    on_window(ev::pointerover, move |event| {
        is_touching.set_value(event.pointer_type() == "touch");
        pointer.move_to(spot_of(event.target()));
    });
    on_window(ev::pointerout, move |event| pointer.move_to(spot_of(event.related_target())));
    on_window(ev::contextmenu, move |event| {
        if is_touching.get_value() && pointer.wait().is_some() {
            event.prevent_default();
        }
    });
    // A click leaves the focus behind too, but not a visible one.
    on_window(ev::focusin, move |event| {
        focus.move_to(spot_of(event.target()).filter(|_| is_within(&event, ":focus-visible")))
    });
    on_window(ev::focusout, move |_| focus.move_to(None));
}

#[derive(Clone, Copy)]
struct HoverListener {
    hunt: Hunt,
    hover: StoredValue<HoverState>,
    timer: Timer,
}

impl HoverListener {
    fn new(hunt: Hunt) -> Self {
        Self { hunt, hover: StoredValue::default(), timer: Timer::new() }
    }

    fn move_to(self, spot: Option<String>) {
        self.hover.write_value().move_to(spot, device_now());
        self.check();
    }

    fn wait(self) -> Option<u32> {
        self.hunt.gestures().iter().filter_map(|gesture| self.hover.read_value().wait_for(gesture, device_now())).min()
    }

    fn check(self) {
        self.hunt.detect(|gesture| self.hover.read_value().wait_for(gesture, device_now()) == Some(0));
        match self.wait() {
            Some(wait) => self.timer.start(wait, move || self.check()),
            None => self.timer.cancel(),
        }
    }
}
