use super::{Hunt, club_page, spot_of};
use crate::{
    eggs::rules::{ClickHistory, ClickStreak, NARRATOR_SPOT},
    ui::{
        page::{elements, on_window},
        timer::device_now,
    },
};
use leptos::{ev, prelude::*};

pub fn listen_for_streaks(hunt: Hunt) {
    let streak = StoredValue::new(ClickStreak::default());
    on_window(ev::click, move |event| {
        let spot = spot_of(event.target());
        let is_narrator = spot.as_deref() == Some(NARRATOR_SPOT);
        streak.write_value().click(spot, device_now());
        let hint = move || _ = is_narrator.then(|| hunt.narrator.say_hint(club_page()));
        hunt.detect_or(|gesture| streak.read_value().completes(gesture), hint);
    });
}

pub fn listen_for_sequences(hunt: Hunt) {
    let history = StoredValue::new(ClickHistory::default());
    let gestures = hunt.gestures();
    on_window(ev::click, move |event| {
        let Some(spot) = spot_of(event.target()) else { return };
        history.write_value().click(spot);
        let history = history.get_value();
        let furthest = gestures.iter().map(|gesture| history.progress(gesture)).max_by_key(|done| done.len());
        mark_pressed(furthest.unwrap_or_default());
        hunt.detect(|gesture| history.completes(gesture));
    });
}

/// Shows which steps of a sequence are right so far.
fn mark_pressed(spots: &[String]) {
    for button in elements("[data-page] [data-spot]") {
        _ = match button.get_attribute("data-spot").is_some_and(|spot| spots.contains(&spot)) {
            true => button.set_attribute("aria-pressed", "true"),
            false => button.remove_attribute("aria-pressed"),
        };
    }
}
