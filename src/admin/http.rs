//! The logo's upload.

use super::{
    rules::{LOGO_BYTES_MAX, SettingsError},
    service::{require_owner, settings},
};
use crate::{
    base::ApiResult,
    platform::{blocking, body, picture::Picture, request::Call},
    state::AppState,
};
use axum::{Extension, Json, body::Body, extract::State};
use std::{sync::Arc, time::Duration};

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(120);

/// Gives its new address.
pub async fn upload_logo(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    body: Body,
) -> ApiResult<Json<Option<String>>> {
    require_owner(&call)?;
    let bytes = body::read(body, LOGO_BYTES_MAX, UPLOAD_TIMEOUT).await?.ok_or(SettingsError::PictureTooLarge)?;
    let logo = Picture::of(bytes).ok_or(SettingsError::NotAPicture)?;
    let logo = blocking(|| Some(logo).filter(Picture::can_be_shown)).await.ok_or(SettingsError::DamagedPicture)?;
    settings::set_logo(&call, state.live_site.layers(), Some(logo)).await?;
    Ok(Json(state.live_site.refresh(&call.platform.db).await?.logo_address.clone()))
}
