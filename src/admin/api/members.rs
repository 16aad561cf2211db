use crate::{
    accounts::rules::Account,
    admin::rules::OneTimeLink,
    base::{
        ApiResult, MemberId,
        wire::{Done, Read, Write},
    },
    battle::rules::{BattleId, LobbySummary},
    links::rules::{LinkId, MemberLink},
};
#[cfg(feature = "ssr")]
use crate::{admin::service::members, platform::request::call};
use leptos::prelude::server;

#[server(endpoint = "admin/members", protocol = Read)]
pub async fn find_members(#[server(default)] q: String) -> ApiResult<Vec<Account>> {
    members::find(&*call()?, &q).await
}

#[server(endpoint = "admin/reset-link", protocol = Write)]
pub async fn make_reset_link(member_id: MemberId) -> ApiResult<OneTimeLink> {
    members::reset_link(&*call()?, member_id).await.map(|path| OneTimeLink { path })
}

#[server(endpoint = "admin/suspend", protocol = Write)]
pub async fn suspend_member(member_id: MemberId, on: bool) -> ApiResult<Done> {
    members::set_suspended(&*call()?, member_id, on).await.map(|()| Done {})
}

#[server(endpoint = "admin/organiser", protocol = Write)]
pub async fn set_organiser(member_id: MemberId, on: bool) -> ApiResult<Done> {
    members::set_organiser(&*call()?, member_id, on).await.map(|()| Done {})
}

#[server(endpoint = "admin/links", protocol = Read)]
pub async fn find_posted_links(#[server(default)] q: String) -> ApiResult<Vec<MemberLink>> {
    members::links(&*call()?, &q).await
}

#[server(endpoint = "admin/remove-link", protocol = Write)]
pub async fn remove_posted_link(link_id: LinkId) -> ApiResult<Done> {
    members::remove_link(&*call()?, link_id).await.map(|()| Done {})
}

#[server(endpoint = "admin/lobbies", protocol = Read)]
pub async fn list_lobbies() -> ApiResult<Vec<LobbySummary>> {
    members::lobbies(&*call()?).await
}

#[server(endpoint = "admin/close-lobby", protocol = Write)]
pub async fn close_lobby(battle_id: BattleId) -> ApiResult<Done> {
    members::close_lobby(&*call()?, battle_id).await.map(|()| Done {})
}
