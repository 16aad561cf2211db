//! The page at `/battles`: the hall, or one battle when the address names it.

use super::{
    hall::HallScreen,
    room::{ReplayScreen, RoomScreen},
};
use crate::{
    base::ApiResult,
    battle::{
        api::{self, Viewing},
        rules::{BattleError, BattleId, BattleState, RaceReplay},
    },
    links::{self, rules::Link},
    ui::{loaded::Loaded, page::use_query},
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Deserialize)]
struct Asked {
    battle_id: Option<String>,
    watch: Option<String>,
    /// A seat.
    replay: Option<String>,
    link: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
enum Screen {
    Hall(Vec<BattleState>, Option<Link>),
    Room(Viewing),
    Replay(BattleState, Vec<RaceReplay>, usize),
}

#[component]
pub fn BattlesPage() -> impl IntoView {
    let asked = use_query::<Asked>();
    let screen = Resource::new(move || asked.get(), load);
    let show = |screen: Screen| match screen {
        Screen::Hall(battles, link) => view! { <HallScreen battles link /> }.into_any(),
        Screen::Room(viewing) => view! { <RoomScreen viewing /> }.into_any(),
        Screen::Replay(state, replays, seat) => view! { <ReplayScreen state replays seat /> }.into_any(),
    };
    view! { <Loaded from=screen whole_page=true children=show /> }
}

async fn load(asked: Asked) -> ApiResult<Screen> {
    let Some(named) = asked.battle_id.or(asked.watch) else {
        let link = match asked.link.and_then(|id| id.parse().ok()) {
            Some(id) => Some(links::api::load_link(id).await?),
            None => None,
        };
        return Ok(Screen::Hall(api::public_spectator_list().await?, link));
    };
    let id: BattleId = named.parse().map_err(|_| BattleError::NotFound)?;
    let viewing = api::battle_view(id).await?;
    Ok(match asked.replay.and_then(|seat| seat.parse().ok()) {
        Some(seat) => Screen::Replay(viewing.state, api::race_replays(id).await?, seat),
        None => Screen::Room(viewing),
    })
}
