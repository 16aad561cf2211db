use super::rules::FileError;
use crate::{
    base::ApiResult,
    platform::{body, request::Call},
};
use axum::body::Body;
use std::time::Duration;

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(300);

/// A member's file, or `too_large` if it has more than `most` bytes.
pub async fn read_upload(call: &Call, body: Body, most: usize, too_large: FileError) -> ApiResult<Vec<u8>> {
    call.signed_in()?;
    Ok(body::read(body, most, UPLOAD_TIMEOUT).await?.ok_or(too_large)?.into())
}
