use crate::{
    base::{
        ApiError,
        wire::{Read, Write},
    },
    battle::rules::{BattleId, BattleState, Emoji, RaceReplay, Reaction},
};
#[cfg(feature = "ssr")]
use crate::{
    battle::{
        rules::Status,
        service::{self, watch},
    },
    platform::request::call,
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

#[server(prefix = "/api/battle", endpoint = "battle-status", protocol = Read)]
pub async fn battle_status(battle_id: BattleId) -> Result<BattleState, ApiError> {
    watch::status(&*call()?, battle_id).await
}

/// The battle as this caller may see it, player or spectator.
#[server(prefix = "/api/battle", endpoint = "battle-view", protocol = Read)]
pub async fn battle_view(battle_id: BattleId) -> Result<ViewedBattle, ApiError> {
    let call = call()?;
    let state = service::shown_to_caller(&call, &service::find(&call, battle_id).await?)?;
    Ok(ViewedBattle { state, your_reactions: watch::own_reactions(&call, battle_id).await? })
}

#[server(prefix = "/api/battle", endpoint = "public-list", protocol = Read)]
pub async fn public_list() -> Result<Vec<BattleState>, ApiError> {
    watch::listed(&*call()?, &[Status::Waiting]).await
}

#[server(prefix = "/api/battle", endpoint = "public-spectator-list", protocol = Read)]
pub async fn public_spectator_list() -> Result<Vec<BattleState>, ApiError> {
    watch::listed(&*call()?, &[Status::Active, Status::Waiting]).await
}

#[server(prefix = "/api/battle", endpoint = "public-spectator-watch", protocol = Read)]
pub async fn public_spectator_watch(
    battle_id: Option<BattleId>,
    join_code: Option<String>,
) -> Result<BattleState, ApiError> {
    watch::spectate(&*call()?, battle_id, join_code).await
}

#[server(prefix = "/api/battle", endpoint = "public-spectator-react", protocol = Write)]
pub async fn public_spectator_react(battle_id: BattleId, emoji: String, on: Option<bool>) -> Result<Reacted, ApiError> {
    watch::react(&*call()?, battle_id, &emoji, on).await.map(|(on, reactions)| Reacted { on, reactions })
}

#[server(prefix = "/api/battle", endpoint = "race-replays", protocol = Read)]
pub async fn race_replays(battle_id: BattleId) -> Result<Vec<RaceReplay>, ApiError> {
    watch::replays(&*call()?, battle_id).await
}
