use super::{client::Client, request::header_text, settings::Settings};
use crate::base::{ApiError, text};
use axum::{
    extract::Request,
    middleware::Next,
    response::{IntoResponse, Response},
};
use http::{HeaderMap, HeaderName, HeaderValue, header};
use tower_http::csrf::{CsrfLayer, ProtectionError};

/// A page may run its own scripts and nothing else: no inline style, no frame, no other host's code.
pub fn content_policy(nonce: &str, settings: &Settings) -> String {
    let images = if settings.card_images.is_on() { " https://cards.scryfall.io" } else { "" };
    // `cargo leptos watch` announces rebuilds on a port of its own.
    let reloads = if std::env::var_os("LEPTOS_WATCH").is_some() { " ws:" } else { "" };
    format!(
        "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; img-src 'self'{images}; \
         connect-src 'self'{reloads}; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}

pub async fn add_headers(request: Request, next: Next) -> Response {
    let is_https = Client::of(&request).is_https;
    let mut response = next.run(request).await;
    let always = [
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
        (header::REFERRER_POLICY, "same-origin"),
        (HeaderName::from_static("permissions-policy"), "camera=(), geolocation=(), microphone=()"),
        // Clubs share computers: "back" must not show the last member's page.
        (header::CACHE_CONTROL, "no-store"),
    ];
    let over_https = [
        (header::STRICT_TRANSPORT_SECURITY, "max-age=31536000"),
        (HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
    ];
    // A page that sees another release's name here knows that it is out of date.
    let release = (HeaderName::from_static("taverne-assets"), super::assets::ROOT.as_str());
    for (name, value) in always.into_iter().chain([release]).chain(over_https.into_iter().filter(|_| is_https)) {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

type Refuse = fn(ProtectionError) -> Response;

fn cross_site() -> ApiError {
    ApiError::new(403, "cross_site", text::cross_site())
}

/// Refuses the writes that a browser sends from another site.
pub fn same_site_writes(settings: &Settings) -> anyhow::Result<CsrfLayer<Refuse>> {
    let refuse: Refuse = |_| cross_site().into_response();
    let layer = settings.public_url.iter().try_fold(CsrfLayer::new(), CsrfLayer::add_trusted_origin)?;
    Ok(layer.with_rejection_response(refuse))
}

/// A WebSocket opens with a GET, which the layer above lets through.
pub fn same_site_socket(headers: &HeaderMap, settings: &Settings) -> Result<(), ApiError> {
    let is_ours =
        !headers.contains_key(header::ORIGIN) || is_our_origin(header_text(headers, header::ORIGIN), headers, settings);
    if is_ours { Ok(()) } else { Err(cross_site()) }
}

pub fn is_our_origin(origin: &str, headers: &HeaderMap, settings: &Settings) -> bool {
    let host = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
    settings.public_url.as_deref() == Some(origin) || host == Some(header_text(headers, header::HOST))
}
