#![allow(clippy::too_many_arguments, reason = "each is a field of the request")]

#[cfg(feature = "ssr")]
use super::page_of;
#[cfg(feature = "ssr")]
use crate::{
    base::{ApiError, text::missing_field},
    battle::{
        rules::{BattleSetup, Command, TimerRange},
        service::{lobby, play::act, shown_to_caller},
    },
    links,
    platform::request::{Call, call},
    state::state,
};
use crate::{
    base::{
        ApiResult, JoinCode, MemberId,
        wire::{Done, Read, Write},
    },
    battle::rules::{BattleId, BattleState, CheckedCode, Criterion, Mode, TimerChoice, Visibility},
    friends::rules::Friend,
    links::rules::{Link, LinkId},
    mines::rules::Level,
};
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LobbyCode {
    pub battle_id: BattleId,
    pub join_code: JoinCode,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BattleRef {
    pub battle_id: BattleId,
}

#[server(endpoint = "battle/battle-create", protocol = Write)]
pub async fn battle_create(
    mode: Mode,
    max_players: u32,
    visibility: Visibility,
    criterion: Option<Criterion>,
    link_id: Option<LinkId>,
    level: Option<Level>,
    title: Option<String>,
    hide_scores: Option<bool>,
    timer_min_seconds: Option<u32>,
    timer_max_seconds: Option<u32>,
    host_plays: Option<bool>,
) -> ApiResult<LobbyCode> {
    let call = call()?;
    call.signed_in()?;
    // A program is told the field's name, which would mean nothing on the form.
    if mode == Mode::PveLink && link_id.is_none() {
        return Err(ApiError::bad_input(missing_field("link_id")));
    }
    let contest = lobby::contest(&call, mode, criterion, link_id, level).await?;
    let timer = contest.timer_or(TimerRange::new(timer_min_seconds, timer_max_seconds, &state()?.site().battles))?;
    let hide_scores = hide_scores.unwrap_or_default();
    let host_plays = host_plays.unwrap_or(true);
    open_lobby(&call, BattleSetup { title, contest, visibility, hide_scores, max_players, timer, host_plays }).await
}

/// `battle-create` as the page's form sends it, with the timer in minutes. The fields of other modes come too.
#[server(endpoint = "battle/battle-create-form", protocol = Write)]
pub async fn battle_create_form(
    mode: Mode,
    max_players: u32,
    visibility: Visibility,
    criterion: Option<Criterion>,
    link_id: Option<LinkId>,
    level: Option<Level>,
    title: Option<String>,
    #[server(default)] hide_scores: bool,
    timer: TimerChoice,
    minutes: Option<f64>,
    up_to_minutes: Option<f64>,
    max_racers: Option<u32>,
    #[server(default)] host_watches: bool,
) -> ApiResult<LobbyCode> {
    let call = call()?;
    let contest = lobby::contest(&call, mode, criterion, link_id, level).await?;
    let timer = contest.timer_or(timer.range(minutes, up_to_minutes, &state()?.site().battles))?;
    let is_race = mode == Mode::MinesRace;
    let max_players = max_racers.filter(|_| is_race).unwrap_or(max_players);
    let host_plays = !(is_race && host_watches);
    open_lobby(&call, BattleSetup { title, contest, visibility, hide_scores, max_players, timer, host_plays }).await
}

#[cfg(feature = "ssr")]
async fn open_lobby(call: &Call, setup: BattleSetup) -> ApiResult<LobbyCode> {
    let battle = lobby::create(call, setup).await?;
    call.redirect_to(&page_of(battle.id));
    Ok(LobbyCode { battle_id: battle.id, join_code: battle.code })
}

#[cfg(feature = "ssr")]
fn redirect_to(call: &Call, battle_id: BattleId) -> BattleRef {
    call.redirect_to(&page_of(battle_id));
    BattleRef { battle_id }
}

#[server(endpoint = "battle/battle-join", protocol = Write)]
pub async fn battle_join(battle_id: Option<BattleId>, join_code: Option<String>) -> ApiResult<BattleRef> {
    let call = call()?;
    Ok(redirect_to(&call, lobby::join(&call, battle_id, join_code).await?))
}

#[server(endpoint = "battle/check-code", protocol = Read)]
pub async fn check_code(join_code: String) -> ApiResult<CheckedCode> {
    lobby::check_code(&*call()?, join_code).await
}

#[server(endpoint = "battle/removed-players", protocol = Read)]
pub async fn removed_players(battle_id: BattleId) -> ApiResult<Vec<Friend>> {
    lobby::removed_players(&*call()?, battle_id).await
}

#[server(endpoint = "battle/battle-rematch", protocol = Write)]
pub async fn battle_rematch(battle_id: BattleId) -> ApiResult<BattleRef> {
    let call = call()?;
    Ok(redirect_to(&call, lobby::rematch(&call, battle_id).await?))
}

#[server(endpoint = "battle/battle-leave", protocol = Write)]
pub async fn battle_leave(battle_id: BattleId) -> ApiResult<BattleRef> {
    act(&*call()?, battle_id, Command::Leave).await.map(|_| BattleRef { battle_id })
}

#[server(endpoint = "battle/battle-remove", protocol = Write)]
pub async fn battle_remove(battle_id: BattleId, user_id: MemberId) -> ApiResult<BattleState> {
    let call = call()?;
    shown_to_caller(&call, &act(&call, battle_id, Command::Remove(user_id)).await?)
}

#[server(endpoint = "battle/regenerate-code", protocol = Write)]
pub async fn regenerate_code(battle_id: BattleId) -> ApiResult<LobbyCode> {
    Ok(LobbyCode { battle_id, join_code: lobby::regenerate_code(&*call()?, battle_id).await?.code })
}

#[server(endpoint = "battle/battle-invite-friend", protocol = Write)]
pub async fn battle_invite_friend(battle_id: BattleId, user_id: MemberId) -> ApiResult<BattleState> {
    let call = call()?;
    shown_to_caller(&call, &lobby::invite(&call, battle_id, user_id).await?)
}

#[server(endpoint = "battle/battle-invite-dismiss", protocol = Write)]
pub async fn battle_invite_dismiss(battle_id: BattleId) -> ApiResult<Done> {
    lobby::dismiss_invitation(&*call()?, battle_id).await.map(|()| Done {})
}

#[server(endpoint = "battle/battle-random-link", protocol = Read)]
pub async fn battle_random_link() -> ApiResult<Link> {
    call()?.signed_in()?;
    links::api::random_link().await
}

#[server(endpoint = "battle/battle-favorite-links", protocol = Read)]
pub async fn battle_favorite_links() -> ApiResult<Vec<Link>> {
    links::api::favourite_links().await
}
