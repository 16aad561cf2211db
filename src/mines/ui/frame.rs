//! What surrounds every page of the game.

use super::{ads::ConsentDialog, storage::ProgressStorage};
use crate::{base::text::lang, mines::paths, ui::page::asset};
use leptos::{prelude::*, task::spawn_local};
use leptos_meta::{Link, Meta, Title};

#[component]
pub fn Frame(title: &'static str, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    let storage = ProgressStorage::open();
    provide_context(storage);
    Effect::new(register_service_worker);
    let class = move || {
        format!("pixel {class} {}", if storage.is_loaded() && storage.preferences().retro { "retro" } else { "" })
    };
    view! {
        <Title text=title />
        <Meta name="theme-color" content="#0d0d0d" />
        <Link rel="manifest" href=paths::MANIFEST />
        <Link rel="apple-touch-icon" href=asset("minesweeper/icon-192.png") />
        <main class=class>{children()} <ConsentDialog /></main>
    }
}

/// Browsers offer service workers only over HTTPS and on localhost.
fn register_service_worker() {
    let navigator = window().navigator();
    if !js_sys::Reflect::has(&navigator, &"serviceWorker".into()).unwrap_or(false) {
        return;
    }
    let options = web_sys::RegistrationOptions::new();
    options.set_scope(paths::HOME);
    let script = format!("{}?lang={}", paths::WORKER, lang().code());
    let registered =
        wasm_bindgen_futures::JsFuture::from(navigator.service_worker().register_with_options(&script, &options));
    // The game plays without it.
    spawn_local(async { _ = registered.await });
}
