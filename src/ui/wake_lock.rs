use super::page::on_window;
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Absent over plain HTTP.
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], catch)]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;
}

/// For a page that is watched and never touched. The browser lets go whenever the tab is hidden.
pub fn keep_screen_awake() {
    let ask = || spawn_local(async { _ = request("screen").await });
    Effect::new(ask);
    on_window(ev::visibilitychange, move |_| ask());
}
