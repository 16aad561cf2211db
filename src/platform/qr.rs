//! Draws the QR code of one of this site's addresses.

use super::{request::Call, security};
use crate::base::{ApiError, ApiResult, text, wire};
use axum::{Extension, extract::RawQuery, response::IntoResponse};
use http::{HeaderMap, header};
use qrcode::{QrCode, render::svg};
use std::sync::Arc;

const LONGEST: usize = 300;

#[derive(serde::Deserialize)]
struct Asked {
    origin: String,
    path: String,
}

pub async fn serve(
    Extension(call): Extension<Arc<Call>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> ApiResult<impl IntoResponse> {
    let Asked { origin, path } = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let invalid = |field| ApiError::bad_input(text::invalid_field(field));
    if !security::is_our_origin(&origin, &headers, &call.platform.settings) {
        return Err(invalid("origin"));
    }
    let address = Some(origin + &path).filter(|address| path.starts_with('/') && address.len() <= LONGEST);
    let code = address.and_then(|address| QrCode::new(address).ok()).ok_or_else(|| invalid("path"))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}
