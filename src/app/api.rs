#[cfg(feature = "ssr")]
use super::{
    dashboard, demo, highlights, membership, room_race,
    service::{self, SignInOptions},
};
use crate::base::{
    ApiResult, Lang, MemberId, Theme,
    wire::{Done, Read, Write},
};
#[cfg(feature = "ssr")]
use crate::{
    accounts,
    platform::{
        cookies::{self, Lifetime},
        request::call,
    },
    state::state,
};
use crate::{mines::rules::Level, nights::rules::NightId, pages::rules::Highlights};
use leptos::prelude::server;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct SignedIn {
    pub member_id: MemberId,
}

#[server(endpoint = "accounts/sign-up", protocol = Write)]
pub async fn sign_up(
    name: String,
    password: String,
    #[server(default)] remember: bool,
    #[server(default)] keep_guest_data: bool,
    next: Option<String>,
    #[server(default)] invitation: String,
) -> ApiResult<SignedIn> {
    let call = call()?;
    let (conn, member) = accounts::service::sign_up(&call, &name, &password, &invitation).await?;
    service::start_session(&call, conn, member, SignInOptions { remember, keep_guest_data, next }).await?;
    if call.platform.settings.is_demo {
        demo::add_samples(&call, &*state()?, member).await?;
    }
    Ok(SignedIn { member_id: member })
}

#[server(endpoint = "accounts/enter-demo", protocol = Write)]
pub async fn enter_demo(next: Option<String>) -> ApiResult<SignedIn> {
    Ok(SignedIn { member_id: demo::sign_in(&*call()?, &*state()?, next).await? })
}

#[server(endpoint = "accounts/sign-in", protocol = Write)]
pub async fn sign_in(
    name: String,
    password: String,
    #[server(default)] remember: bool,
    #[server(default)] keep_guest_data: bool,
    next: Option<String>,
) -> ApiResult<SignedIn> {
    let call = call()?;
    let (conn, member) = accounts::service::sign_in(&call, &name, &password).await?;
    service::start_session(&call, conn, member, SignInOptions { remember, keep_guest_data, next }).await?;
    Ok(SignedIn { member_id: member })
}

#[server(endpoint = "accounts/sign-out", protocol = Write)]
pub async fn sign_out() -> ApiResult<Done> {
    service::end_session(&*call()?).await.map(|()| Done {})
}

#[server(endpoint = "accounts/change-password", protocol = Write)]
pub async fn change_password(password: String, new_password: String) -> ApiResult<Done> {
    accounts::service::passwords::change(&*call()?, &password, &new_password).await.map(|()| Done {})
}

#[server(endpoint = "accounts/reset-password", protocol = Write)]
pub async fn reset_password(token: String, password: String) -> ApiResult<SignedIn> {
    let call = call()?;
    let (conn, member) = accounts::service::passwords::reset(&call, &token, &password).await?;
    service::start_session(&call, conn, member, SignInOptions { remember: false, keep_guest_data: false, next: None })
        .await?;
    Ok(SignedIn { member_id: member })
}

#[server(endpoint = "accounts/delete", protocol = Write)]
pub async fn delete_account(password: String) -> ApiResult<Done> {
    membership::delete(&*call()?, &password).await.map(|()| Done {})
}

/// Does nothing, but is refused like any other request from a page that was made for someone else.
#[server(endpoint = "accounts/check-visitor", protocol = Read)]
pub async fn check_visitor() -> ApiResult<Done> {
    Ok(Done {})
}

/// Those that await the member's answer. Every page asks for them now and then.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Requests {
    pub friends: usize,
    pub loans: usize,
    /// The one that they have checked in to, and whose pairings they await.
    pub night: Option<NightId>,
}

#[server(endpoint = "accounts/requests", protocol = Read)]
pub async fn count_requests() -> ApiResult<Requests> {
    service::count_requests(&*call()?).await
}

/// Whether this browser did anything as a guest that an account could take over.
#[server(endpoint = "accounts/has-guest-data", protocol = Read)]
pub async fn has_guest_data() -> ApiResult<bool> {
    service::has_guest_data(&*call()?).await
}

#[server(endpoint = "settings/choose", protocol = Write)]
pub async fn choose_settings(lang: Option<Lang>, theme: Option<Theme>) -> ApiResult<Done> {
    let call = call()?;
    for (cookie, choice) in [(cookies::LANG, lang.map(Lang::code)), (cookies::THEME, theme.map(Theme::code))] {
        choice.inspect(|choice| call.set_cookie(cookie, choice, Lifetime::Long));
    }
    Ok(Done {})
}

#[server(endpoint = "home/glance", protocol = Read)]
pub async fn load_highlights() -> ApiResult<Highlights> {
    highlights::load(&*call()?, &*state()?).await
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Member,
    Loan,
    LateLoan,
    Night,
    Battle,
    Deck,
    Board,
}

/// One thing that the dashboard tells, in the member's language.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Line {
    pub topic: Topic,
    pub title: String,
    pub details: String,
    pub href: String,
}

impl Line {
    pub fn new(topic: Topic, title: String, details: impl Into<String>, href: impl Into<String>) -> Self {
        Self { topic, title, details: details.into(), href: href.into() }
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Dashboard {
    pub needs: Vec<Line>,
    pub lately: Vec<Line>,
}

#[server(endpoint = "dashboard", protocol = Read)]
pub async fn load_dashboard() -> ApiResult<Dashboard> {
    dashboard::load(&*call()?, &state()?.site().time_zone).await
}

#[server(endpoint = "nights/start-race", protocol = Write)]
pub async fn start_room_race(night_id: NightId, level: Level) -> ApiResult<Done> {
    room_race::start(&*call()?, night_id, level).await.map(|()| Done {})
}

#[server(endpoint = "nights/join-race", protocol = Write)]
pub async fn join_room_race(night_id: NightId) -> ApiResult<Done> {
    room_race::join(&*call()?, night_id).await.map(|()| Done {})
}
