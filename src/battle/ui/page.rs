//! The pages at `/battles`: the hall, or the battle or the replay that the query names.

use super::{
    hall::hall_screen,
    room::{ReplayScreen, room_screen},
};
use crate::{
    base::ApiResult,
    battle::{
        api::{self, Viewing},
        rules::{BattleError, BattleState, RaceReplay},
    },
    links::{self, rules::Link},
    ui::{loaded::Loaded, page::use_query},
};
use leptos::prelude::*;
use serde::Deserialize;

#[derive(Clone, Default, PartialEq, Deserialize)]
struct Asked {
    battle_id: Option<String>,
    watch: Option<String>,
    /// A seat.
    replay: Option<String>,
    link: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Hall,
    Room,
    Replay,
}

impl Asked {
    fn battle(&self) -> Option<&String> {
        self.battle_id.as_ref().or(self.watch.as_ref())
    }

    fn seat(&self) -> Option<usize> {
        self.replay.as_ref()?.parse().ok()
    }

    fn screen(&self) -> Screen {
        match (self.battle(), self.seat()) {
            (None, _) => Screen::Hall,
            (Some(_), None) => Screen::Room,
            (Some(_), Some(_)) => Screen::Replay,
        }
    }
}

pub fn use_screen() -> Memo<Screen> {
    let asked = use_query::<Asked>();
    Memo::new(move |_| asked.read().screen())
}

/// The last query that was meant for `screen`, which outlives it while the next one's code comes.
fn use_asked(screen: Screen) -> Memo<Asked> {
    let asked = use_query::<Asked>();
    Memo::new(move |last: Option<&Asked>| match (asked.get(), last) {
        (asked, Some(last)) if asked.screen() != screen => last.clone(),
        (asked, _) => asked,
    })
}

pub fn hall_page<const IS_MEMBER: bool>() -> AnyView {
    let asked = use_asked(Screen::Hall);
    let hall = Resource::new(move || asked.get(), load_hall);
    let show = |(battles, link)| hall_screen::<IS_MEMBER>(battles, link);
    view! { <Loaded from=hall whole_page=true children=show /> }.into_any()
}

async fn load_hall(asked: Asked) -> ApiResult<(Vec<BattleState>, Option<Link>)> {
    let link = match asked.link.and_then(|id| id.parse().ok()) {
        Some(id) => Some(links::api::load_link(id).await?),
        None => None,
    };
    Ok((api::public_spectator_list().await?, link))
}

pub fn room_page<const IS_MEMBER: bool>() -> AnyView {
    let asked = use_asked(Screen::Room);
    let viewing = Resource::new(move || asked.get(), load_room);
    let show = room_screen::<IS_MEMBER>;
    view! { <Loaded from=viewing whole_page=true children=show /> }.into_any()
}

async fn load_room(asked: Asked) -> ApiResult<Viewing> {
    api::battle_view(asked.battle().and_then(|id| id.parse().ok()).ok_or(BattleError::NotFound)?).await
}

#[component]
pub fn ReplayPage() -> impl IntoView {
    let asked = use_asked(Screen::Replay);
    let race = Resource::new(move || asked.get(), load_replay);
    let show = |(state, replays, seat)| view! { <ReplayScreen state replays seat /> };
    view! { <Loaded from=race whole_page=true children=show /> }
}

async fn load_replay(asked: Asked) -> ApiResult<(BattleState, Vec<RaceReplay>, usize)> {
    let seat = asked.seat().unwrap_or_default();
    let state = load_room(asked).await?.state;
    let replays = api::race_replays(state.battle_id).await?;
    Ok((state, replays, seat))
}
