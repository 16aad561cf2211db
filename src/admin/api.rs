use super::rules::{OneTimeLink, Overview};
#[cfg(feature = "ssr")]
use super::service;
use crate::{
    accounts::rules::Account,
    base::{
        ApiError, MemberId,
        wire::{Done, Read, Write},
    },
    links::rules::{LinkId, MemberLink},
};
#[cfg(feature = "ssr")]
use crate::{platform::request::call, state::state};
use leptos::prelude::server;

#[server(prefix = "/api/admin", endpoint = "claim", protocol = Write)]
pub async fn claim_site(token: String) -> Result<Done, ApiError> {
    let call = call()?;
    service::claim(&call, &token).await?;
    call.redirect_to("/admin");
    Ok(Done {})
}

#[server(prefix = "/api/admin", endpoint = "overview", protocol = Read)]
pub async fn load_overview() -> Result<Overview, ApiError> {
    service::overview(&*call()?, &state()?.library).await
}

#[server(prefix = "/api/admin", endpoint = "download-cards", protocol = Write)]
pub async fn download_cards() -> Result<Done, ApiError> {
    service::download_catalogue(&*call()?).await.map(|()| Done {})
}

#[server(prefix = "/api/admin", endpoint = "invitation-only", protocol = Write)]
pub async fn set_invitation_only(on: bool) -> Result<Done, ApiError> {
    service::set_invitation_only(&*call()?, on).await.map(|()| Done {})
}

#[server(prefix = "/api/admin", endpoint = "invite", protocol = Write)]
pub async fn make_invitation() -> Result<OneTimeLink, ApiError> {
    service::invite(&*call()?).await.map(|path| OneTimeLink { path })
}

#[server(prefix = "/api/admin", endpoint = "members", protocol = Read)]
pub async fn find_members(#[server(default)] q: String) -> Result<Vec<Account>, ApiError> {
    service::members(&*call()?, &q).await
}

#[server(prefix = "/api/admin", endpoint = "reset-link", protocol = Write)]
pub async fn make_reset_link(member_id: MemberId) -> Result<OneTimeLink, ApiError> {
    service::reset_link(&*call()?, member_id).await.map(|path| OneTimeLink { path })
}

#[server(prefix = "/api/admin", endpoint = "suspend", protocol = Write)]
pub async fn suspend_member(member_id: MemberId, on: bool) -> Result<Done, ApiError> {
    service::set_suspended(&*call()?, member_id, on).await.map(|()| Done {})
}

#[server(prefix = "/api/admin", endpoint = "links", protocol = Read)]
pub async fn find_posted_links(#[server(default)] q: String) -> Result<Vec<MemberLink>, ApiError> {
    service::links(&*call()?, &q).await
}

#[server(prefix = "/api/admin", endpoint = "remove-link", protocol = Write)]
pub async fn remove_posted_link(link_id: LinkId) -> Result<Done, ApiError> {
    service::remove_link(&*call()?, link_id).await.map(|()| Done {})
}
