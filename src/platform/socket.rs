//! A WebSocket that pushes a feed's states to one visitor.

use super::{Platform, feed::Feed};
use axum::{
    extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade},
    response::Response,
};
use std::time::Duration;

/// Visitors send nothing but control frames, so buffers stay tiny.
const BUFFER_BYTES: usize = 512;
/// Short enough for proxies, which drop a connection after a minute of silence.
const PING_EVERY: Duration = Duration::from_secs(25);
const SEND_PATIENCE: Duration = Duration::from_secs(20);

/// Sends `render(state)` at once and on every change. `None` closes the socket.
pub fn push<T: Send + Sync + 'static>(
    upgrade: WebSocketUpgrade,
    platform: Platform,
    feed: Feed<T>,
    render: impl FnMut(&T) -> Option<Utf8Bytes> + Send + 'static,
) -> Response {
    upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(BUFFER_BYTES)
        .max_frame_size(BUFFER_BYTES)
        .on_upgrade(move |socket| async move { platform.spawn(pump(socket, feed, render)) })
}

async fn pump<T>(mut socket: WebSocket, mut feed: Feed<T>, mut render: impl FnMut(&T) -> Option<Utf8Bytes>) {
    feed.mark_changed();
    loop {
        let message = tokio::select! {
            Ok(()) = feed.changed() => {
                let Some(state) = feed.borrow_and_update().clone() else { continue };
                render(&state).map_or(Message::Close(None), Message::Text)
            }
            incoming = socket.recv() => if matches!(incoming, Some(Ok(_))) { continue } else { return },
            () = tokio::time::sleep(PING_EVERY) => Message::Ping(Default::default()),
        };
        let is_last = matches!(message, Message::Close(_));
        let sent = tokio::time::timeout(SEND_PATIENCE, socket.send(message)).await;
        if is_last || !matches!(sent, Ok(Ok(()))) {
            return;
        }
    }
}
