//! What an organiser seldom needs. In the optimised build its code is a bundle of its own, which keeps the page within
//! its budget.

use super::{desk::pair, live::LiveNight, seating};
use crate::{
    base::text::loading,
    nights::{
        api::{hide_race, set_clock, set_night_status, take_back_round},
        rules::{Kind, NightId, Status},
        text::desk,
        ui::plan_form::plan_form,
    },
    ui::{
        dialog::{Confirm, dialog_for},
        lazy_code::LazyCode,
        toast::Toasts,
    },
};
use leptos::{prelude::*, task::spawn_local};

type Draw = fn(LiveNight, Memo<bool>, fn(NightId) -> AnyView) -> AnyView;

#[cfg_attr(feature = "split", leptos::lazy(organising))]
async fn load_code() -> Draw {
    actions as Draw
}

#[component]
pub fn More(live: LiveNight, is_open: Memo<bool>, race_launcher: fn(NightId) -> AnyView) -> impl IntoView {
    let code = LazyCode::new(|| Box::pin(load_code()));
    let content = move || match code.get() {
        Some(draw) => untrack(|| draw(live, is_open, race_launcher)),
        None => view! { <p class="loading">{loading()}</p> }.into_any(),
    };
    view! {
        <details class="more" on:toggle=move |_| code.fetch()>
            <summary>{desk::more()}</summary>
            <div class="desk-more">{content}</div>
        </details>
    }
}

fn actions(live: LiveNight, is_open: Memo<bool>, race_launcher: fn(NightId) -> AnyView) -> AnyView {
    let toasts = Toasts::get();
    let editing = RwSignal::new(None);
    let seating = RwSignal::new(None::<u32>);
    let on_edited = Callback::new(move |()| {
        editing.set(None);
        spawn_local(live.refresh());
    });
    let round = live.round;
    let is_past_plan = live.select(|night| night.round >= night.planned_rounds);
    let has_race = live.select(|night| night.has_race);
    let has_begun = live.select(|night| night.clock.has_started());
    let has_rounds = move || is_open.get() && live.kind.get() != Kind::Casual;
    let is_paired = move || is_open.get() && round.get() > 0;
    let set_status = move |status| live.send(set_night_status(live.id, status));
    let take_back = move || live.send(take_back_round(live.id, round.get()));
    let reset = move || live.send(set_clock(live.id, Some(round.get()), None, None, true));
    let buttons = [
        plain(
            move || has_rounds() && is_past_plan.get(),
            desk::one_more_round(),
            move || pair(live, round.get() + 1, toasts),
        ),
        plain(has_rounds, desk::pair_by_hand(), move || seating.set(Some(round.get() + 1))),
        plain(is_paired, desk::swap_seats(), move || seating.set(Some(round.get()))),
        plain(is_paired, desk::print(), || _ = window().print()),
        asking(is_paired, [desk::take_back, desk::take_back_question, desk::take_back_warning], take_back),
        asking(
            move || is_open.get() && has_begun.get(),
            [desk::reset_clock, desk::reset_question, desk::reset_warning],
            reset,
        ),
        view! { <Show when=move || is_open.get()>{race_launcher(live.id)}</Show> }.into_any(),
        plain(move || has_race.get(), desk::hide_race(), move || live.send(hide_race(live.id))),
        plain(|| true, desk::edit_night(), move || editing.set(Some(live.state.read().summary.clone()))),
        asking(
            move || is_paired() && !is_past_plan.get(),
            [desk::finish, desk::finish_question, desk::finish_warning],
            move || set_status(Status::Finished),
        ),
        asking(
            move || is_open.get(),
            [desk::cancel_night, desk::cancel_question, desk::cancel_warning],
            move || set_status(Status::Cancelled),
        ),
    ];
    view! {
        {buttons}
        {dialog_for(editing, desk::edit_night(), "", move |night| plan_form(Some(night), on_edited))}
        {seating::dialog(live, seating)}
    }
    .into_any()
}

fn plain(when: impl Fn() -> bool + Send + 'static, label: &'static str, on_press: impl Fn() + 'static) -> AnyView {
    view! {
        <button class="button quiet" type="button" hidden=move || !when() on:click=move |_| on_press()>
            {label}
        </button>
    }
    .into_any()
}

fn asking(
    when: impl Fn() -> bool + Send + Sync + 'static,
    [label, question, warning]: [fn() -> &'static str; 3],
    on_confirm: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    view! {
        <Show when>
            <Confirm label=label() question=question() warning=warning() on_confirm />
        </Show>
    }
    .into_any()
}
