use crate::{
    base::{
        ApiResult,
        wire::{Done, Read, Write},
    },
    nights::rules::{NightId, RoomLinks, ScreenState},
};
#[cfg(feature = "ssr")]
use crate::{
    nights::service::{
        room::{self, ClockChange},
        viewing,
    },
    platform::request::call,
    state::state,
};
use leptos::prelude::server;

/// What is left out stays as it is. `minutes` is the round's whole length.
#[server(endpoint = "nights/clock", protocol = Write)]
pub async fn set_clock(
    night_id: NightId,
    round: Option<u32>,
    is_running: Option<bool>,
    minutes: Option<u32>,
    #[server(default)] reset: bool,
) -> ApiResult<Done> {
    room::set_clock(&*call()?, night_id, ClockChange { round, reset, minutes, is_running }).await.map(|()| Done {})
}

#[server(endpoint = "nights/links", protocol = Read)]
pub async fn load_room_links(night_id: NightId) -> ApiResult<RoomLinks> {
    room::links(&*call()?, night_id).await
}

#[server(endpoint = "nights/renew-links", protocol = Write)]
pub async fn renew_room_links(night_id: NightId) -> ApiResult<RoomLinks> {
    room::renew_links(&*call()?, night_id).await
}

#[server(endpoint = "nights/screen", protocol = Read)]
pub async fn load_screen(token: String) -> ApiResult<ScreenState> {
    Ok(viewing::screen(&room::on_screen(&*call()?, &token).await?, &state()?.site().time_zone))
}

#[server(endpoint = "nights/hide-race", protocol = Write)]
pub async fn hide_race(night_id: NightId) -> ApiResult<Done> {
    room::show_race(&*call()?, night_id, None).await.map(|()| Done {})
}
