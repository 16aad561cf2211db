//! A WebSocket that reconnects by itself, for as long as its component lives.

use super::{page::on_window, timer::Timer};
use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

const FIRST_RETRY_MS: u32 = 500;
const SLOWEST_RETRY_MS: u32 = 4000;

struct Connection {
    socket: WebSocket,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_close: Closure<dyn Fn()>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        _ = self.socket.close();
    }
}

/// Gives whether the connection is currently lost. `on_loss` is called at each failed attempt, so
/// that the caller can poll where WebSockets do not get through.
pub fn listen(path: String, on_message: Callback<String>, on_loss: Callback<()>) -> Signal<bool> {
    let is_lost = RwSignal::new(false);
    let attempts = Trigger::new();
    let retry = Timer::new();
    let delay = StoredValue::new(FIRST_RETRY_MS);
    // After a phone has slept or changed network, a dead socket can take minutes to say so.
    on_window(ev::online, move |_| attempts.notify());
    on_window(ev::visibilitychange, move |_| {
        if !document().hidden() {
            attempts.notify();
        }
    });
    // The effect keeps what it returns, and drops it at the next attempt or with the component.
    Effect::new(move |_: Option<Option<Connection>>| {
        attempts.track();
        let origin = window().location().origin().ok()?;
        let socket = WebSocket::new(&format!("{}{path}", origin.replacen("http", "ws", 1))).ok()?;
        let received = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
            is_lost.try_set(false);
            delay.try_set_value(FIRST_RETRY_MS);
            message.data().as_string().map(|text| on_message.try_run(text));
        });
        let closed = Closure::<dyn Fn()>::new(move || {
            let Some(wait) = delay.try_get_value() else { return };
            is_lost.set(true);
            delay.set_value((2 * wait).min(SLOWEST_RETRY_MS));
            retry.start(wait, move || {
                on_loss.run(());
                attempts.notify();
            });
        });
        socket.set_onmessage(Some(received.as_ref().unchecked_ref()));
        socket.set_onclose(Some(closed.as_ref().unchecked_ref()));
        Some(Connection { socket, _on_message: received, _on_close: closed })
    });
    is_lost.into()
}
