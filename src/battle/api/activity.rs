use crate::{
    base::{
        ApiError,
        wire::{Read, Write},
    },
    battle::rules::{ActivityState, Invitation, Record, Solo, SoloId, TimerChoice},
};
#[cfg(feature = "ssr")]
use crate::{
    battle::service::{activity, solo},
    platform::request::call,
    state::state,
};
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct NameSetting {
    pub battle_show_name_public: bool,
}

#[server(prefix = "/api/battle", endpoint = "desk", protocol = Read)]
pub async fn load_activity() -> Result<ActivityState, ApiError> {
    activity::of_caller(&*call()?).await
}

#[server(prefix = "/api/battle", endpoint = "pending-invites", protocol = Read)]
pub async fn pending_invites() -> Result<Vec<Invitation>, ApiError> {
    Ok(activity::of_caller(&*call()?).await?.invitations)
}

#[server(prefix = "/api/battle", endpoint = "record", protocol = Read)]
pub async fn load_record() -> Result<Record, ApiError> {
    activity::record(&*call()?).await
}

#[server(prefix = "/api/battle", endpoint = "name-setting", protocol = Read)]
pub async fn load_name_setting() -> Result<NameSetting, ApiError> {
    Ok(NameSetting { battle_show_name_public: activity::shows_name(&*call()?).await? })
}

#[server(prefix = "/api/battle", endpoint = "battle-show-name-public", protocol = Write)]
pub async fn show_name_public(enabled: bool) -> Result<NameSetting, ApiError> {
    activity::set_shows_name(&*call()?, enabled).await.map(|()| NameSetting { battle_show_name_public: enabled })
}

#[server(prefix = "/api/battle", endpoint = "solo-start", protocol = Write)]
pub async fn solo_start(
    title: Option<String>,
    timer: Option<TimerChoice>,
    minutes: Option<f64>,
    up_to_minutes: Option<f64>,
) -> Result<Solo, ApiError> {
    let timer = timer.unwrap_or(TimerChoice::implied_by(minutes, up_to_minutes));
    solo::start(&*call()?, title, timer.range(minutes, up_to_minutes, &state()?.site.battles)?).await
}

#[server(prefix = "/api/battle", endpoint = "solo-stop", protocol = Write)]
pub async fn solo_stop(chrono_id: SoloId) -> Result<Solo, ApiError> {
    let call = call()?;
    solo::stop(&call, call.signed_in()?.id, chrono_id).await
}
