use super::rules::{CheckedLink, Purpose};
#[cfg(feature = "ssr")]
use super::service;
use crate::base::{ApiResult, wire::Read};
#[cfg(feature = "ssr")]
use crate::platform::request::call;
use leptos::prelude::server;

#[server(endpoint = "accounts/is-invitation-only", protocol = Read)]
pub async fn is_invitation_only() -> ApiResult<bool> {
    service::is_invitation_only(&*call()?).await
}

/// Looks at a one-time link without using it up.
#[server(endpoint = "accounts/check-link", protocol = Read)]
pub async fn check_link(purpose: Purpose, token: String) -> ApiResult<CheckedLink> {
    service::check_link(&*call()?, purpose, &token).await
}
