//! Time in the browser. A timer made here dies with the component that made it.

use crate::base::{Timestamp, text::lang};
use gloo_timers::callback::{Interval, Timeout};
use leptos::{prelude::*, reactive::send_wrapper_ext::SendOption};
use std::rc::Rc;

pub fn device_now() -> Timestamp {
    Timestamp(js_sys::Date::now() as i64)
}

/// Such as `Europe/Paris`.
pub fn device_time_zone() -> Option<String> {
    let options = js_sys::Intl::DateTimeFormat::default().resolved_options();
    js_sys::Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}

/// In the device's time zone and the page's language.
pub fn date_and_time(time: Timestamp) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    js_sys::Date::new(&(time.0 as f64).into()).to_locale_string(lang().pick("en-GB", "fr"), &style).into()
}

/// Only the browser knows its time zone.
#[component]
pub fn LocalTime(time: Timestamp) -> impl IntoView {
    let written = RwSignal::new("…".to_owned());
    Effect::new(move || written.set(date_and_time(time)));
    view! { <span>{written}</span> }
}

/// A timeout that can be started again, which cancels the pending call.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<SendOption<Timeout>>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new(SendOption::new_local(None)))
    }

    pub fn start(self, milliseconds: u32, then: impl FnOnce() + 'static) {
        self.0.try_update_value(|pending| *pending = SendOption::new_local(Some(Timeout::new(milliseconds, then))));
    }

    pub fn cancel(self) {
        self.0.try_update_value(|pending| **pending = None);
    }
}

pub fn every(milliseconds: u32, tick: impl Fn() + 'static) {
    let tick = Rc::new(tick);
    // Effects run only in the browser. This one keeps the interval until the component goes.
    Effect::new(move |_: Option<Interval>| {
        let tick = tick.clone();
        Interval::new(milliseconds, move || tick())
    });
}

/// Like [`every`], while the tab is visible.
pub fn poll(milliseconds: u32, ask: impl Fn() + 'static) {
    every(milliseconds, move || {
        if !document().hidden() {
            ask();
        }
    });
}

/// The server's time, ticking, whatever the device's own clock says.
#[derive(Clone, Copy)]
pub struct ServerClock {
    now: RwSignal<Timestamp>,
    /// The server's clock minus the device's, in milliseconds.
    offset: StoredValue<i64>,
}

impl ServerClock {
    pub fn starting_at(server_now: Timestamp) -> Self {
        let clock = Self { now: RwSignal::new(server_now), offset: StoredValue::new(0) };
        Effect::new(move || clock.set(server_now));
        every(200, move || clock.now.set(clock.exact()));
        clock
    }

    pub fn set(self, server_now: Timestamp) {
        self.offset.set_value(server_now.0 - device_now().0);
        self.now.set(server_now);
    }

    /// A reply was written between the request and now, which also shows a clock that is ahead.
    pub fn correct(self, server_then: Timestamp, asked_at: Timestamp) {
        let latest = Timestamp(server_then.0 + i64::from(device_now().millis_since(asked_at)));
        self.set(self.exact().clamp(server_then, latest));
    }

    /// A message may have waited on its way, so it can only prove that the clock is behind.
    pub fn catch_up(self, server_then: Timestamp) {
        if server_then > self.exact() {
            self.set(server_then);
        }
    }

    pub fn now(self) -> Timestamp {
        self.now.get()
    }

    /// Without waiting for a tick, which a hidden tab gets once a minute.
    pub fn exact(self) -> Timestamp {
        Timestamp(device_now().0 + self.offset.get_value())
    }
}
