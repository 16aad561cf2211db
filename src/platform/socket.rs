//! A WebSocket that pushes a feed's states to one visitor.

use super::{
    feed::Feed,
    request::Call,
    session,
    slots::{Slot, SlotKind},
};
use crate::base::{ApiError, ApiResult, text};
use axum::{
    extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    response::Response,
};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

/// Visitors send nothing but control frames, so buffers stay tiny.
const BUFFER_BYTES: usize = 512;
/// Short enough for proxies, which drop a connection after a minute of silence.
const PING_EVERY: Duration = Duration::from_secs(25);
const SEND_TIMEOUT: Duration = Duration::from_secs(20);
/// Nothing is sent to a member longer than this after their session has ended.
const SESSION_CHECK_EVERY: Duration = Duration::from_secs(2);

/// A handler's last argument.
pub type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// Refuses a plain request.
pub fn accept(upgrade: Upgrade) -> ApiResult<WebSocketUpgrade> {
    upgrade.map_err(|_| ApiError::new(426, "upgrade_required", text::socket_only()))
}

/// Sends `render(state)` at once and on every change. `None` closes the socket.
pub fn push<T: Send + Sync + 'static>(
    upgrade: WebSocketUpgrade,
    call: Arc<Call>,
    feed: Feed<T>,
    render: impl FnMut(&T) -> Option<Utf8Bytes> + Send + 'static,
) -> ApiResult<Response> {
    let slot = call.take_slot(SlotKind::Socket)?;
    Ok(upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(BUFFER_BYTES)
        .max_frame_size(BUFFER_BYTES)
        .on_upgrade(
            move |socket| async move { call.platform.spawn(forward(socket, call.clone(), feed, render, slot)) },
        ))
}

async fn forward<T>(
    mut socket: WebSocket,
    call: Arc<Call>,
    mut feed: Feed<T>,
    mut render: impl FnMut(&T) -> Option<Utf8Bytes>,
    _slot: Slot,
) {
    let mut checked = Instant::now();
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
        if call.member.is_some() && checked.elapsed() > SESSION_CHECK_EVERY {
            checked = Instant::now();
            // Boxed, so that it costs an idle socket no memory.
            if Box::pin(has_signed_out(&call)).await {
                return;
            }
        }
        let is_last = matches!(message, Message::Close(_));
        let sent = tokio::time::timeout(SEND_TIMEOUT, socket.send(message)).await;
        if is_last || !matches!(sent, Ok(Ok(()))) {
            return;
        }
    }
}

async fn has_signed_out(call: &Call) -> bool {
    let token = call.session_token.as_deref().unwrap_or_default();
    matches!(session::member_of(&call.platform.db, token, super::now()).await, Ok(None))
}
