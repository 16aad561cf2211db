use crate::base::{ApiError, ApiResult, text};
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use std::time::Duration;

/// Gives nothing for a body past `most` bytes. One that says so itself is left unread.
pub async fn read(body: Body, most: usize, patience: Duration) -> ApiResult<Option<Bytes>> {
    if body.size_hint().lower() > most as u64 {
        return Ok(None);
    }
    let read = tokio::time::timeout(patience, to_bytes(body, most)).await;
    Ok(read.map_err(|_| ApiError::new(408, "too_slow", text::body_too_slow()))?.ok())
}
