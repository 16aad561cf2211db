use crate::{
    base::minutes_and_seconds,
    nights::{rules::Clock, text},
    ui::timer::ServerClock,
};
use leptos::prelude::*;

/// Counts down, then up through the overtime.
#[component]
pub fn ClockFace(clock: Memo<Clock>, time: ServerClock) -> impl IntoView {
    let left = Memo::new(move |_| clock.get().seconds_left(time.now()));
    let face = move || {
        let sign = if left.get() < 0 { "+" } else { "" };
        format!("{sign}{}", minutes_and_seconds(left.get().unsigned_abs() as u32))
    };
    let note = move || match clock.get() {
        clock if !clock.has_started() => text::not_started(),
        clock if !clock.is_running() => text::paused(),
        _ if left.get() <= 0 => text::overtime(),
        _ => "",
    };
    view! {
        <p class="round-clock" class:overtime=move || left.get() <= 0 role="timer" aria-label=text::clock()>
            <small>{note}</small>
            <b>{face}</b>
        </p>
    }
}
