use crate::base::{ApiError, ApiResult, text};
use axum::body::{Body, Bytes, HttpBody};
use futures_util::TryStreamExt;
use std::time::Duration;

/// Gives nothing for a body past `most` bytes. One that says so itself is left unread.
pub async fn read(body: Body, most: usize, patience: Duration) -> ApiResult<Option<Bytes>> {
    if body.size_hint().lower() > most as u64 {
        return Ok(None);
    }
    tokio::time::timeout(patience, gather(body, most))
        .await
        .ok()
        .and_then(Result::ok)
        .ok_or_else(|| ApiError::new(408, "too_slow", text::body_too_slow()))
}

async fn gather(body: Body, most: usize) -> Result<Option<Bytes>, axum::Error> {
    let mut chunks = body.into_data_stream();
    let mut bytes = Vec::new();
    while let Some(chunk) = chunks.try_next().await? {
        if bytes.len() + chunk.len() > most {
            return Ok(None);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(Some(bytes.into()))
}
