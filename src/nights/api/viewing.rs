use crate::{
    base::{ApiResult, wire::Read},
    nights::rules::{NextNight, NightId, NightList, NightState, Seat, Standing, Table},
};
#[cfg(feature = "ssr")]
use crate::{
    nights::service::{self, next, viewing},
    platform::request::call,
    state::state,
};
use leptos::prelude::server;

#[server(endpoint = "nights/list", protocol = Read)]
pub async fn list_nights(page: Option<u32>) -> ApiResult<NightList> {
    viewing::list(&*call()?, &state()?.site().time_zone, page.unwrap_or(1)).await
}

#[server(endpoint = "nights/next", protocol = Read)]
pub async fn load_next_night() -> ApiResult<Option<NextNight>> {
    next::load(&*call()?, &state()?.site().time_zone).await
}

#[server(endpoint = "nights/night", protocol = Read)]
pub async fn load_night(night_id: NightId) -> ApiResult<NightState> {
    let call = call()?;
    Ok(viewing::state(&service::find(&call, night_id).await?, &state()?.site().time_zone, call.member.is_some()))
}

#[server(endpoint = "nights/seat", protocol = Read)]
pub async fn load_seat(night_id: NightId) -> ApiResult<Seat> {
    let call = call()?;
    let member = call.signed_in()?.id;
    Ok(service::find(&call, night_id).await?.seat_of(member, crate::platform::now()))
}

#[server(endpoint = "nights/tables", protocol = Read)]
pub async fn load_tables(night_id: NightId, round: u32) -> ApiResult<Vec<Table>> {
    viewing::tables(&*call()?, night_id, round).await
}

#[server(endpoint = "nights/standings", protocol = Read)]
pub async fn load_standings(night_id: NightId) -> ApiResult<Vec<Standing>> {
    viewing::standings(&*call()?, night_id).await
}
