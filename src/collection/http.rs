//! Uploads and downloads.

use super::{
    rules::import::{BYTES_MAX, FileError},
    service::import,
};
use crate::{
    base::{ApiResult, wire},
    cards::service::Library,
    platform::{failure::bug, request::Call},
};
use axum::{
    Extension, Json,
    body::{Body, HttpBody, to_bytes},
    extract::RawQuery,
    response::IntoResponse,
};
use http::header;
use std::sync::Arc;
use tokio::sync::Semaphore;

/// Each holds a whole collection in memory.
static TURNS: Semaphore = Semaphore::const_new(2);

/// A member's file. One that says it is too large is refused unread.
pub async fn upload(call: &Call, body: Body) -> ApiResult<Vec<u8>> {
    call.signed_in()?;
    if body.size_hint().lower() > BYTES_MAX as u64 {
        return Err(FileError::TooLarge.into());
    }
    Ok(to_bytes(body, BYTES_MAX).await.map_err(|_| FileError::TooLarge)?.into())
}

pub async fn import(
    Extension(call): Extension<Arc<Call>>,
    Extension(library): Extension<Library>,
    RawQuery(query): RawQuery,
    body: Body,
) -> ApiResult<impl IntoResponse> {
    let bytes = upload(&call, body).await?;
    let options = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let _turn = TURNS.acquire().await.map_err(bug)?;
    import::import(&call, &library, bytes, options).await.map(Json)
}

pub async fn export(
    Extension(call): Extension<Arc<Call>>,
    Extension(library): Extension<Library>,
) -> ApiResult<impl IntoResponse> {
    call.signed_in()?;
    let _turn = TURNS.acquire().await.map_err(bug)?;
    let csv = import::export(&call, library.catalogue()).await?;
    Ok((
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CONTENT_DISPOSITION, "attachment; filename=\"collection.csv\""),
        ],
        csv,
    ))
}
