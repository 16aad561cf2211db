use super::Planned;
use crate::{
    base::{
        ApiResult, MemberId,
        wire::{Done, Read, Write},
    },
    decks::rules::DeckId,
    friends::rules::Friend,
    nights::rules::{Answer, DeckCheck, NightId, NightSummary, PlayerId},
};
#[cfg(feature = "ssr")]
use crate::{
    nights::service::{self, attendance, viewing},
    platform::request::call,
    state::state,
};
use leptos::prelude::server;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Added {
    pub player_id: PlayerId,
}

#[server(endpoint = "nights/answer", protocol = Write)]
pub async fn answer_night(night_id: NightId, answer: Answer) -> ApiResult<Done> {
    attendance::answer(&*call()?, night_id, answer).await.map(|()| Done {})
}

#[server(endpoint = "nights/name-deck", protocol = Write)]
pub async fn name_deck(night_id: NightId, deck_id: Option<DeckId>) -> ApiResult<Done> {
    attendance::name_deck(&*call()?, night_id, deck_id).await.map(|()| Done {})
}

#[server(endpoint = "nights/decks", protocol = Read)]
pub async fn check_decks(night_id: NightId, #[server(default)] of_all: bool) -> ApiResult<Vec<DeckCheck>> {
    attendance::check_decks(&*call()?, &state()?.card_service.catalogue(), night_id, of_all).await
}

#[server(endpoint = "nights/check-code", protocol = Read)]
pub async fn night_with_code(code: String) -> ApiResult<NightSummary> {
    let call = call()?;
    let night = service::find(&call, attendance::with_code(&call, &code).await?).await?;
    Ok(viewing::summary(&night, &state()?.site().time_zone))
}

#[server(endpoint = "nights/check-in", protocol = Write)]
pub async fn check_in(code: String) -> ApiResult<Planned> {
    let call = call()?;
    let night_id = attendance::check_in(&call, &code).await?;
    call.redirect_to(&super::page_of(night_id));
    Ok(Planned { night_id })
}

#[server(endpoint = "nights/set-playing", protocol = Write)]
pub async fn set_playing(night_id: NightId, is_playing: bool) -> ApiResult<Done> {
    attendance::set_playing(&*call()?, night_id, is_playing).await.map(|()| Done {})
}

#[server(endpoint = "nights/find-members", protocol = Read)]
pub async fn find_members_to_add(#[server(default)] q: String) -> ApiResult<Vec<Friend>> {
    attendance::find_members(&*call()?, &q).await
}

#[server(endpoint = "nights/add-player", protocol = Write)]
pub async fn add_player(night_id: NightId, name: Option<String>, user_id: Option<MemberId>) -> ApiResult<Added> {
    attendance::add_player(&*call()?, night_id, name, user_id).await.map(|player_id| Added { player_id })
}

#[server(endpoint = "nights/identify-player", protocol = Write)]
pub async fn identify_player(
    night_id: NightId,
    player_id: PlayerId,
    name: Option<String>,
    user_id: Option<MemberId>,
) -> ApiResult<Done> {
    attendance::identify(&*call()?, night_id, player_id, name, user_id).await.map(|()| Done {})
}

#[server(endpoint = "nights/drop", protocol = Write)]
pub async fn drop_player(night_id: NightId, player_id: PlayerId, is_dropped: Option<bool>) -> ApiResult<Done> {
    attendance::set_dropped(&*call()?, night_id, player_id, is_dropped.unwrap_or(true)).await.map(|()| Done {})
}

#[server(endpoint = "nights/remove-player", protocol = Write)]
pub async fn remove_player(night_id: NightId, player_id: PlayerId) -> ApiResult<Done> {
    attendance::remove_player(&*call()?, night_id, player_id).await.map(|()| Done {})
}
