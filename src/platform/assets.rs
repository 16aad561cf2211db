//! Static files: inside an optimised binary, and read from the disk by a dev build.

use super::request::{accepts_encoding, header_text};
use crate::base::{ApiError, ApiResult, hex};
use axum::{
    extract::Path,
    response::{IntoResponse, Response},
};
use http::{HeaderMap, header};
use leptos::{WasmSplitManifest, prelude::ArcStoredValue};
use sha2::{Digest, Sha256};
use std::{collections::HashMap, sync::LazyLock};

#[derive(rust_embed::Embed)]
#[folder = "target/site"]
#[allow_missing = true]
struct Site;

/// Of every file, so it names the release.
pub static DIGEST: LazyLock<String> = LazyLock::new(|| {
    let mut digest = Sha256::new();
    for file in Site::iter().filter_map(|name| Site::get(&name)) {
        digest.update(file.metadata.sha256_hash());
    }
    hex(&digest.finalize()[..6])
});

/// Holds the digest, so that an address changes whenever its bytes do.
pub static ROOT: LazyLock<String> =
    LazyLock::new(|| format!("/v/{}", if cfg!(debug_assertions) { "dev" } else { DIGEST.as_str() }));

/// Lets a page preload its lazy route. Leptos itself would look for this on the disk.
pub static SPLIT_MANIFEST: LazyLock<Option<WasmSplitManifest>> = LazyLock::new(|| {
    let file = Site::get("pkg/__wasm_split_manifest.json").filter(|_| cfg!(feature = "split"))?;
    let loader = Site::iter().find(|name| name.starts_with("pkg/__wasm_split.") && name.ends_with(".js"))?;
    let mut areas: HashMap<String, Vec<String>> = serde_json::from_slice(&file.data).ok()?;
    // The build has moved the shared chunks into each area's own file.
    areas.values_mut().for_each(|files| files.retain(|name| name.starts_with("split_")));
    let manifest = (format!("{}/pkg", *ROOT), areas, loader["pkg/".len()..].to_owned());
    Some(WasmSplitManifest(ArcStoredValue::new(manifest)))
});

pub fn is_built() -> bool {
    Site::iter().any(|name| name.ends_with(".wasm"))
}

pub async fn serve(Path((version, name)): Path<(String, String)>, headers: HeaderMap) -> ApiResult<Response> {
    if ROOT.strip_prefix("/v/") != Some(&version) {
        return Err(ApiError::page_not_found());
    }
    let (encoding, file) = [("br", "br"), ("gzip", "gz")]
        .into_iter()
        .filter(|(encoding, _)| accepts_encoding(&headers, encoding))
        .find_map(|(encoding, extension)| Some((Some(encoding), Site::get(&format!("{name}.{extension}"))?)))
        .or_else(|| Some((None, Site::get(&name)?)))
        .ok_or_else(ApiError::page_not_found)?;
    let caching = if cfg!(debug_assertions) { "no-cache" } else { "public, max-age=31536000, immutable" };
    let tag = format!("W/\"{}\"", hex(&file.metadata.sha256_hash()[..8]));
    let content_type = mime_guess::from_path(&name).first_or_octet_stream();
    let described = [
        (header::CONTENT_TYPE, content_type.as_ref()),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, &tag),
        (header::VARY, "accept-encoding"),
    ];
    if header_text(&headers, header::IF_NONE_MATCH) == tag {
        return Ok((http::StatusCode::NOT_MODIFIED, described).into_response());
    }
    Ok((described, encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]), file.data).into_response())
}
