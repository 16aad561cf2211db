//! Uploads and downloads.

use super::service::{export, import};
use crate::{
    base::{ApiResult, wire},
    entries::{
        http::Upload,
        rules::{BYTES_MAX, FileError},
    },
    platform::{download, request::Call},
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

pub async fn import(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let (upload, _slot) = Upload::receive(&call, body, BYTES_MAX, FileError::TooLarge).await?;
    let options = wire::from_form(query.unwrap_or_default().as_bytes())?;
    import::import(&call, &state.card_service, &state.collection_cache, upload, options).await.map(Json)
}

pub async fn export(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
) -> ApiResult<impl IntoResponse> {
    let slot = call.platform.slots.transfer(call.signed_in()?.id)?;
    let csv = download::send(export::export(&call, state.card_service.catalogue()).await?, slot)?;
    Ok((
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CONTENT_DISPOSITION, "attachment; filename=\"collection.csv\""),
        ],
        csv,
    ))
}
