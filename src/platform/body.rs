use crate::base::{ApiError, ApiResult, text};
use axum::body::{Body, Bytes, HttpBody};
use futures_util::TryStreamExt;
use std::time::Duration;

/// `None` for a body past `max_bytes`. One whose Content-Length is already past it is not read.
pub async fn read(body: Body, max_bytes: usize, timeout: Duration) -> ApiResult<Option<Bytes>> {
    if body.size_hint().lower() > max_bytes as u64 {
        return Ok(None);
    }
    tokio::time::timeout(timeout, collect_chunks(body, max_bytes))
        .await
        .ok()
        .and_then(Result::ok)
        .ok_or_else(|| ApiError::new(408, "too_slow", text::body_too_slow()))
}

async fn collect_chunks(body: Body, max_bytes: usize) -> Result<Option<Bytes>, axum::Error> {
    let mut chunks = body.into_data_stream();
    let mut bytes = Vec::new();
    while let Some(chunk) = chunks.try_next().await? {
        if bytes.len() + chunk.len() > max_bytes {
            return Ok(None);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(Some(bytes.into()))
}
