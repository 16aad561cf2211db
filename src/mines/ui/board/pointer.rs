//! Feeds the browser's pointer events to the `Press` state machine.

use crate::{
    mines::rules::{
        Gesture, Position,
        press::{Input, LONG_PRESS_MILLISECONDS, Pointer, Press},
    },
    ui::{page::on_window, timer::Timer},
};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, TouchEvent};

/// A finger that lands by a cell's edge may move this far without sliding off.
const SLOP_PIXELS: u32 = 4;
const POINTER_CLICK_MILLISECONDS: f64 = 100.0;
const MIDDLE_BUTTON: i16 = 1;
/// The left and right buttons, in `PointerEvent::buttons`.
const BOTH_BUTTONS: u16 = 0b11;

#[derive(Clone, Copy)]
pub struct PressTracker {
    press: RwSignal<Press>,
    down_at: StoredValue<(i32, i32)>,
    /// When a pointer last lifted, in the events' own time. A `click` just after comes from the same press.
    lifted_at: StoredValue<f64>,
    long_press: Timer,
    on_gesture: Callback<(Gesture, Position)>,
}

impl PressTracker {
    pub fn new(on_gesture: Callback<(Gesture, Position)>) -> Self {
        let tracker = Self {
            press: RwSignal::new(Press::Idle),
            down_at: StoredValue::new((0, 0)),
            lifted_at: StoredValue::new(f64::MIN),
            long_press: Timer::new(),
            on_gesture,
        };
        // The second finger of a pinch may land outside the board.
        on_window(ev::pointerdown, move |event: PointerEvent| {
            if !event.is_primary() {
                tracker.feed(Input::SecondFinger);
            }
        });
        tracker
    }

    pub fn press(self) -> Press {
        self.press.get()
    }

    pub fn feed(self, input: Input) {
        let Some(before) = self.press.try_get_untracked() else { return };
        let (after, gesture) = before.next(input);
        if after != before {
            self.press.set(after);
        }
        if let Some(gesture) = gesture {
            self.on_gesture.run(gesture);
        }
    }

    pub fn down(self, event: &PointerEvent) {
        let pointer = match event.button() {
            0 if event.pointer_type() == "mouse" => Pointer::LeftButton,
            0 => Pointer::Finger,
            MIDDLE_BUTTON => Pointer::ChordButtons,
            2 => Pointer::RightButton,
            _ => return,
        };
        if let Some(at) = target_cell(event).filter(|_| event.is_primary()) {
            self.down_at.set_value((event.client_x(), event.client_y()));
            self.feed(Input::Down(pointer, at));
            self.long_press.start(LONG_PRESS_MILLISECONDS, move || self.feed(Input::LongPress));
        }
    }

    pub fn moved(self, event: &PointerEvent) {
        // A second mouse button is reported as a move, both when it goes down and when it comes up.
        match (event.button() >= 0 && event.pointer_type() == "mouse", event.buttons(), target_cell(event)) {
            (true, BOTH_BUTTONS, Some(at)) => return self.feed(Input::Down(Pointer::ChordButtons, at)),
            (true, ..) => return self.feed(Input::Up),
            _ => {}
        }
        let (Some(Press::Down(pointer, _)), Some(down_at)) =
            (self.press.try_get_untracked(), self.down_at.try_get_value())
        else {
            return;
        };
        let (x, y) = (event.client_x(), event.client_y());
        if pointer != Pointer::Finger || x.abs_diff(down_at.0).max(y.abs_diff(down_at.1)) > SLOP_PIXELS {
            // A finger's events keep the target that it landed on, wherever it goes.
            let under = document().element_from_point(x as f32, y as f32);
            self.feed(Input::Moved(under.as_ref().and_then(position_of)));
        }
    }

    pub fn up(self, event: &PointerEvent) {
        self.lifted_at.set_value(event.time_stamp());
        self.feed(Input::Up);
    }

    /// Screen readers and voice control may click a cell with no pointer event at all.
    pub fn clicked(self, event: &MouseEvent) {
        let is_from_pointer =
            event.time_stamp() - self.lifted_at.get_value() < POINTER_CLICK_MILLISECONDS || event.detail() != 0;
        if let Some(at) = target_cell(event).filter(|_| !is_from_pointer) {
            self.on_gesture.run((Gesture::Tap, at));
        }
    }
}

pub fn prevent_autoscroll(event: MouseEvent) {
    if event.button() == MIDDLE_BUTTON {
        event.prevent_default();
    }
}

/// After a tap, browsers emulate mouse events and move the focus, which costs as much as the move itself.
pub fn prevent_emulated_mouse(event: TouchEvent) {
    if event.cancelable() {
        event.prevent_default();
    }
}

pub fn target_cell(event: &Event) -> Option<Position> {
    position_of(event.target()?.dyn_ref::<Element>()?)
}

fn position_of(cell: &Element) -> Option<Position> {
    let coordinate = |name: &str| cell.get_attribute(name)?.parse::<u8>().ok();
    Some(Position { x: coordinate("data-x")?, y: coordinate("data-y")? })
}
