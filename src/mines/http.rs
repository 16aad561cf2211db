//! The web app manifest, the service worker, and what Google's ads need: a frame that keeps their script out of our
//! pages, and `/ads.txt`.

use super::{paths, text};
use crate::{
    base::{ApiError, ApiResult, text::lang},
    platform::assets,
    state::AppState,
};
use axum::{
    extract::State,
    response::{Html, IntoResponse},
};
use http::{HeaderName, header};
use serde_json::json;
use std::sync::Arc;

const BLACK: &str = "#0d0d0d";

/// Ads come from hosts that Google does not list, so the frame may load from any over HTTPS.
const AD_POLICY: &str = "default-src 'self' https: data: blob: 'unsafe-inline' 'unsafe-eval'; \
                         object-src 'none'; base-uri 'none'; frame-ancestors 'self'";

pub async fn manifest() -> impl IntoResponse {
    let icon = |side: u32| {
        let address = format!("{}/minesweeper/icon-{side}.png", *assets::ROOT);
        json!({"src": address, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable"})
    };
    let manifest = json!({
        "id": paths::HOME,
        "name": text::minesweeper(),
        "description": text::tagline(),
        "lang": lang().code(),
        "start_url": paths::HOME,
        "scope": paths::HOME,
        "display": "standalone",
        "background_color": BLACK,
        "theme_color": BLACK,
        "icons": [icon(192), icon(512)],
    });
    ([(header::CONTENT_TYPE, "application/manifest+json")], manifest.to_string())
}

/// A browser replaces its worker, and so its copy of the game, when these bytes change.
pub async fn worker(State(state): State<Arc<AppState>>) -> impl IntoResponse {
    let release = json!({
        "name": format!("{}-{}", *assets::DIGEST, state.site().edition),
        "pages": paths::PAGES,
        "files": [format!("{}/icons.svg", *assets::ROOT)],
    });
    let headers = [
        (header::CONTENT_TYPE, "text/javascript"),
        (header::CONTENT_SECURITY_POLICY, "default-src 'self'"),
        (HeaderName::from_static("service-worker-allowed"), paths::HOME),
    ];
    (headers, format!("const RELEASE = {release};\n{}", include_str!("scripts/worker.js")))
}

/// Google serves ads only to a site that names it here. The last field is Google's own id with the certifying body.
pub async fn ads_txt(State(state): State<Arc<AppState>>) -> ApiResult<String> {
    let site = state.site();
    let publisher = site.ads.publisher_id().ok_or_else(ApiError::page_not_found)?;
    Ok(format!("google.com, {}, DIRECT, f08c47fec0942fa0\n", publisher.trim_start_matches("ca-")))
}

pub async fn ad_frame(State(state): State<Arc<AppState>>) -> ApiResult<impl IntoResponse> {
    // It is checked to be digits when the site file is read.
    let site = state.site();
    let publisher = site.ads.publisher_id().ok_or_else(ApiError::page_not_found)?;
    let page = format!(
        r#"<!DOCTYPE html><html lang="{lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title><link rel="stylesheet" href="{assets}/pkg/taverne.css">
<body class="pixel mines-ad-offer"><button class="pixel-button go" hidden>{watch}</button>
<script data-publisher="{publisher}">{script}</script></html>"#,
        lang = lang().code(),
        title = text::advertisement(),
        assets = *assets::ROOT,
        watch = text::watch_ad(),
        script = include_str!("scripts/ad.js"),
    );
    Ok(([(header::CONTENT_SECURITY_POLICY, AD_POLICY)], Html(page)))
}
