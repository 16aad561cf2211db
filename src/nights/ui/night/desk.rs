//! The organiser's controls. The next thing to do is always the first button.

use super::{live::LiveNight, more::More, room};
use crate::{
    base::text::lang,
    nights::{
        api::{pair_round, set_clock, set_night_status},
        rules::{Kind, NightId, Phase, Status},
        text::desk,
    },
    ui::{dialog::Confirm, icon::Icon, toast::Toasts},
};
use leptos::prelude::*;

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

pub fn pair(live: LiveNight, round: u32, toasts: Toasts) {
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
    let press = move || match step.get_untracked() {
        NextStep::Pair(round) => pair(live, round, toasts),
        NextStep::Finish => live.send(set_night_status(live.id, Status::Finished)),
        NextStep::Reopen => live.send(set_night_status(live.id, Status::Open)),
    };
    // Weekly nights look alike, and the wrong one is easily opened.
    let is_early = Memo::new(move |_| live.phase.get() == Phase::Planned);
    let warning = live.select(|night| desk::early_warning(&night.summary.starts.in_words(lang())));
    move || match (is_early.get(), live.kind.get()) {
        (true, Kind::Casual) => ().into_any(),
        (true, _) => {
            view! { <Confirm label=desk::start_early() question=desk::early_question() warning on_confirm=press /> }
                .into_any()
        }
        (false, _) => view! {
            <button class="button" class:primary=is_due type="button" on:click=move |_| press()>
                {label}
            </button>
        }
        .into_any(),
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
    let change = move |is_running, minutes| {
        live.send(set_clock(live.id, Some(live.round.get_untracked()), is_running, minutes, false));
    };
    let switch = move |_| change(Some(!clock.get_untracked().is_running()), None);
    let add = |minutes: u32| {
        let press = move |_| change(None, Some(clock.get_untracked().minutes + minutes));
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
