//! Our own faults: logged whole, and shown as a 5xx that says nothing of them.

use crate::base::{ApiError, text};
use axum::{
    Json,
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;
use http::StatusCode;
use std::panic::AssertUnwindSafe;

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "database error");
        if is_outage(&error) { Self::new(503, "unavailable", text::database_away()) } else { Self::internal() }
    }
}

fn is_outage(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Tls};
    let Database(error) = error else {
        return matches!(error, Io(_) | Tls(_) | PoolTimedOut | PoolClosed);
    };
    let code = error.code().unwrap_or_default();
    if error.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some() {
        // Busy, I/O error and disk full; the upper bits only refine these.
        code.parse::<u32>().is_ok_and(|code| matches!(code & 0xff, 5 | 10 | 13))
    } else {
        // Connection lost, resources exhausted, shutting down.
        ["08", "53", "57"].iter().any(|class| code.starts_with(class))
    }
}

pub fn bug(error: impl std::fmt::Display) -> ApiError {
    tracing::error!(%error, "internal error");
    ApiError::internal()
}

/// For one turn of a loop that must outlive its faults: a failure or a panic is logged, and gives its cause.
pub async fn logged<T, E: std::fmt::Display>(
    task: &str,
    turn: impl Future<Output = Result<T, E>>,
) -> Result<T, String> {
    let Ok(outcome) = AssertUnwindSafe(turn).catch_unwind().await else {
        tracing::error!(task, "a background task panicked, and will run again");
        return Err("it panicked".to_owned());
    };
    outcome
        .map_err(|error| format!("{error:#}"))
        .inspect_err(|error| tracing::warn!(task, error, "a background task failed"))
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, Json(&self)).into_response();
        // For the layer that shows a browser a page instead.
        response.extensions_mut().insert(self);
        response
    }
}
