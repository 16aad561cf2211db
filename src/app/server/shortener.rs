//! `/l/{code}`: asks `links` where it leads, then tells `battle`.

use crate::{
    base::ApiResult,
    battle, links,
    platform::request::{Call, header_text},
};
use axum::{
    Extension,
    extract::{Path, rejection::PathRejection},
    response::IntoResponse,
};
use http::{HeaderMap, Method, StatusCode, header};
use std::sync::Arc;

pub async fn follow(
    Extension(call): Extension<Arc<Call>>,
    code: Result<Path<String>, PathRejection>,
    method: Method,
    headers: HeaderMap,
) -> ApiResult<impl IntoResponse> {
    let link = links::service::with_code(&call, &code.map(|code| code.0).unwrap_or_default()).await?;
    if method == Method::GET && !is_speculative(&headers) {
        battle::service::play::note_link_opened(&call, &link).await?;
        if let Err(error) = links::service::count_click(&call.platform.db, link.id).await {
            tracing::warn!(%error, "a click was not counted");
        }
    }
    Ok((StatusCode::FOUND, [(header::LOCATION, link.url)]))
}

/// Each browser has its own way to say that nobody clicked.
fn is_speculative(headers: &HeaderMap) -> bool {
    ["sec-purpose", "purpose", "x-purpose", "x-moz"].into_iter().any(|name| {
        let purpose = header_text(headers, name).to_ascii_lowercase();
        ["prefetch", "prerender", "preview"].iter().any(|word| purpose.contains(word))
    })
}
