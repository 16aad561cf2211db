//! What the owner sets. Every node follows it by its version.

use super::{read, write};
use crate::{
    accounts,
    admin::{
        rules::{ClubSettings, PageDraft, SettingLayers, SettingsChange, SettingsError, SettingsView, Version},
        store,
    },
    base::{ApiError, ApiResult, Lang, text::lang},
    pages::{
        markdown,
        rules::{Page, PageKind},
    },
    platform::{
        db::{Db, DbResult},
        picture::Picture,
        request::Call,
        zone::Zone,
    },
};

#[derive(Default)]
pub struct Stored {
    pub version: i64,
    pub settings: ClubSettings,
    pub logo: Option<Picture>,
}

/// Nothing if they are still at this version.
pub async fn changed_since(db: &Db, known: i64) -> DbResult<Option<Stored>> {
    if store::settings_version(&mut db.read().await?).await? == known {
        return Ok(None);
    }
    let conn = &mut db.snapshot().await?;
    Ok(Some(Stored {
        version: store::settings_version(conn).await?,
        settings: store::settings(conn).await?,
        logo: store::logo(conn).await?,
    }))
}

pub async fn load(call: &Call) -> ApiResult<ClubSettings> {
    Ok(store::settings(&mut read(call).await?).await?)
}

pub async fn view(call: &Call, layers: &SettingLayers, logo: Option<String>) -> ApiResult<SettingsView> {
    let stored = load(call).await?;
    let is_invitation_only = accounts::service::is_invitation_only(call).await?;
    Ok(layers.view(&stored, lang(), logo, is_invitation_only, Zone::all_names()))
}

pub async fn edit(call: &Call, rule: impl FnOnce(&mut ClubSettings) -> Result<(), SettingsError>) -> ApiResult<()> {
    edit_with_sign_up(call, None, rule).await
}

pub async fn change(
    call: &Call,
    layers: &SettingLayers,
    mut change: SettingsChange,
    is_invitation_only: Option<bool>,
) -> ApiResult<()> {
    let known = |typed: String| match Zone::try_from(typed.trim().to_owned()) {
        Ok(zone) => Ok(zone.name().to_owned()),
        Err(_) => Err(SettingsError::UnknownZone(typed)),
    };
    let rule = |stored: &mut ClubSettings| {
        change.time_zone = change.time_zone.take().map(known).transpose()?;
        layers.apply(stored, change)
    };
    edit_with_sign_up(call, is_invitation_only, rule).await
}

async fn edit_with_sign_up(
    call: &Call,
    is_invitation_only: Option<bool>,
    rule: impl FnOnce(&mut ClubSettings) -> Result<(), SettingsError>,
) -> ApiResult<()> {
    let mut conn = write(call).await?;
    store::lock(&mut conn).await?;
    let mut settings = store::settings(&mut conn).await?;
    rule(&mut settings)?;
    store::set_settings(&mut conn, &settings).await?;
    if let Some(is_on) = is_invitation_only {
        accounts::service::set_invitation_only(&mut conn, is_on).await?;
    }
    Ok(conn.commit().await?)
}

pub async fn set_logo(call: &Call, layers: &SettingLayers, logo: Option<Picture>) -> ApiResult<()> {
    let mut conn = write(call).await?;
    if layers.file_has_logo {
        return Err(SettingsError::SetByFile.into());
    }
    store::set_logo(&mut conn, logo.as_ref()).await?;
    Ok(conn.commit().await?)
}

pub async fn save_page(
    call: &Call,
    layers: &SettingLayers,
    kind: PageKind,
    draft: Option<PageDraft>,
    seen: Option<Version>,
) -> ApiResult<()> {
    edit(call, |stored| layers.set_page(stored, kind, draft.map(with_line_breaks), seen)).await
}

fn with_line_breaks(mut draft: PageDraft) -> PageDraft {
    for words in draft.items.iter_mut().map(|item| &mut item.text).chain([&mut draft.text]) {
        (words.en, words.fr) = (markdown::keep_line_breaks(&words.en), markdown::keep_line_breaks(&words.fr));
    }
    draft
}

/// The page as it would be, in each of [`Lang::ALL`]. Nothing is saved.
pub async fn preview(call: &Call, layers: &SettingLayers, kind: PageKind, draft: PageDraft) -> ApiResult<[Page; 2]> {
    let mut settings = load(call).await?;
    layers.set_page(&mut settings, kind, Some(with_line_breaks(draft)), None)?;
    let mut table = layers.around(&settings).page(kind);
    table.shown = None;
    let page = table.into_page(kind).ok_or_else(ApiError::page_not_found)?;
    Ok(Lang::ALL.map(|lang| page.render(lang, markdown::to_html)))
}
