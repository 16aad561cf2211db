//! A battle under way.

use super::{live::Live, lobby::VictoryRule, standings::Standings};
use crate::{
    base::{self, minutes_and_seconds},
    battle::{api, rules::Run, text},
    ui::{dialog::Dialog, icon::Icon},
};
use leptos::prelude::*;

#[component]
pub fn Arena(live: Live) -> impl IntoView {
    let is_player = live.part(|state| state.insider.is_some());
    let is_host = live.is_host();
    view! {
        <div class="battle-columns">
            {move || is_player.get().then(|| view! { <Chrono live /> })}
            <div class="stack">
                <Standings live />
                <VictoryRule live />
                {move || is_host.get().then(|| view! { <EndButton live /> })}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Chrono(live: Live) -> impl IntoView {
    let run = live.part(|state| state.you().map_or(Run::Ready, |you| you.run));
    let (timer_seconds, start_by) =
        live.state.with_untracked(|state| (state.timer_seconds.unwrap_or(1), state.start_by.unwrap_or_default()));
    let seconds = Memo::new(move |_| {
        let now = live.clock.now();
        live.state.with(|state| state.you().map_or(0, |you| you.seconds_at(now, timer_seconds)))
    });
    let caption = Memo::new(move |_| match run.get() {
        Run::Ready => text::start_within(&text::length(start_by.seconds_since(live.clock.now()))),
        Run::Running => text::time_left(&minutes_and_seconds(timer_seconds.saturating_sub(seconds.get()))),
        over => text::run_name(over).to_owned(),
    });
    let is_over = Memo::new(move |_| run.get().is_over());
    let is_running = move || run.get() == Run::Running;
    let control = move || {
        if is_over.get() {
            view! { <p class="muted">{text::waiting_for_others()}</p> }.into_any()
        } else {
            view! { <ChronoButton live run seconds /> }.into_any()
        }
    };
    view! {
        <section class="panel battle-chrono" class:running=is_running>
            <h2 class="kicker">{text::your_chrono()}</h2>
            <p class="battle-face" role="timer">{move || minutes_and_seconds(seconds.get())}</p>
            <progress max=timer_seconds value=move || seconds.get() aria-hidden="true"></progress>
            <p>{move || caption.get()}</p>
            {control}
        </section>
    }
    .into_any()
}

/// One button starts and stops, so that it keeps the focus.
#[component]
fn ChronoButton(live: Live, run: Memo<Run>, seconds: Memo<u32>) -> impl IntoView {
    // It rests during the first second, or a double tap on "start" would end the run.
    let is_resting = Memo::new(move |_| run.get() == Run::Running && seconds.get() == 0);
    let press = move |_: web_sys::MouseEvent| {
        if run.get_untracked() == Run::Ready {
            live.send(api::chrono_start(live.id));
        } else if !is_resting.get_untracked() {
            live.send(api::chrono_stop(live.id));
        }
    };
    let label = move || if run.get() == Run::Ready { text::start_chrono() } else { text::stop_chrono() };
    let is_disabled = move || (is_resting.get() || live.task.is_busy()).to_string();
    view! {
        <button class="button primary large" type="button" aria-disabled=is_disabled on:click=press>{label}</button>
    }
}

#[component]
fn EndButton(live: Live) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let dismiss = Callback::new(move |()| is_asking.set(false));
    let end = move |_: web_sys::MouseEvent| {
        is_asking.set(false);
        live.send(api::battle_end(live.id));
    };
    view! {
        <div class="actions">
            <button class="button quiet" type="button" on:click=move |_| is_asking.set(true)>
                <Icon name="flag" />
                {text::end_battle()}
            </button>
        </div>
        <Dialog is_open=is_asking on_close=dismiss label=text::end_question()>
            <div class="stack">
                <h2>{text::end_question()}</h2>
                <p>{text::end_warning()}</p>
                <div class="actions">
                    <button class="button" type="button" on:click=move |_| is_asking.set(false)>
                        {base::text::cancel()}
                    </button>
                    <button class="button danger" type="button" on:click=end>{text::end_now()}</button>
                </div>
            </div>
        </Dialog>
    }
    .into_any()
}
