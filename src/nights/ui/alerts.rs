//! Buzzes at pairings and at time, on whichever page the member is.

use crate::{
    nights::{
        api::{load_seat, page_of},
        rules::{NightId, Seat},
        text,
    },
    ui::{live_state::LiveState, notifier::Notifier, timer::Timer, toast::Toasts},
};
use leptos::{prelude::*, task::spawn_local};

const RETRY_MS: u32 = 4000;

/// It draws nothing, and is silent about what was already so when it came.
#[component]
pub fn NightAlerts(night: NightId) -> impl IntoView {
    let first = RwSignal::new(None::<Seat>);
    let (attempts, retry) = (Trigger::new(), Timer::new());
    Effect::new(move || {
        attempts.track();
        spawn_local(async move {
            match load_seat(night).await {
                Ok(seat) => drop(first.try_set(Some(seat))),
                Err(_) => retry.start(RETRY_MS, move || attempts.notify()),
            }
        });
    });
    Effect::new(move || _ = first.get().map(|first| untrack(|| follow(night, first))));
}

fn follow(night: NightId, first: Seat) {
    let live = LiveState::new(first);
    let LiveState { state, clock: time } = live;
    let poll = move || async move { _ = live.refresh(load_seat(night)).await };
    live.follow(format!("/api/nights/seat-live?night_id={night}"), poll);
    let (notifier, toasts) = (Notifier::new(), Toasts::get());

    let table = Memo::new(move |_| state.read().table);
    let on_table = move |table: &Option<(_, u32)>, _: Option<&_>, _: Option<()>| {
        let Some((_, number)) = *table else { return };
        let message = format!("{} · {}", text::round_number(state.read_untracked().round), text::table(number));
        notifier.notify(&message);
        if window().location().pathname().ok() != Some(page_of(night)) {
            toasts.offer(message, text::see_table(), move || _ = window().location().assign(&page_of(night)));
        }
    };
    Effect::watch(move || table.get(), on_table, false);

    let clock = Memo::new(move |_| state.read().clock);
    let is_time = Memo::new(move |_| clock.get().seconds_left(time.now()) <= 0);
    let on_time = move |&is_time: &bool, _: Option<&bool>, _: Option<()>| {
        if is_time {
            toasts.inform(text::time_is_up());
            notifier.notify(text::time_is_up());
        }
    };
    Effect::watch(move || is_time.get(), on_time, false);
    // A hidden tab's clock ticks once a minute, so it is woken at the deadline.
    let alarm = Timer::new();
    Effect::new(move || {
        let left = clock.get().seconds_left(time.exact()).max(0);
        alarm.start(left as u32 * 1000, move || time.set(time.exact()));
    });
}
