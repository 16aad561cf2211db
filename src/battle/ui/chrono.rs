//! A chrono, on a battle's page and in the modal alike.

use super::stopper::Stopper;
use crate::{
    base::minutes_and_seconds,
    battle::{
        api,
        rules::{BattleState, LinkSnapshot, RunStatus, StopToken},
        text,
    },
    ui::{icon::Icon, share::Qr, task::Task, timer::ServerClock},
};
use leptos::prelude::*;

/// The caller's chrono in a launched battle.
#[component]
pub fn BattleChrono(
    #[prop(into)] state: Signal<BattleState>,
    clock: ServerClock,
    task: Task,
    #[prop(into)] on_start: Callback<BattleState>,
    #[prop(into)] on_stop: Callback<()>,
) -> impl IntoView {
    let BattleState { battle_id, timer_seconds, start_by, player_view, .. } = state.get_untracked();
    let timer_seconds = timer_seconds.unwrap_or(1);
    let link = player_view.and_then(|own| own.link);
    let run = Memo::new(move |_| state.read().you().map_or(RunStatus::Ready, |you| you.run));
    let seconds = Memo::new(move |_| state.read().you().map_or(0, |you| you.seconds_at(clock.now(), timer_seconds)));
    let token = Memo::new(move |_| state.read().player_view.as_ref().and_then(|own| own.stop_token.clone()));
    let is_over = Memo::new(move |_| run.get().is_over());
    let stopper = Stopper::new(clock);
    let on_press = move || match run.get_untracked() {
        // The live update may come first, and take this component away.
        RunStatus::Ready => task.run(api::chrono_start(battle_id), move |state| _ = on_start.try_run(state)),
        _ => stopper.stop_battle(battle_id, on_stop),
    };
    let is_busy = Signal::derive(move || task.is_busy() || stopper.is_stopping_battle());
    let control = move || match is_over.get() {
        true => view! { <p class="muted">{text::waiting_for_others()}</p> }.into_any(),
        false => view! { <ChronoButton run seconds is_busy on_press /> }.into_any(),
    };
    let reminder = move || {
        let left = start_by.unwrap_or_default().seconds_since(clock.now()).max(1);
        (run.get() == RunStatus::Ready).then(|| view! { <p>{text::start_within(&text::length(left))}</p> })
    };
    view! {
        <ChronoPanel run seconds timer_seconds>
            {reminder}
            {control}
            {link.map(link_button)}
            <StopQr token />
        </ChronoPanel>
    }
}

pub fn link_button(LinkSnapshot { title, url }: LinkSnapshot) -> impl IntoView {
    view! {
        <a class="button" href=url target="_blank" rel="external noopener noreferrer nofollow">
            <bdi>{title}</bdi>
            <Icon name="external" />
        </a>
    }
}

#[component]
pub fn ChronoPanel(run: Memo<RunStatus>, seconds: Memo<u32>, timer_seconds: u32, children: Children) -> impl IntoView {
    let caption = move || match run.get() {
        RunStatus::Ready | RunStatus::Running => {
            text::time_left(&minutes_and_seconds(timer_seconds.saturating_sub(seconds.get())))
        }
        over => text::run_name(over).to_owned(),
    };
    view! {
        <section class="panel battle-chrono" class:running=move || run.get() == RunStatus::Running>
            <h2 class="kicker">{text::your_chrono()}</h2>
            <p class="battle-clock" role="timer">
                {move || minutes_and_seconds(seconds.get())}
            </p>
            <progress max=timer_seconds value=seconds aria-hidden="true"></progress>
            <p class="muted">{caption}</p>
            {children()}
        </section>
    }
}

/// One button starts and stops, so that it keeps the focus.
#[component]
pub fn ChronoButton(
    run: Memo<RunStatus>,
    seconds: Memo<u32>,
    is_busy: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    // It ignores presses during the first second, or a double tap on "start" would end the run.
    let is_just_started = Memo::new(move |_| run.get() == RunStatus::Running && seconds.get() == 0);
    let press = move |_| {
        if !is_just_started.get_untracked() {
            on_press.run(());
        }
    };
    let label = move || if run.get() == RunStatus::Ready { text::start_chrono() } else { text::stop_chrono() };
    let is_disabled = move || (is_just_started.get() || is_busy.get()).to_string();
    view! {
        <button class="button primary large" type="button" aria-disabled=is_disabled on:click=press>
            {label}
        </button>
    }
}

#[component]
pub fn StopQr(#[prop(into)] token: Signal<Option<StopToken>>) -> impl IntoView {
    move || {
        let path = format!("/stop?token={}", token.get()?.0);
        Some(view! {
            <details class="battle-stop-qr">
                <summary>{text::stop_from_phone()}</summary>
                <Qr path label=text::stop_qr() />
                <p class="muted">{text::stop_qr_hint()}</p>
            </details>
        })
    }
}
