//! How a server function's arguments and errors travel.
//!
//! Leptos's own encodings take either JSON or a form, and report a bad field as a 500 in English.

use super::{ApiError, ApiResult, page_visitor, text};
use leptos::server_fn::{
    Protocol,
    client::{Client, browser::BrowserClient},
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
    request::{ClientReq, Req, browser::BrowserRequest},
    response::{ClientRes, TryRes, browser::BrowserResponse},
    server::Server,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_path_to_error::{Error as Located, deserialize};

const JSON: &str = "application/json";
const FORM: &str = "application/x-www-form-urlencoded";

/// The protocol of a read: GET, with the arguments in the query string.
pub type Read = Wire<false>;

/// The protocol of a write: POST, with the arguments as JSON or as a form.
pub type Write = Wire<true>;

/// The reply of a write that has nothing to say: `{}`, which can gain fields where `null` could not.
#[derive(Clone, Debug, Serialize, serde::Deserialize)]
pub struct Done {}

pub struct Wire<const IS_WRITE: bool>;

impl<const IS_WRITE: bool, Input, Output, C, S> Protocol<Input, Output, C, S, ApiError> for Wire<IS_WRITE>
where
    Input: Serialize + DeserializeOwned + Send,
    Output: Serialize + DeserializeOwned + Send,
    C: Client<ApiError>,
    S: Server<ApiError>,
{
    const METHOD: http::Method = if IS_WRITE { http::Method::POST } else { http::Method::GET };

    async fn run_server<F, Fut>(request: S::Request, function: F) -> ApiResult<S::Response>
    where
        F: Fn(Input) -> Fut + Send,
        Fut: Future<Output = ApiResult<Output>> + Send,
    {
        let input = if IS_WRITE {
            let says_json = request.to_content_type().is_some_and(|kind| kind.contains("json"));
            let body = request.try_into_bytes().await?;
            // `curl -d` labels JSON as a form, and no field's name starts with a brace.
            let is_json = body.trim_ascii().first().is_some_and(|&first| says_json || first == b'{');
            if is_json { from_json(&body) } else { from_form(&body) }
        } else {
            from_form(request.as_query().unwrap_or_default().as_bytes())
        };
        let output = function(input?).await?;
        S::Response::try_from_string(JSON, serde_json::to_string(&output).map_err(|_| ApiError::internal())?)
    }

    async fn run_client(path: &str, input: Input) -> ApiResult<Output> {
        let arguments =
            if IS_WRITE { serde_json::to_string(&input).ok() } else { serde_html_form::to_string(&input).ok() };
        let reply = send(IS_WRITE, path, arguments.ok_or_else(ApiError::internal)?).await?;
        serde_json::from_str(&reply).map_err(|_| ApiError::internal())
    }
}

async fn send(is_write: bool, path: &str, arguments: String) -> ApiResult<String> {
    let request: ApiResult<BrowserRequest> = if is_write {
        ClientReq::try_new_post(path, JSON, JSON, arguments)
    } else {
        ClientReq::try_new_get(path, FORM, JSON, &arguments)
    };
    let request = request?;
    if let Some(visitor) = page_visitor::header_value() {
        request.headers().set(page_visitor::HEADER, &visitor);
    }
    let reply: BrowserResponse = <BrowserClient as Client<ApiError>>::send(request).await?;
    let is_success = ClientRes::<ApiError>::status(&reply) < 400;
    let body = ClientRes::<ApiError>::try_into_string(reply).await.map_err(|_| ApiError::offline())?;
    if is_success { Ok(body) } else { Err(ApiError::of_reply(&body, is_write).await) }
}

/// Reads a route that answers with text.
pub async fn get(path: &str, query: String) -> ApiResult<String> {
    send(false, path, query).await
}

/// Sends a write whose arguments are already JSON.
pub async fn post(path: &str, arguments: String) -> ApiResult<()> {
    send(true, path, arguments).await.map(drop)
}

impl ApiError {
    /// A failure that is not in our format comes from a proxy that could not reach us.
    pub async fn of_reply(body: &str, is_write: bool) -> Self {
        page_visitor::reload_if_refused(serde_json::from_str(body).unwrap_or_else(|_| Self::offline()), is_write).await
    }
}

pub fn from_form<T: DeserializeOwned>(form: &[u8]) -> ApiResult<T> {
    deserialize(serde_html_form::Deserializer::from_bytes(form))
        .map_err(|error| ApiError::bad_input(field_at_fault(&error).unwrap_or_else(|| text::invalid_form().into())))
}

fn from_json<T: DeserializeOwned>(body: &[u8]) -> ApiResult<T> {
    let unreadable = |error: &serde_json::Error| text::invalid_json(error.line(), error.column());
    let mut reader = serde_json::Deserializer::from_slice(body);
    let value = deserialize(&mut reader).map_err(|error| {
        let field = error.inner().is_data().then(|| field_at_fault(&error)).flatten();
        ApiError::bad_input(field.unwrap_or_else(|| unreadable(error.inner())))
    })?;
    reader.end().map_err(|error| ApiError::bad_input(unreadable(&error)))?;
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
