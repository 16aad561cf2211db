//! The organiser's controls. The next thing to do is always the first button.

use super::{live::LiveNight, room, seating};
use crate::{
    nights::{
        api::{hide_race, pair_round, set_clock, set_night_status, take_back_round},
        rules::{Kind, NightId, Status},
        text::desk,
        ui::plan_form::plan_form,
    },
    ui::{
        dialog::{Confirm, dialog_for},
        icon::Icon,
        toast::Toasts,
    },
};
use leptos::{prelude::*, task::spawn_local};

const ADDED_MINUTES: [u32; 2] = [1, 5];

#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    Pair(u32),
    Finish,
    Reopen,
}

#[component]
pub fn Desk(live: LiveNight, race_launcher: fn(NightId) -> AnyView) -> impl IntoView {
    let is_open = live.select(|night| night.summary.status == Status::Open);
    let is_timed = move || is_open.get() && (live.round.get() > 0 || live.kind.get() == Kind::Casual);
    let progress = live.select(|night| {
        let played = night.tables.iter().filter(|table| !table.is_bye());
        match night.round {
            0 => desk::checked_in(night.players.iter().filter(|player| !player.is_dropped).count()),
            _ => desk::results_in(played.clone().filter(|table| table.is_settled()).count(), played.count()),
        }
    });
    let showing_links = RwSignal::new(None::<()>);
    view! {
        <section class="panel stack desk" aria-label=desk::desk()>
            <div class="title-row">
                <h2 class="kicker">{desk::desk()}</h2>
                <small class="muted">{progress}</small>
            </div>
            <Show when=is_timed>
                <ClockButtons live />
            </Show>
            <div class="actions">
                <NextButton live />
                <button class="button" type="button" on:click=move |_| showing_links.set(Some(()))>
                    <Icon name="screen" />
                    {desk::screen()}
                </button>
            </div>
            <More live is_open race_launcher />
        </section>
        {room::dialog(live.id, showing_links)}
    }
}

fn pair(live: LiveNight, round: u32, toasts: Toasts) {
    live.send_then(pair_round(live.id, round, None), move |paired| {
        if paired.tables.iter().any(|table| table.is_repeat) {
            toasts.inform(desk::forced_repeat());
        }
    });
}

#[component]
fn NextButton(live: LiveNight) -> impl IntoView {
    let toasts = Toasts::get();
    let step = live.select(|night| match night.summary.status {
        Status::Open if night.summary.plan.kind == Kind::Casual || night.round >= night.planned_rounds => {
            NextStep::Finish
        }
        Status::Open => NextStep::Pair(night.round + 1),
        Status::Finished | Status::Cancelled => NextStep::Reopen,
    });
    // It is never disabled: the refusal says which table is awaited.
    let is_due = live
        .select(|night| night.is_round_settled() && night.summary.status == Status::Open && !night.players.is_empty());
    let label = move || match step.get() {
        NextStep::Pair(round) => desk::pair_round(round),
        NextStep::Finish => desk::finish().to_owned(),
        NextStep::Reopen => desk::reopen().to_owned(),
    };
    let press = move |_| match step.get_untracked() {
        NextStep::Pair(round) => pair(live, round, toasts),
        NextStep::Finish => live.send(set_night_status(live.id, Status::Finished)),
        NextStep::Reopen => live.send(set_night_status(live.id, Status::Open)),
    };
    view! {
        <button class="button" class:primary=is_due type="button" on:click=press>
            {label}
        </button>
    }
}

#[component]
fn ClockButtons(live: LiveNight) -> impl IntoView {
    let clock = live.select(|night| night.clock);
    let face = move || {
        let (icon, label) = match clock.get() {
            clock if clock.is_running() => ("pause", desk::pause_clock()),
            clock if clock.has_started() => ("play", desk::resume_clock()),
            _ => ("play", desk::start_clock()),
        };
        view! {
            <Icon name=icon />
            {label}
        }
    };
    let switch = move |_| live.send(set_clock(live.id, Some(!clock.get_untracked().is_running()), None, false));
    let add = |minutes: u32| {
        let press = move |_| live.send(set_clock(live.id, None, Some(clock.get_untracked().minutes + minutes), false));
        view! {
            <button class="button" type="button" on:click=press>
                {desk::add_minutes(minutes)}
            </button>
        }
    };
    view! {
        <div class="actions">
            <button class="button" class:primary=move || !clock.get().has_started() type="button" on:click=switch>
                {face}
            </button>
            {ADDED_MINUTES.map(add)}
        </div>
    }
}

/// What is seldom needed.
#[component]
fn More(live: LiveNight, is_open: Memo<bool>, race_launcher: fn(NightId) -> AnyView) -> impl IntoView {
    let toasts = Toasts::get();
    let editing = RwSignal::new(None);
    let seating = RwSignal::new(None::<u32>);
    let on_edited = Callback::new(move |()| {
        editing.set(None);
        spawn_local(live.refresh());
    });
    let round = live.round;
    let is_past_plan = live.select(|night| night.round >= night.planned_rounds);
    let has_race = live.select(|night| night.race.is_some());
    let has_begun = live.select(|night| night.clock.has_started());
    let has_rounds = Signal::derive(move || is_open.get() && live.kind.get() != Kind::Casual);
    let is_paired = Signal::derive(move || is_open.get() && round.get() > 0);
    let goes_on = Signal::derive(move || has_rounds.get() && is_past_plan.get());
    let stops_early = Signal::derive(move || is_paired.get() && !is_past_plan.get());
    view! {
        <details class="more">
            <summary>{desk::more()}</summary>
            <div class="desk-more">
                <Action
                    when=goes_on
                    label=Signal::derive(move || desk::pair_round(round.get() + 1))
                    on_press=move || pair(live, round.get() + 1, toasts)
                />
                <Action
                    when=has_rounds
                    label=desk::pair_by_hand()
                    on_press=move || seating.set(Some(round.get() + 1))
                />
                <Action when=is_paired label=desk::swap_seats() on_press=move || seating.set(Some(round.get())) />
                <Action when=is_paired label=desk::print() on_press=|| _ = window().print() />
                <Show when=move || is_paired.get()>
                    <Confirm
                        label=desk::take_back()
                        question=desk::take_back_question()
                        warning=desk::take_back_warning()
                        on_confirm=move || live.send(take_back_round(live.id, round.get()))
                    />
                </Show>
                <Show when=move || is_open.get() && has_begun.get()>
                    <Confirm
                        label=desk::reset_clock()
                        question=desk::reset_question()
                        warning=desk::reset_warning()
                        on_confirm=move || live.send(set_clock(live.id, None, None, true))
                    />
                </Show>
                <Show when=move || is_open.get()>{race_launcher(live.id)}</Show>
                <Action when=has_race label=desk::hide_race() on_press=move || live.send(hide_race(live.id)) />
                <Action
                    when=true
                    label=desk::edit_night()
                    on_press=move || editing.set(Some(live.state.read().summary.clone()))
                />
                <Action
                    when=stops_early
                    label=desk::finish()
                    on_press=move || live.send(set_night_status(live.id, Status::Finished))
                />
                <Show when=move || is_open.get()>
                    <Confirm
                        label=desk::cancel_night()
                        question=desk::cancel_question()
                        warning=desk::cancel_warning()
                        on_confirm=move || live.send(set_night_status(live.id, Status::Cancelled))
                    />
                </Show>
            </div>
        </details>
        {dialog_for(editing, desk::edit_night(), "", move |night| plan_form(Some(night), on_edited))}
        {seating::dialog(live, seating)}
    }
}

#[component]
fn Action(
    #[prop(into)] when: Signal<bool>,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button class="button quiet" type="button" hidden=move || !when.get() on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}
