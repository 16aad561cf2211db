use crate::{
    admin::rules::{AnnouncementDraft, EditedPage, PageDraft, Setting, SettingsView, Version},
    base::{
        ApiResult,
        wire::{Done, Read, Write},
    },
    pages::rules::{Page, PageKind},
};
#[cfg(feature = "ssr")]
use crate::{
    admin::{
        rules::{Bilingual, SettingsChange},
        service::{catalogue, settings},
    },
    platform::request::call,
    state::state,
};
use leptos::prelude::server;

pub const UPLOAD_LOGO: &str = "/api/admin/logo";

/// This node shows a change from its reply on, and the others within a second.
#[cfg(feature = "ssr")]
async fn show_change() -> ApiResult<Done> {
    state()?.live_site.refresh(&call()?.platform.db).await?;
    Ok(Done {})
}

#[server(endpoint = "admin/settings", protocol = Read)]
pub async fn load_settings() -> ApiResult<SettingsView> {
    let (call, state) = (call()?, state()?);
    let logo = state.live_site.refresh(&call.platform.db).await?.logo_address.clone();
    settings::view(&call, state.live_site.layers(), logo).await
}

/// What is left out stays as it is. `next` is where a form leads.
#[server(endpoint = "admin/change-settings", protocol = Write)]
pub async fn change_settings(
    name: Option<String>,
    tagline_en: Option<String>,
    tagline_fr: Option<String>,
    time_zone: Option<String>,
    is_invitation_only: Option<bool>,
    seen: Option<Version>,
    next: Option<String>,
) -> ApiResult<Done> {
    let call = call()?;
    let has_tagline = tagline_en.is_some() || tagline_fr.is_some();
    let tagline =
        has_tagline.then(|| Bilingual { en: tagline_en.unwrap_or_default(), fr: tagline_fr.unwrap_or_default() });
    let change = SettingsChange { name, tagline, time_zone, card_refresh: None, seen };
    settings::change(&call, state()?.live_site.layers(), change, is_invitation_only).await?;
    next.inspect(|next| call.redirect_to(next));
    show_change().await
}

/// Turning it on starts the day's download.
#[server(endpoint = "admin/card-refresh", protocol = Write)]
pub async fn set_card_refresh(on: bool) -> ApiResult<Done> {
    let (call, change) = (call()?, SettingsChange { card_refresh: Some(on), ..SettingsChange::default() });
    settings::change(&call, state()?.live_site.layers(), change, None).await?;
    if on {
        catalogue::start_if_due(&call).await?;
    }
    show_change().await
}

#[server(endpoint = "admin/remove-logo", protocol = Write)]
pub async fn remove_logo() -> ApiResult<Done> {
    settings::set_logo(&*call()?, state()?.live_site.layers(), None).await?;
    show_change().await
}

#[server(endpoint = "admin/pages", protocol = Read)]
pub async fn list_pages() -> ApiResult<Vec<EditedPage>> {
    let (call, state) = (call()?, state()?);
    Ok(state.live_site.layers().pages(&settings::load(&call).await?))
}

#[server(endpoint = "admin/preview-page", protocol = Write)]
pub async fn preview_page(kind: PageKind, draft: PageDraft) -> ApiResult<[Page; 2]> {
    settings::preview(&*call()?, state()?.live_site.layers(), kind, draft).await
}

/// With no draft, the page is the built-in one again.
#[server(endpoint = "admin/save-page", protocol = Write)]
pub async fn save_page(kind: PageKind, draft: Option<PageDraft>, seen: Option<Version>) -> ApiResult<Done> {
    settings::save_page(&*call()?, state()?.live_site.layers(), kind, draft, seen).await?;
    show_change().await
}

#[server(endpoint = "admin/announcements", protocol = Read)]
pub async fn list_announcements() -> ApiResult<Setting<Vec<AnnouncementDraft>>> {
    let (call, state) = (call()?, state()?);
    Ok(state.live_site.layers().announcements(&settings::load(&call).await?))
}

#[server(endpoint = "admin/save-announcements", protocol = Write)]
pub async fn save_announcements(announcements: Vec<AnnouncementDraft>, seen: Option<Version>) -> ApiResult<Done> {
    let state = state()?;
    settings::edit(&*call()?, |stored| state.live_site.layers().set_announcements(stored, announcements, seen)).await?;
    show_change().await
}
