#[cfg(feature = "ssr")]
use super::service::{self, Entry};
use crate::base::{
    ApiError, Lang, Theme,
    wire::{Read, Write},
};
#[cfg(feature = "ssr")]
use crate::{
    accounts, eggs,
    platform::{
        cookies::{self, Lifetime},
        request::call,
    },
};
use leptos::prelude::server;

#[server(prefix = "/api/accounts", endpoint = "sign-up", protocol = Write)]
pub async fn sign_up(
    name: String,
    password: String,
    #[server(default)] remember: bool,
    #[server(default)] keep_guest_data: bool,
    next: Option<String>,
) -> Result<(), ApiError> {
    let call = call()?;
    let (conn, member) = accounts::service::sign_up(&call, &name, &password).await?;
    service::enter(&call, conn, member, Entry { remember, keep_guest_data, next }).await
}

#[server(prefix = "/api/accounts", endpoint = "sign-in", protocol = Write)]
pub async fn sign_in(
    name: String,
    password: String,
    #[server(default)] remember: bool,
    #[server(default)] keep_guest_data: bool,
    next: Option<String>,
) -> Result<(), ApiError> {
    let call = call()?;
    let (conn, member) = accounts::service::sign_in(&call, &name, &password).await?;
    service::enter(&call, conn, member, Entry { remember, keep_guest_data, next }).await
}

#[server(prefix = "/api/accounts", endpoint = "sign-out", protocol = Write)]
pub async fn sign_out() -> Result<(), ApiError> {
    service::leave(&*call()?).await
}

/// Whether this browser did anything as a guest that an account could take over.
#[server(prefix = "/api/accounts", endpoint = "has-guest-data", protocol = Read)]
pub async fn has_guest_data() -> Result<bool, ApiError> {
    let call = call()?;
    let Some(guest) = &call.guest else { return Ok(false) };
    Ok(eggs::store::count_of_guest(&mut call.platform.db.read().await?, guest).await? > 0)
}

#[server(prefix = "/api/settings", endpoint = "choose", protocol = Write)]
pub async fn choose_settings(lang: Option<Lang>, theme: Option<Theme>) -> Result<(), ApiError> {
    let call = call()?;
    for (cookie, choice) in [(cookies::LANG, lang.map(Lang::code)), (cookies::THEME, theme.map(Theme::code))] {
        choice.inspect(|choice| call.set_cookie(cookie, choice, Lifetime::Long));
    }
    Ok(())
}
