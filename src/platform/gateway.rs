//! The one handler of every server function. It gives failures their status, and answers a browser's
//! plain form post with a redirect.

use super::{
    failure::bug,
    request::{Call, header_text, local_path, wants_page},
};
use crate::base::{ApiError, ApiResult, RefusedForm, text};
use axum::{
    Extension,
    body::{Body, Bytes, to_bytes},
    extract::{Request, State},
    response::{IntoResponse, Response},
};
use http::{HeaderValue, Method, StatusCode, Uri, header, request::Parts};
use leptos::{
    prelude::provide_context,
    server_fn::{axum::server_fn_paths, error::SERVER_FN_ERROR_HEADER},
};
use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

const BODY_LIMIT_KB: usize = 64;
const BODY_TIMEOUT: Duration = Duration::from_secs(30);
/// Percent-encoding can triple this, and a browser drops a cookie past 4 kB.
const KEPT_FIELDS_BYTES: usize = 700;

static METHODS: LazyLock<HashMap<&str, Method>> = LazyLock::new(|| server_fn_paths().collect());

/// The router's state reaches the function as Leptos context.
pub async fn serve<S: Clone + Send + Sync + 'static>(
    State(state): State<S>,
    Extension(call): Extension<Arc<Call>>,
    request: Request,
) -> ApiResult<Response> {
    let (mut parts, body) = request.into_parts();
    let path = parts.uri.path().to_owned();
    let method =
        METHODS.get(path.as_str()).ok_or_else(|| ApiError::new(404, "not_found", text::no_such_route(&path)))?;
    if parts.method == Method::HEAD {
        parts.method = Method::GET;
    }
    if parts.method != method {
        return Ok(wrong_method(method));
    }
    let too_large = || ApiError::new(413, "too_large", text::body_too_large(BODY_LIMIT_KB));
    let reading = Instant::now();
    let body = super::body::read(body, BODY_LIMIT_KB * 1000, BODY_TIMEOUT).await?.ok_or_else(too_large)?;
    if parts.method == Method::POST {
        parts.extensions.insert(Arc::new(call.completed_after(reading.elapsed())));
    }
    if parts.method != Method::POST || !wants_page(&parts.headers) {
        return run(state, parts, body).await;
    }

    let referer = header_text(&parts.headers, header::REFERER).parse::<Uri>().ok();
    let form_page = referer.as_ref().and_then(Uri::path_and_query).map(|page| local_path(page.as_str()));
    let mut redirect = StatusCode::SEE_OTHER.into_response();
    if let Err(error) = run(state, parts, body.clone()).await {
        // With no page to go back to, the error gets a page of its own.
        if form_page.is_none() {
            return Err(error);
        }
        call.keep_refused(&RefusedForm { action: path, error, fields: typed_fields(&body) })?;
    }
    call.take_reply_headers(redirect.headers_mut());
    redirect.headers_mut().entry(header::LOCATION).or_insert(form_page.unwrap_or(HeaderValue::from_static("/")));
    Ok(redirect)
}

pub fn wrong_method(allowed: &Method) -> Response {
    let error = ApiError::new(405, "wrong_method", text::wrong_method(allowed.as_str()));
    ([(header::ALLOW, allowed.as_str())], error).into_response()
}

async fn run<S: Clone + Send + Sync + 'static>(state: S, mut parts: Parts, body: Bytes) -> ApiResult<Response> {
    // Or Leptos would answer with a redirect of its own, the error in its address.
    parts.headers.remove(header::ACCEPT);
    let request = Request::from_parts(parts, Body::from(body));
    let provide_state = move || provide_context(state.clone());
    let response = leptos_axum::handle_server_fns_with_context(provide_state, request).await.into_response();
    if !response.headers().contains_key(SERVER_FN_ERROR_HEADER) {
        return Ok(response);
    }
    let error = to_bytes(response.into_body(), usize::MAX).await.map_err(bug)?;
    Err(serde_json::from_slice::<ApiError>(&error).map_err(bug)?)
}

fn typed_fields(form: &[u8]) -> Vec<(String, String)> {
    let mut fields: Vec<(String, String)> = serde_html_form::from_bytes(form).unwrap_or_default();
    let mut bytes_left = KEPT_FIELDS_BYTES;
    fields.retain(|(name, value)| {
        let left = bytes_left.checked_sub(name.len() + value.len() + 8).filter(|_| !name.contains("password"));
        left.map(|left| bytes_left = left).is_some()
    });
    fields
}
