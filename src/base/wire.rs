//! How a server function's arguments and errors travel.
//!
//! Leptos's own encodings take either JSON or a form, and report a bad field as a 500 in English.

use super::{ApiError, ApiResult, text};
use leptos::server_fn::{
    ContentType,
    codec::{Encoding, FromReq, IntoReq, JsonEncoding},
    error::{FromServerFnError, ServerFnErrorErr},
    request::{ClientReq, Req},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_path_to_error::{Error as Located, deserialize};

pub const FORM: &str = "application/x-www-form-urlencoded";

/// A read: GET, with the arguments in the query string.
pub struct Read;

/// A write: POST, with the arguments as JSON or as a form.
pub struct Write;

impl ContentType for Read {
    const CONTENT_TYPE: &'static str = FORM;
}

impl Encoding for Read {
    const METHOD: http::Method = http::Method::GET;
}

impl ContentType for Write {
    const CONTENT_TYPE: &'static str = "application/json";
}

impl Encoding for Write {
    const METHOD: http::Method = http::Method::POST;
}

impl<T: Serialize, R: ClientReq<ApiError>> IntoReq<Read, R, ApiError> for T {
    fn into_req(self, path: &str, accepts: &str) -> ApiResult<R> {
        let query = serde_html_form::to_string(&self).map_err(|_| ApiError::internal())?;
        R::try_new_get(path, Read::CONTENT_TYPE, accepts, &query)
    }
}

impl<T: Serialize, R: ClientReq<ApiError>> IntoReq<Write, R, ApiError> for T {
    fn into_req(self, path: &str, accepts: &str) -> ApiResult<R> {
        let body = serde_json::to_string(&self).map_err(|_| ApiError::internal())?;
        R::try_new_post(path, Write::CONTENT_TYPE, accepts, body)
    }
}

impl<T: DeserializeOwned, R: Req<ApiError> + Send + 'static> FromReq<Read, R, ApiError> for T {
    async fn from_req(request: R) -> ApiResult<Self> {
        from_form(request.as_query().unwrap_or_default().as_bytes())
    }
}

impl<T: DeserializeOwned, R: Req<ApiError> + Send + 'static> FromReq<Write, R, ApiError> for T {
    async fn from_req(request: R) -> ApiResult<Self> {
        let says_json = request.to_content_type().is_some_and(|kind| kind.contains("json"));
        let body = request.try_into_bytes().await?;
        // `curl -d` labels JSON as a form, and no field's name starts with a brace.
        let is_json = body.trim_ascii().first().is_some_and(|&first| says_json || first == b'{');
        if is_json { from_json(&body) } else { from_form(&body) }
    }
}

pub fn from_form<T: DeserializeOwned>(form: &[u8]) -> ApiResult<T> {
    deserialize(serde_html_form::Deserializer::from_bytes(form))
        .map_err(|error| ApiError::bad_input(field_at_fault(&error).unwrap_or_else(|| text::invalid_form().into())))
}

fn from_json<T: DeserializeOwned>(body: &[u8]) -> ApiResult<T> {
    let unreadable = |error: &serde_json::Error| text::invalid_json(error.line(), error.column());
    let mut json = serde_json::Deserializer::from_slice(body);
    let value = deserialize(&mut json).map_err(|error| {
        let field = error.inner().is_data().then(|| field_at_fault(&error)).flatten();
        ApiError::bad_input(field.unwrap_or_else(|| unreadable(error.inner())))
    })?;
    json.end().map_err(|error| ApiError::bad_input(unreadable(&error)))?;
    Ok(value)
}

/// Says serde's complaint again in the visitor's language, when it is about one field.
fn field_at_fault<E: std::fmt::Display>(error: &Located<E>) -> Option<String> {
    let complaint = error.inner().to_string();
    let quoted = |text: &str| text.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ");
    if complaint.starts_with("missing field") {
        return Some(text::missing_field(&quoted(&complaint)));
    }
    error.path().iter().next()?;
    let field = error.path().to_string();
    Some(match complaint.rsplit_once("`, expected ").filter(|_| complaint.starts_with("unknown variant")) {
        Some((_, choices)) => text::invalid_choice(&field, &quoted(choices)),
        None => text::invalid_field(&field),
    })
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            ServerFnErrorErr::Request(_) => Self::offline(),
            _ => Self::internal(),
        }
    }
}
