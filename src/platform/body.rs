use super::failure::bug;
use crate::base::{ApiError, ApiResult, text};
use axum::body::{Body, Bytes, HttpBody};
use futures_util::TryStreamExt;
use std::{io::Write, time::Duration};

/// `None` for a body past `max_bytes`.
pub async fn read(body: Body, max_bytes: usize, timeout: Duration) -> ApiResult<Option<Bytes>> {
    let mut bytes = Vec::new();
    Ok(copy(body, &mut bytes, max_bytes, timeout).await?.then(|| bytes.into()))
}

/// Gives whether the body was within `max_bytes`. One whose Content-Length is already past it is not read.
pub async fn copy(body: Body, target: &mut impl Write, max_bytes: usize, timeout: Duration) -> ApiResult<bool> {
    if body.size_hint().lower() > max_bytes as u64 {
        return Ok(false);
    }
    let too_slow = || ApiError::new(408, "too_slow", text::body_too_slow());
    let mut chunks = body.into_data_stream();
    let mut length = 0;
    let copying = async {
        while let Some(chunk) = chunks.try_next().await.map_err(|_| too_slow())? {
            length += chunk.len();
            if length > max_bytes {
                return Ok(false);
            }
            target.write_all(&chunk).map_err(bug)?;
        }
        Ok(true)
    };
    tokio::time::timeout(timeout, copying).await.map_err(|_| too_slow())?
}
