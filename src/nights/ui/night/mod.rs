//! The page at `/nights/:id`: a player's phone and the organiser's desk.

mod answer;
mod desk;
mod live;
mod more;
mod own_table;
mod players;
mod room;
mod round;
mod score;
mod seating;
mod standings;
mod tables;
mod tabs;
mod tie_breakers;
mod who;

use super::{NightAlerts, is_organiser, pairings, summary::phase_badge};
use crate::{
    base::{ApiError, ApiResult, text::sign_in},
    nights::{
        api::load_night,
        rules::{NightId, NightState, Phase},
        text,
    },
    ui::{
        badges::Badges,
        form::Form,
        icon::Icon,
        loaded::Loaded,
        page::{member, use_return_link},
    },
};
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::use_params_map;
use live::LiveNight;

/// `race_launcher` is the organiser's control that starts a race for the room, and `join_race` the route that joins it.
#[component]
pub fn NightPage(race_launcher: fn(NightId) -> AnyView, join_race: &'static str) -> impl IntoView {
    let params = use_params_map();
    let id = Memo::new(move |_| params.read().get("id").unwrap_or_default());
    let loaded = Resource::new(move || id.get(), load);
    let page = move |first: NightState| {
        let live = LiveNight::new(first);
        let body = if member().is_some() { for_member(live, race_launcher, join_race) } else { for_visitor(live) };
        view! {
            <div class="stack night" aria-busy=move || live.is_busy().to_string()>
                <Head live />
                {body}
            </div>
        }
    };
    view! { <Loaded from=loaded whole_page=true children=page /> }
}

async fn load(id: String) -> ApiResult<NightState> {
    load_night(id.parse().map_err(|_| ApiError::page_not_found())?).await
}

#[component]
fn Head(live: LiveNight) -> impl IntoView {
    let summary = live.select(|night| night.summary.clone());
    let title = move || summary.read().plan.title.clone();
    view! {
        <Title text=title />
        <header class="night-head">
            <div class="title-row">
                <h1>
                    <bdi>{title}</bdi>
                </h1>
                {move || phase_badge(live.phase.get())}
            </div>
            <p>{move || text::when_and_where(&summary.read())}</p>
            <p class="muted">{move || text::terms(&summary.read())}</p>
        </header>
    }
}

fn for_visitor(live: LiveNight) -> AnyView {
    let hint = match live.phase.get_untracked() {
        Phase::Cancelled => return ().into_any(),
        Phase::Over => text::sign_in_for_results(),
        Phase::Planned | Phase::UnderWay => text::sign_in_hint(),
    };
    view! {
        <div class="panel stack reading-panel">
            <p>{hint}</p>
            <div class="actions">
                <a class="button primary" href=use_return_link("/sign-in")>
                    {sign_in()}
                </a>
                <a class="button" href="/nights">
                    {text::all_nights()}
                </a>
            </div>
        </div>
    }
    .into_any()
}

fn for_member(live: LiveNight, race_launcher: fn(NightId) -> AnyView, join_race: &'static str) -> AnyView {
    let is_lost = live.follow();
    let is_playing = Memo::new(move |_| live.own.read().as_ref().is_some_and(|own| !own.is_dropped));
    // The shell follows a player's night on every page, and an organiser's only here.
    Badges::follow(Memo::new(move |_| is_playing.get().into()));
    let is_organiser = is_organiser();
    let has_race = live.select(|night| night.has_race);
    view! {
        <p class="notice" role="status" hidden=move || !is_lost.get()>
            {text::reconnecting()}
        </p>
        <Show when=move || has_race.get()>
            <Form action=join_race class="notice race-notice">
                <Icon name="mine" />
                <p>{text::race_is_on()}</p>
                <input type="hidden" name="night_id" value=live.id.to_string() />
                <button class="button primary">{text::go_to_race()}</button>
            </Form>
        </Show>
        <div class="night-columns">
            <div class="stack night-panels">
                <round::RoundPanel live />
                {is_organiser.then(|| view! { <desk::Desk live race_launcher /> })}
                <answer::OwnPart live />
            </div>
            <tabs::Tabs live />
        </div>
        {score::dialog(live)}
        <Show when=move || is_organiser && !is_playing.get()>
            <NightAlerts night=live.id />
        </Show>
        {is_organiser.then_some(move || pairings::printed(&live.state.read()))}
    }
    .into_any()
}
