//! Uploads and downloads.

use super::{
    files::export::Dialect,
    rules::DeckId,
    service::{borrowing, import, text_edit, viewing},
};
use crate::{
    base::{ApiResult, wire},
    entries::{http::Upload, rules::FileError},
    platform::{request::Call, slots::Slot},
    state::AppState,
};
use axum::{
    Extension, Json,
    body::Body,
    extract::{RawQuery, State},
    response::IntoResponse,
};
use http::header;
use std::sync::Arc;

const LIST_BYTES: usize = 500_000;

async fn receive_list(call: &Call, body: Body) -> ApiResult<(Upload, Slot)> {
    Upload::receive(call, body, LIST_BYTES, FileError::ListTooLarge { kilobytes: LIST_BYTES / 1000 }).await
}

pub async fn import(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let (upload, _slot) = receive_list(&call, body).await?;
    import::import(
        &call,
        state.card_service.catalogue(),
        upload,
        wire::from_form(query.unwrap_or_default().as_bytes())?,
    )
    .await
    .map(Json)
}

pub async fn set_text(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let (upload, _slot) = receive_list(&call, body).await?;
    let options = wire::from_form(query.unwrap_or_default().as_bytes())?;
    text_edit::set_text(call, state.card_service.catalogue(), upload, options).await.map(Json)
}

#[derive(serde::Deserialize)]
struct ExportQuery {
    deck_id: DeckId,
    share: Option<String>,
    #[serde(default)]
    format: Dialect,
}

pub async fn export(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
) -> ApiResult<impl IntoResponse> {
    let ExportQuery { deck_id, share, format } = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let list = viewing::export(&call, &state.card_service.catalogue(), deck_id, share.as_deref(), format).await?;
    Ok(([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"deck-{deck_id}.txt\""))], list))
}

pub async fn shopping_list(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
) -> ApiResult<String> {
    let ExportQuery { deck_id, share, .. } = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let catalogue = state.card_service.catalogue();
    Ok(borrowing::needs(&call, &state.collection_cache, &catalogue, (deck_id, share.as_deref())).await?.shopping_list())
}
