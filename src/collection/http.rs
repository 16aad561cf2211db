//! Uploads and downloads.

use super::{
    rules::import::{BYTES_MAX, FileError},
    service::import,
};
use crate::state::AppState;
use crate::{
    base::{ApiResult, wire},
    cards::service::Library,
    platform::{body, failure::bug, request::Call},
};
use axum::extract::State;
use axum::{Extension, Json, body::Body, extract::RawQuery, response::IntoResponse};
use http::header;
use std::{sync::Arc, time::Duration};
use tokio::sync::Semaphore;

/// Each holds a whole collection in memory.
static TURNS: Semaphore = Semaphore::const_new(2);
const UPLOAD_PATIENCE: Duration = Duration::from_secs(300);

pub async fn upload(call: &Call, body: Body, most: usize, refusal: FileError) -> ApiResult<Vec<u8>> {
    call.signed_in()?;
    Ok(body::read(body, most, UPLOAD_PATIENCE).await?.ok_or(refusal)?.into())
}

pub async fn import(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let _slot = call.platform.slots.transfer(call.signed_in()?.id)?;
    let bytes = upload(&call, body, BYTES_MAX, FileError::TooLarge).await?;
    let options = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let _turn = TURNS.acquire().await.map_err(bug)?;
    import::import(&call, &library, bytes, options).await.map(Json)
}

pub async fn export(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
) -> ApiResult<impl IntoResponse> {
    call.signed_in()?;
    let _turn = TURNS.acquire().await.map_err(bug)?;
    let csv = import::export(&call, state.library.catalogue()).await?;
    Ok((
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CONTENT_DISPOSITION, "attachment; filename=\"collection.csv\""),
        ],
        csv,
    ))
}
