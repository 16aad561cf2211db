use crate::{
    base::{
        ApiResult,
        wire::{Read, Write},
    },
    battle::rules::{BattleId, BattleState, Emoji, RaceReplay, Reaction, ScreenState},
};
#[cfg(feature = "ssr")]
use crate::{
    battle::{
        rules::Status,
        service::{self, race, watch},
    },
    platform::{self, request::call},
};
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ViewedBattle {
    pub state: BattleState,
    pub your_reactions: Vec<Emoji>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reacted {
    pub on: bool,
    pub reactions: Vec<Reaction>,
}

#[server(endpoint = "battle/battle-status", protocol = Read)]
pub async fn battle_status(battle_id: BattleId) -> ApiResult<BattleState> {
    watch::status(&*call()?, battle_id).await
}

/// The battle as this caller may see it, player or spectator.
#[server(endpoint = "battle/battle-view", protocol = Read)]
pub async fn battle_view(battle_id: BattleId) -> ApiResult<ViewedBattle> {
    let call = call()?;
    let state = service::shown_to_caller(&call, &service::find(&call, battle_id).await?)?;
    Ok(ViewedBattle { state, your_reactions: watch::own_reactions(&call, battle_id).await? })
}

#[server(endpoint = "battle/public-list", protocol = Read)]
pub async fn public_list() -> ApiResult<Vec<BattleState>> {
    watch::listed(&*call()?, &[Status::Waiting]).await
}

#[server(endpoint = "battle/public-spectator-list", protocol = Read)]
pub async fn public_spectator_list() -> ApiResult<Vec<BattleState>> {
    watch::listed(&*call()?, &[Status::Active, Status::Waiting]).await
}

#[server(endpoint = "battle/public-spectator-watch", protocol = Read)]
pub async fn public_spectator_watch(battle_id: Option<BattleId>, join_code: Option<String>) -> ApiResult<BattleState> {
    watch::spectate(&*call()?, battle_id, join_code).await
}

#[server(endpoint = "battle/public-spectator-react", protocol = Write)]
pub async fn public_spectator_react(battle_id: BattleId, emoji: String, on: Option<bool>) -> ApiResult<Reacted> {
    watch::react(&*call()?, battle_id, &emoji, on).await.map(|(on, reactions)| Reacted { on, reactions })
}

#[server(endpoint = "battle/race-replays", protocol = Read)]
pub async fn race_replays(battle_id: BattleId, seat: Option<usize>) -> ApiResult<Vec<RaceReplay>> {
    race::replays(&*call()?, battle_id, seat).await
}

#[server(endpoint = "battle/screen", protocol = Read)]
pub async fn load_screen(token: String) -> ApiResult<ScreenState> {
    let (battle, token) = watch::on_screen(&*call()?, &token).await?;
    Ok(battle.on_screen(&token, platform::now())?)
}
