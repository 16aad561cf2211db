//! Uploads and downloads.

use super::service::import;
use crate::{
    base::{ApiResult, wire},
    entries::{
        http::read_upload,
        rules::{BYTES_MAX, FileError},
    },
    platform::{failure::bug, request::Call},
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
use tokio::sync::Semaphore;

/// Imports and exports run two at a time: each holds a whole collection in memory.
static JOBS: Semaphore = Semaphore::const_new(2);

pub async fn import(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let _slot = call.platform.slots.transfer(call.signed_in()?.id)?;
    let bytes = read_upload(&call, body, BYTES_MAX, FileError::TooLarge).await?;
    let options = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let _permit = JOBS.acquire().await.map_err(bug)?;
    import::import(&call, &state.library, bytes, options).await.map(Json)
}

pub async fn export(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
) -> ApiResult<impl IntoResponse> {
    call.signed_in()?;
    let _permit = JOBS.acquire().await.map_err(bug)?;
    let csv = import::export(&call, state.library.catalogue()).await?;
    Ok((
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CONTENT_DISPOSITION, "attachment; filename=\"collection.csv\""),
        ],
        csv,
    ))
}
