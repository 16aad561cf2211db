//! The page at `/battles`: the hall, or one battle when the address names it.

mod arena;
mod forms;
mod hall;
mod live;
mod lobby;
mod room;
mod standings;

use super::{
    api::{self, Hall, Viewing},
    rules::{BattleError, BattleId},
};
use crate::{
    base::ApiResult,
    ui::{loaded::Loaded, page::lazy_page},
};
use hall::HallScreen;
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use room::RoomScreen;
use serde::{Deserialize, Serialize};

lazy_page!(BattlesRoute => BattlesPage);

#[derive(Clone, Serialize, Deserialize)]
enum Screen {
    Hall(Hall),
    Room(Viewing),
}

#[component]
fn BattlesPage() -> impl IntoView {
    let query = use_query_map();
    let named = Memo::new(move |_| query.with(|query| query.get("battle_id").or_else(|| query.get("watch"))));
    let screen = Resource::new(move || named.get(), load);
    let show = |screen: Screen| match screen {
        Screen::Hall(hall) => view! { <HallScreen hall /> }.into_any(),
        Screen::Room(viewing) => view! { <RoomScreen viewing /> }.into_any(),
    };
    view! { <Loaded from=screen whole_page=true children=show /> }
}

async fn load(named: Option<String>) -> ApiResult<Screen> {
    let Some(named) = named else { return api::battle_hall().await.map(Screen::Hall) };
    let id: BattleId = named.parse().map_err(|_| BattleError::NotFound)?;
    api::battle_view(id).await.map(Screen::Room)
}
