use super::rules::Purpose;
#[cfg(feature = "ssr")]
use super::service;
use crate::base::{ApiResult, wire::Read};
#[cfg(feature = "ssr")]
use crate::platform::request::call;
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckedLink {
    pub is_valid: bool,
    /// The account of a password link.
    pub name: Option<String>,
}

#[server(endpoint = "accounts/is-invitation-only", protocol = Read)]
pub async fn is_invitation_only() -> ApiResult<bool> {
    service::is_invitation_only(&*call()?).await
}

/// Looks at a one-time link without using it up.
#[server(endpoint = "accounts/check-link", protocol = Read)]
pub async fn check_link(purpose: Purpose, token: String) -> ApiResult<CheckedLink> {
    let found = service::check_link(&*call()?, purpose, &token).await?;
    Ok(CheckedLink { is_valid: found.is_some(), name: found.flatten() })
}
