//! The projector's page, at `/nights/screen`. It has no control: it follows the night by itself.

mod slides;

use super::clock::ClockFace;
use crate::{
    nights::{
        api::{check_in_page, load_screen},
        rules::{Kind, Phase, ScreenState},
        text,
    },
    ui::{
        games::Games, live_state::LiveState, loaded::Loaded, page::use_query, share::Qr, timer::ServerClock,
        wake_lock::keep_screen_awake,
    },
};
use leptos::prelude::*;
use leptos_meta::{Meta, Title};
use slides::Slides;

#[derive(Default, PartialEq, serde::Deserialize)]
struct ScreenQuery {
    token: String,
}

/// `race_screen` shows a race, given its token.
#[component]
pub fn ScreenPage(race_screen: fn(String) -> AnyView) -> impl IntoView {
    let token = StoredValue::new(use_query::<ScreenQuery>().read_untracked().token.clone());
    let loaded = Resource::new(move || token.get_value(), load_screen);
    keep_screen_awake();
    Games::get().set_in_play(Memo::new(|_| true));
    let screen = move |first: ScreenState| {
        let title = first.night.summary.plan.title.clone();
        let live = LiveState::new(first);
        let LiveState { state, clock: time } = live;
        let poll = move || async move {
            // The link has been renewed, which the page then says.
            if live.refresh(load_screen(token.get_value())).await.is_err_and(|error| error.status == 404) {
                loaded.refetch();
            }
        };
        let is_lost = live.follow(format!("/api/nights/screen-live?token={}", token.get_value()), poll);
        let race = Memo::new(move |_| state.read().race_token.clone().map(|token| token.0));
        view! {
            <Title text=title />
            {move || race.get().map_or_else(|| view! { <Board state time /> }.into_any(), race_screen)}
            <p class="notice screen-offline" role="status" hidden=move || !is_lost.get()>
                {text::reconnecting()}
            </p>
        }
    };
    view! {
        <Meta name="robots" content="noindex" />
        <main class="night-screen">
            <Loaded from=loaded whole_page=true children=screen />
        </main>
    }
}

#[component]
fn Board(state: RwSignal<ScreenState>, time: ServerClock) -> impl IntoView {
    let summary = Memo::new(move |_| state.read().night.summary.clone());
    let clock = Memo::new(move |_| state.read().night.clock);
    let code = Memo::new(move |_| state.read().join_code.clone());
    let round = Memo::new(move |_| state.with(|state| (state.night.round, state.night.planned_rounds)));
    let is_on = Memo::new(move |_| matches!(summary.read().phase, Phase::Planned | Phase::UnderWay));
    let has_clock = move || {
        let is_timed = round.get().0 > 0 || clock.get().has_started() && summary.read().plan.kind == Kind::Casual;
        is_on.get() && is_timed
    };
    let subtitle = move || match (round.get(), summary.get()) {
        (_, night) if !is_on.get() => text::phase(night.phase).unwrap_or_default().to_owned(),
        ((0, _), night) => text::kind_and_format(&night.plan),
        ((round, rounds), _) => text::round_of(round, rounds),
    };
    view! {
        <div class="screen-board">
            <header>
                <div>
                    <h1>{move || summary.read().plan.title.clone()}</h1>
                    <p>{subtitle}</p>
                </div>
                <Show when=has_clock>
                    <ClockFace clock time />
                </Show>
            </header>
            <Slides state time />
            <Show when=move || is_on.get()>
                <section class="screen-code" class:large=move || round.get().0 == 0 aria-label=text::scan_to_check_in()>
                    <p>{text::scan_to_check_in()}</p>
                    <Qr path=Signal::derive(move || check_in_page(&code.get())) label=text::check_in_qr() />
                    <b>{move || code.get().0}</b>
                </section>
            </Show>
        </div>
    }
}
