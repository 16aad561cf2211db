//! What Prometheus is told, on an address of its own.

use super::{Platform, failure::bug, slots::SlotKind};
use crate::base::ApiResult;
use axum::{extract::State, response::IntoResponse};
use http::header;
use prometheus_client::{
    encoding::text::encode,
    metrics::{counter::Counter, family::Family, gauge::ConstGauge, histogram::Histogram},
    registry::Registry,
};
use std::time::Duration;

const BUCKET_SECONDS: [f64; 8] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0];

#[derive(Clone)]
pub struct Metrics {
    requests: Family<[(&'static str, u16); 1], Counter>,
    durations: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { requests: Family::default(), durations: Histogram::new(BUCKET_SECONDS) }
    }
}

impl Metrics {
    pub fn note(&self, status: u16, took: Duration) {
        self.requests.get_or_create(&[("status", status)]).inc();
        self.durations.observe(took.as_secs_f64());
    }
}

pub async fn serve(State(platform): State<Platform>) -> ApiResult<impl IntoResponse> {
    let (Metrics { requests, durations }, mut registry) = (platform.metrics, Registry::with_prefix("taverne"));
    let open = |kind| ConstGauge::new(i64::from(platform.slots.count(kind)));
    registry.register("requests", "Requests answered", requests);
    registry.register("request_duration_seconds", "From a request's head to its reply's", durations);
    registry.register("connections", "Open HTTP connections", open(SlotKind::Connection));
    registry.register("sockets", "Open WebSockets", open(SlotKind::Socket));
    if let Some(bytes) = resident_bytes() {
        registry.register("resident_memory_bytes", "Memory in use", ConstGauge::new(bytes));
    }
    let mut text = String::new();
    encode(&mut text, &registry).map_err(bug)?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}

/// Only Linux says.
fn resident_bytes() -> Option<i64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: i64 = status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}
