use crate::{
    base::{
        ApiResult, Timestamp,
        wire::{Read, Write},
    },
    battle::rules::{ActivityState, Invitation, Record, Solo, SoloId, TimerChoice},
};
#[cfg(feature = "ssr")]
use crate::{
    battle::service::{activity, record, solo},
    platform::request::call,
    state::state,
};
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct NameSetting {
    pub battle_show_name_public: bool,
}

#[server(endpoint = "battle/desk", protocol = Read)]
pub async fn load_activity() -> ApiResult<ActivityState> {
    activity::of_caller(&*call()?).await
}

#[server(endpoint = "battle/pending-invites", protocol = Read)]
pub async fn pending_invites() -> ApiResult<Vec<Invitation>> {
    Ok(activity::of_caller(&*call()?).await?.invitations)
}

#[server(endpoint = "battle/record", protocol = Read)]
pub async fn load_record() -> ApiResult<Record> {
    record::of_caller(&*call()?).await
}

#[server(endpoint = "battle/name-setting", protocol = Read)]
pub async fn load_name_setting() -> ApiResult<NameSetting> {
    Ok(NameSetting { battle_show_name_public: activity::shows_name(&*call()?).await? })
}

#[server(endpoint = "battle/battle-show-name-public", protocol = Write)]
pub async fn show_name_public(enabled: bool) -> ApiResult<NameSetting> {
    activity::set_shows_name(&*call()?, enabled).await.map(|()| NameSetting { battle_show_name_public: enabled })
}

#[server(endpoint = "battle/solo-start", protocol = Write)]
pub async fn solo_start(
    title: Option<String>,
    timer: Option<TimerChoice>,
    minutes: Option<f64>,
    up_to_minutes: Option<f64>,
) -> ApiResult<Solo> {
    let timer = timer.unwrap_or(TimerChoice::implied_by(minutes, up_to_minutes));
    solo::start(&*call()?, title, timer.range(minutes, up_to_minutes, &state()?.site().battles)?).await
}

#[server(endpoint = "battle/solo-stop", protocol = Write)]
pub async fn solo_stop(chrono_id: SoloId, pressed_at: Option<Timestamp>) -> ApiResult<Solo> {
    let call = call()?;
    solo::stop(&call, call.signed_in()?.id, chrono_id, pressed_at).await
}
