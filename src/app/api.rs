#[cfg(feature = "ssr")]
use super::{
    demo, highlights, membership,
    service::{self, SignInOptions},
};
use crate::base::{
    ApiError, Lang, MemberId, Theme,
    wire::{Done, Read, Write},
};
use crate::pages::rules::Highlights;
#[cfg(feature = "ssr")]
use crate::{
    accounts,
    platform::{
        cookies::{self, Lifetime},
        request::call,
    },
    state::state,
};
use leptos::prelude::server;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct SignedIn {
    pub member_id: MemberId,
}

#[server(prefix = "/api/accounts", endpoint = "sign-up", protocol = Write)]
pub async fn sign_up(
    name: String,
    password: String,
    #[server(default)] remember: bool,
    #[server(default)] keep_guest_data: bool,
    next: Option<String>,
    #[server(default)] invitation: String,
) -> Result<SignedIn, ApiError> {
    let call = call()?;
    let (conn, member) = accounts::service::sign_up(&call, &name, &password, &invitation).await?;
    service::start_session(&call, conn, member, SignInOptions { remember, keep_guest_data, next }).await?;
    if call.platform.settings.is_demo {
        demo::add_samples(&call, &state()?.library.catalogue(), member).await?;
    }
    Ok(SignedIn { member_id: member })
}

#[server(prefix = "/api/accounts", endpoint = "enter-demo", protocol = Write)]
pub async fn enter_demo(next: Option<String>) -> Result<SignedIn, ApiError> {
    Ok(SignedIn { member_id: demo::sign_in(&*call()?, &state()?.library.catalogue(), next).await? })
}

#[server(prefix = "/api/accounts", endpoint = "sign-in", protocol = Write)]
pub async fn sign_in(
    name: String,
    password: String,
    #[server(default)] remember: bool,
    #[server(default)] keep_guest_data: bool,
    next: Option<String>,
) -> Result<SignedIn, ApiError> {
    let call = call()?;
    let (conn, member) = accounts::service::sign_in(&call, &name, &password).await?;
    service::start_session(&call, conn, member, SignInOptions { remember, keep_guest_data, next }).await?;
    Ok(SignedIn { member_id: member })
}

#[server(prefix = "/api/accounts", endpoint = "sign-out", protocol = Write)]
pub async fn sign_out() -> Result<Done, ApiError> {
    service::end_session(&*call()?).await.map(|()| Done {})
}

#[server(prefix = "/api/accounts", endpoint = "change-password", protocol = Write)]
pub async fn change_password(password: String, new_password: String) -> Result<Done, ApiError> {
    accounts::service::passwords::change(&*call()?, &password, &new_password).await.map(|()| Done {})
}

#[server(prefix = "/api/accounts", endpoint = "reset-password", protocol = Write)]
pub async fn reset_password(token: String, password: String) -> Result<SignedIn, ApiError> {
    let call = call()?;
    let (conn, member) = accounts::service::passwords::reset(&call, &token, &password).await?;
    service::start_session(&call, conn, member, SignInOptions { remember: false, keep_guest_data: false, next: None })
        .await?;
    Ok(SignedIn { member_id: member })
}

#[server(prefix = "/api/accounts", endpoint = "delete", protocol = Write)]
pub async fn delete_account(password: String) -> Result<Done, ApiError> {
    membership::delete(&*call()?, &password).await.map(|()| Done {})
}

#[server(prefix = "/api/accounts", endpoint = "is-invitation-only", protocol = Read)]
pub async fn is_invitation_only() -> Result<bool, ApiError> {
    accounts::service::is_invitation_only(&*call()?).await
}

/// Whether this browser did anything as a guest that an account could take over.
#[server(prefix = "/api/accounts", endpoint = "has-guest-data", protocol = Read)]
pub async fn has_guest_data() -> Result<bool, ApiError> {
    service::has_guest_data(&*call()?).await
}

#[server(prefix = "/api/settings", endpoint = "choose", protocol = Write)]
pub async fn choose_settings(lang: Option<Lang>, theme: Option<Theme>) -> Result<Done, ApiError> {
    let call = call()?;
    for (cookie, choice) in [(cookies::LANG, lang.map(Lang::code)), (cookies::THEME, theme.map(Theme::code))] {
        choice.inspect(|choice| call.set_cookie(cookie, choice, Lifetime::Long));
    }
    Ok(Done {})
}

#[server(prefix = "/api/home", endpoint = "glance", protocol = Read)]
pub async fn load_highlights() -> Result<Highlights, ApiError> {
    highlights::load(&*call()?, &*state()?).await
}
