//! `/battles/replay`: the review of each racer's game, once the race is over.

use crate::{
    base::ApiResult,
    battle::{
        api,
        rules::{BattleError, BattleId, BattleState, Participant, RaceReplay},
        text,
    },
    mines::ui::embed::{EmbeddedScreen, Zoom, review_of},
    ui::{loaded::Loaded, page::use_query_of},
};
use leptos::{html, prelude::*};
use leptos_meta::Title;

#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
struct ReplayQuery {
    battle_id: BattleId,
    seat: Option<usize>,
}

#[component]
pub fn ReplayPage() -> impl IntoView {
    let query = use_query_of::<ReplayQuery>(api::REPLAY_PAGE);
    let race = Resource::new(move || query.get(), load);
    let show = |(state, replay)| view! { <ReplayScreen state replay /> };
    view! { <Loaded from=race whole_page=true children=show /> }
}

async fn load(query: Option<ReplayQuery>) -> ApiResult<(BattleState, Option<RaceReplay>)> {
    let query = query.ok_or(BattleError::NotFound)?;
    let state = api::battle_view(query.battle_id).await?.state;
    let seat = state.seated_at(query.seat).map_or(1, |racer| racer.seat);
    let replay = api::race_replays(state.battle_id, Some(seat)).await?.pop();
    Ok((state, replay))
}

#[component]
fn ReplayScreen(state: BattleState, replay: Option<RaceReplay>) -> impl IntoView {
    let zoom = Zoom::new();
    let heading = text::title_of(&state);
    let id = state.battle_id;
    let seat = replay.as_ref().map(|replay| replay.seat);
    let tab = |racer: &Participant| {
        let name = format!("{}. {}", racer.seat, text::name_of(racer, &state));
        let current = (Some(racer.seat) == seat).then_some("page");
        view! {
            <a class="pixel-button" href=api::replay_page(id, racer.seat) aria-current=current>
                <bdi>{name}</bdi>
            </a>
        }
    };
    let tabs = state.participants.iter().map(tab).collect_view();
    let is_crowded = state.is_crowded();
    // A crowd's tabs scroll sideways.
    let strip = NodeRef::<html::Nav>::new();
    Effect::new(move |_: Option<Option<()>>| {
        let strip = strip.get()?;
        let current = strip.query_selector("[aria-current]").ok()??.get_bounding_client_rect();
        let whole = strip.get_bounding_client_rect();
        strip.scroll_by_with_x_and_y(current.x() - whole.x() - (whole.width() - current.width()) / 2.0, 0.0);
        Some(())
    });
    view! {
        <Title text=heading.clone() />
        <EmbeddedScreen heading back_to=api::page_of(id) zoom>
            <nav class="race-tabs" class:crowded=is_crowded node_ref=strip aria-label=text::players_label()>
                {tabs}
            </nav>
            {replay.map(|replay| review_of(replay.log, zoom))}
        </EmbeddedScreen>
    }
}
