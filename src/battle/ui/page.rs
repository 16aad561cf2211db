//! `/battles`: the list, or the battle that the query names.

use super::{detail::BattleScreen, list::ListScreen};
use crate::{
    base::ApiResult,
    battle::{
        api::{self, ViewedBattle},
        rules::{BattleError, BattleState, CheckedCode},
    },
    links::{self, rules::Link},
    ui::{loaded::Loaded, page::use_query},
};
use leptos::prelude::*;
use serde::Deserialize;

#[derive(Clone, Default, PartialEq, Deserialize)]
struct BattlesQuery {
    battle_id: Option<String>,
    watch: Option<String>,
    link: Option<String>,
    /// Of an invitation link.
    code: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    List,
    Battle,
}

impl BattlesQuery {
    fn battle(&self) -> Option<&String> {
        self.battle_id.as_ref().or(self.watch.as_ref())
    }

    fn screen(&self) -> Screen {
        if self.battle().is_some() { Screen::Battle } else { Screen::List }
    }
}

#[component]
pub fn BattlesPage() -> impl IntoView {
    let query = use_query::<BattlesQuery>();
    let screen = Memo::new(move |_| query.read().screen());
    move || match screen.get() {
        Screen::List => view! { <ListPage /> }.into_any(),
        Screen::Battle => view! { <BattlePage /> }.into_any(),
    }
}

/// Ignores a query that is meant for another screen, so that the one on its way out does not load again.
fn use_query_for(screen: Screen) -> Memo<BattlesQuery> {
    let query = use_query::<BattlesQuery>();
    Memo::new(move |last: Option<&BattlesQuery>| match (query.get(), last) {
        (query, Some(last)) if query.screen() != screen => last.clone(),
        (query, _) => query,
    })
}

#[component]
fn ListPage() -> impl IntoView {
    let query = use_query_for(Screen::List);
    let list = Resource::new(move || query.get(), load_list);
    let show = |(battles, link, invitation)| view! { <ListScreen battles link invitation /> };
    view! { <Loaded from=list whole_page=true children=show /> }
}

async fn load_list(query: BattlesQuery) -> ApiResult<(Vec<BattleState>, Option<Link>, Option<CheckedCode>)> {
    let link = match query.link.and_then(|id| id.parse().ok()) {
        Some(id) => Some(links::api::load_link(id).await?),
        None => None,
    };
    let invitation = match query.code.filter(|code| !code.trim().is_empty()) {
        Some(code) => Some(api::check_code(code).await?),
        None => None,
    };
    Ok((api::public_spectator_list().await?, link, invitation))
}

#[component]
fn BattlePage() -> impl IntoView {
    let query = use_query_for(Screen::Battle);
    let battle = Resource::new(move || query.get(), load_battle);
    let show = |viewed: ViewedBattle| view! { <BattleScreen viewed /> };
    view! { <Loaded from=battle whole_page=true children=show /> }
}

async fn load_battle(query: BattlesQuery) -> ApiResult<ViewedBattle> {
    api::battle_view(query.battle().and_then(|id| id.parse().ok()).ok_or(BattleError::NotFound)?).await
}
