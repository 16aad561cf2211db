use super::rules::{OneTimeLink, Overview};
#[cfg(feature = "ssr")]
use super::service;
use crate::{
    accounts::rules::Account,
    base::{
        ApiResult, MemberId,
        wire::{Done, Read, Write},
    },
    battle::rules::{BattleId, LobbySummary},
    links::rules::{LinkId, MemberLink},
};
#[cfg(feature = "ssr")]
use crate::{platform::request::call, state::state};
use leptos::prelude::server;

#[server(endpoint = "admin/claim", protocol = Write)]
pub async fn claim_site(token: String) -> ApiResult<Done> {
    let call = call()?;
    service::claim(&call, &token).await?;
    call.redirect_to("/admin");
    Ok(Done {})
}

#[server(endpoint = "admin/overview", protocol = Read)]
pub async fn load_overview() -> ApiResult<Overview> {
    service::overview(&*call()?, &state()?.card_service).await
}

#[server(endpoint = "admin/download-cards", protocol = Write)]
pub async fn download_cards() -> ApiResult<Done> {
    service::download_catalogue(&*call()?).await.map(|()| Done {})
}

#[server(endpoint = "admin/invitation-only", protocol = Write)]
pub async fn set_invitation_only(on: bool) -> ApiResult<Done> {
    service::set_invitation_only(&*call()?, on).await.map(|()| Done {})
}

#[server(endpoint = "admin/invite", protocol = Write)]
pub async fn make_invitation() -> ApiResult<OneTimeLink> {
    service::invite(&*call()?).await.map(|path| OneTimeLink { path })
}

#[server(endpoint = "admin/members", protocol = Read)]
pub async fn find_members(#[server(default)] q: String) -> ApiResult<Vec<Account>> {
    service::members(&*call()?, &q).await
}

#[server(endpoint = "admin/reset-link", protocol = Write)]
pub async fn make_reset_link(member_id: MemberId) -> ApiResult<OneTimeLink> {
    service::reset_link(&*call()?, member_id).await.map(|path| OneTimeLink { path })
}

#[server(endpoint = "admin/suspend", protocol = Write)]
pub async fn suspend_member(member_id: MemberId, on: bool) -> ApiResult<Done> {
    service::set_suspended(&*call()?, member_id, on).await.map(|()| Done {})
}

#[server(endpoint = "admin/organiser", protocol = Write)]
pub async fn set_organiser(member_id: MemberId, on: bool) -> ApiResult<Done> {
    service::set_organiser(&*call()?, member_id, on).await.map(|()| Done {})
}

#[server(endpoint = "admin/links", protocol = Read)]
pub async fn find_posted_links(#[server(default)] q: String) -> ApiResult<Vec<MemberLink>> {
    service::links(&*call()?, &q).await
}

#[server(endpoint = "admin/remove-link", protocol = Write)]
pub async fn remove_posted_link(link_id: LinkId) -> ApiResult<Done> {
    service::remove_link(&*call()?, link_id).await.map(|()| Done {})
}

#[server(endpoint = "admin/lobbies", protocol = Read)]
pub async fn list_lobbies() -> ApiResult<Vec<LobbySummary>> {
    service::lobbies(&*call()?).await
}

#[server(endpoint = "admin/close-lobby", protocol = Write)]
pub async fn close_lobby(battle_id: BattleId) -> ApiResult<Done> {
    service::close_lobby(&*call()?, battle_id).await.map(|()| Done {})
}
