//! What surrounds every page of the game.

use super::{
    ads::{ConsentDialog, preload_google},
    storage::ProgressStorage,
};
use crate::{
    base::text::lang,
    mines::paths,
    ui::{page::asset, service_worker},
};
use leptos::{prelude::*, task::spawn_local};
use leptos_meta::{Link, Meta, Title};

#[component]
pub fn Frame(title: &'static str, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    let storage = ProgressStorage::open();
    provide_context(storage);
    // The game plays without it.
    Effect::new(|| {
        let script = format!("{}?lang={}", paths::WORKER, lang().code());
        spawn_local(async move { _ = service_worker::register(&script, paths::HOME).await });
    });
    preload_google(storage);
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
