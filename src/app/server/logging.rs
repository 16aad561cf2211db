use crate::{
    base::ApiError,
    platform::{metrics::Metrics, settings::LogFormat},
};
use axum::{
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use std::{io::IsTerminal, time::Instant};
use tracing_subscriber::EnvFilter;

pub fn init(format: LogFormat) {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("warn,taverne=info"));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_target(false).with_writer(std::io::stderr);
    match format {
        LogFormat::Text => logs.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => logs.json().flatten_event(true).init(),
    }
}

/// Writes and failures are logged as information, and reads for debugging. Queries are left out,
/// as they hold join codes and what people search for.
pub async fn log_request(State(metrics): State<Metrics>, request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let uri = request.uri().clone();
    let response = next.run(request).await;
    let path = uri.path();
    let status = response.status().as_u16();
    let ms = started.elapsed().as_millis() as u64;
    metrics.note(status, started.elapsed());
    let error = response.extensions().get::<ApiError>().map(|error| error.error.as_str());
    match status {
        500.. => tracing::error!(%method, path, status, ms, error, "request"),
        ..400 if method.is_safe() => tracing::debug!(%method, path, status, ms, "request"),
        _ => tracing::info!(%method, path, status, ms, error, "request"),
    }
    response
}
