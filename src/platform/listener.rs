//! Accepts connections. `axum::serve` would take any number of them, and wait for ever for their requests.

use super::{Platform, slots::SlotKind};
use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{net::SocketAddr, pin::pin, time::Duration};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
};
use tokio_io_timeout::TimeoutWriter;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower::ServiceExt;

/// Also how long an idle connection stays: longer than the minute for which a proxy counts on it.
const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
/// A reader who takes nothing of a reply for this long is dropped.
const STALL_TIMEOUT: Duration = Duration::from_secs(30);
const HEAD_BYTES: usize = 64 * 1024;
const REFUSAL: &[u8] = b"HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

/// Returns once `stop` is cancelled and the requests under way are answered.
pub async fn serve(mut listener: TcpListener, router: Router, platform: &Platform, stop: &CancellationToken) {
    let connections = TaskTracker::new();
    while let Some((mut stream, peer)) = stop.run_until_cancelled(Listener::accept(&mut listener)).await {
        let address = Some(peer.ip()).filter(|&address| !platform.settings.is_proxy(address));
        let slot = platform.slots.take(SlotKind::Connection, address);
        let router = router.clone();
        let stop = stop.clone();
        connections.spawn(async move {
            match slot {
                Ok(_slot) => serve_connection(stream, peer, router, stop).await,
                Err(_) => _ = stream.write_all(REFUSAL).await,
            }
        });
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}

async fn serve_connection(stream: TcpStream, peer: SocketAddr, router: Router, stop: CancellationToken) {
    // Without this, a reply in two packets waits 40 ms for the second.
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(STALL_TIMEOUT));
    let answer = service_fn(move |mut request: http::Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(HEAD_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(Box::pin(stream)), answer).with_upgrades());
    if stop.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        _ = connection.await;
    }
}
