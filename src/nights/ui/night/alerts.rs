use super::live::LiveNight;
use crate::{
    nights::text,
    ui::{notifier::Notifier, timer::Timer, toast::Toasts},
};
use leptos::prelude::*;

/// Not for what was already so when the page opened.
pub fn buzz_at_pairings_and_time(live: LiveNight) {
    let toasts = Toasts::get();
    let notifier = StoredValue::new(None::<Notifier>);
    // It listens to the window, which only the browser has.
    Effect::new(move || notifier.set_value(Some(untrack(Notifier::new))));
    let notify = move |message: &str| _ = notifier.get_value().map(|notifier| notifier.notify(message));

    let seat =
        Memo::new(move |_| live.own_table.read().as_ref().map(|table| (table.table_id, table.round, table.number)));
    let on_seat = move |seat: &Option<_>, _: Option<&_>, _: Option<()>| {
        if let Some((_, round, number)) = *seat {
            notify(&format!("{} · {}", text::round_number(round), text::table(number)));
        }
    };
    Effect::watch(move || seat.get(), on_seat, false);

    // A timer of its own, as the ticking clock all but stops in a hidden tab.
    let timer = Timer::new();
    let clock = live.select(|night| night.clock);
    Effect::new(move || {
        timer.cancel();
        let left = clock.get().seconds_left(live.time.exact());
        if clock.get().is_running() && left > 0 {
            timer.start(left as u32 * 1000, move || {
                toasts.inform(text::time_is_up());
                notify(text::time_is_up());
            });
        }
    });
}
