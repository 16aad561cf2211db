use super::rules::{BattleId, BattleState, Criterion, JoinCode, Mode, TimerChoice, Visibility};
#[cfg(feature = "ssr")]
use super::{
    rules::{BattleSection, Command, Setup, Status, TimerRange},
    service,
};
use crate::base::{
    ApiError,
    wire::{Read, Write},
};
#[cfg(feature = "ssr")]
use crate::platform::request;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub battle_id: BattleId,
    pub join_code: JoinCode,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BattleRef {
    pub battle_id: BattleId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hall {
    pub default_seconds: u32,
    pub current: Option<BattleState>,
    pub battles: Vec<BattleState>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Viewing {
    pub state: BattleState,
    /// Where shared links lead, if the owner has said.
    pub public_url: Option<String>,
}

pub fn page_of(id: BattleId) -> String {
    format!("/battles?battle_id={id}")
}

#[server(prefix = "/api/battle", endpoint = "battle-create", protocol = Write)]
pub async fn battle_create(
    mode: Mode,
    max_players: u32,
    visibility: Visibility,
    criterion: Option<Criterion>,
    title: Option<String>,
    timer_min_seconds: Option<u32>,
    timer_max_seconds: Option<u32>,
) -> Result<Ticket, ApiError> {
    let timer = TimerRange::new(timer_min_seconds, timer_max_seconds, &request::shared::<BattleSection>()?)?;
    open_lobby(Setup { title, mode, criterion: criterion.unwrap_or_default(), visibility, max_players, timer }).await
}

/// `battle-create` as the page's form sends it, with the timer in minutes.
#[server(prefix = "/api/battle", endpoint = "battle-create-form", protocol = Write)]
pub async fn battle_create_form(
    max_players: u32,
    visibility: Visibility,
    criterion: Criterion,
    title: Option<String>,
    timer: TimerChoice,
    minutes: Option<f64>,
    up_to_minutes: Option<f64>,
) -> Result<Ticket, ApiError> {
    let timer = timer.range(minutes, up_to_minutes, &request::shared::<BattleSection>()?)?;
    open_lobby(Setup { title, mode: Mode::Standalone, criterion, visibility, max_players, timer }).await
}

#[cfg(feature = "ssr")]
async fn open_lobby(setup: Setup) -> Result<Ticket, ApiError> {
    let call = request::call()?;
    let battle = service::create(&call, setup).await?;
    call.lead_to(&page_of(battle.id));
    Ok(Ticket { battle_id: battle.id, join_code: battle.code })
}

#[server(prefix = "/api/battle", endpoint = "battle-join", protocol = Write)]
pub async fn battle_join(battle_id: Option<BattleId>, join_code: Option<String>) -> Result<BattleRef, ApiError> {
    let call = request::call()?;
    let battle_id = service::join(&call, battle_id, join_code).await?;
    call.lead_to(&page_of(battle_id));
    Ok(BattleRef { battle_id })
}

#[server(prefix = "/api/battle", endpoint = "battle-leave", protocol = Write)]
pub async fn battle_leave(battle_id: BattleId) -> Result<BattleRef, ApiError> {
    let call = request::call()?;
    service::act(&call, battle_id, Command::Leave).await?;
    Ok(BattleRef { battle_id })
}

#[server(prefix = "/api/battle", endpoint = "battle-start", protocol = Write)]
pub async fn battle_start(battle_id: BattleId) -> Result<BattleState, ApiError> {
    play(battle_id, Command::Launch).await
}

#[server(prefix = "/api/battle", endpoint = "battle-end", protocol = Write)]
pub async fn battle_end(battle_id: BattleId) -> Result<BattleState, ApiError> {
    play(battle_id, Command::End).await
}

#[server(prefix = "/api/battle", endpoint = "chrono-start", protocol = Write)]
pub async fn chrono_start(battle_id: BattleId) -> Result<BattleState, ApiError> {
    play(battle_id, Command::StartChrono).await
}

#[server(prefix = "/api/battle", endpoint = "chrono-stop", protocol = Write)]
pub async fn chrono_stop(battle_id: BattleId) -> Result<BattleState, ApiError> {
    play(battle_id, Command::StopChrono).await
}

#[cfg(feature = "ssr")]
async fn play(id: BattleId, command: Command) -> Result<BattleState, ApiError> {
    let call = request::call()?;
    let battle = service::act(&call, id, command).await?;
    service::shown_to_caller(&call, &battle)
}

#[server(prefix = "/api/battle", endpoint = "regenerate-code", protocol = Write)]
pub async fn regenerate_code(battle_id: BattleId) -> Result<Ticket, ApiError> {
    let call = request::call()?;
    let battle = service::regenerate_code(&call, battle_id).await?;
    Ok(Ticket { battle_id, join_code: battle.code })
}

#[server(prefix = "/api/battle", endpoint = "battle-status", protocol = Read)]
pub async fn battle_status(battle_id: BattleId) -> Result<BattleState, ApiError> {
    let call = request::call()?;
    service::status(&call, battle_id).await
}

#[server(prefix = "/api/battle", endpoint = "public-list", protocol = Read)]
pub async fn public_list() -> Result<Vec<BattleState>, ApiError> {
    let call = request::call()?;
    service::listed(&call, &[Status::Waiting]).await
}

#[server(prefix = "/api/battle", endpoint = "public-spectator-list", protocol = Read)]
pub async fn public_spectator_list() -> Result<Vec<BattleState>, ApiError> {
    let call = request::call()?;
    service::listed(&call, &[Status::Active, Status::Waiting]).await
}

#[server(prefix = "/api/battle", endpoint = "public-spectator-watch", protocol = Read)]
pub async fn public_spectator_watch(
    battle_id: Option<BattleId>,
    join_code: Option<String>,
) -> Result<BattleState, ApiError> {
    let call = request::call()?;
    service::spectate(&call, battle_id, join_code).await
}

#[server(prefix = "/api/battle", endpoint = "battle-hall", protocol = Read)]
pub async fn battle_hall() -> Result<Hall, ApiError> {
    let call = request::call()?;
    let default_seconds = request::shared::<BattleSection>()?.default_seconds();
    let current = service::current(&call).await?;
    let battles = service::listed(&call, &[Status::Active, Status::Waiting]).await?;
    Ok(Hall { default_seconds, current, battles })
}

/// The battle as this caller may see it, player or spectator.
#[server(prefix = "/api/battle", endpoint = "battle-view", protocol = Read)]
pub async fn battle_view(battle_id: BattleId) -> Result<Viewing, ApiError> {
    let call = request::call()?;
    let battle = service::find(&call, battle_id).await?;
    let state = service::shown_to_caller(&call, &battle)?;
    Ok(Viewing { state, public_url: call.platform.settings.public_url.clone() })
}
