//! `/battles/screen`: a race's projector view, outside the site's shell.

use super::RaceScreen;
use crate::{
    battle::text,
    ui::{page::use_query, wake_lock::keep_screen_awake},
};
use leptos::prelude::*;
use leptos_meta::{Meta, Title};

#[derive(Default, PartialEq, serde::Deserialize)]
struct ScreenQuery {
    token: String,
}

#[component]
pub fn ScreenPage() -> impl IntoView {
    let token = use_query::<ScreenQuery>().read_untracked().token.clone();
    keep_screen_awake();
    view! {
        <Title text=text::projector() />
        <Meta name="robots" content="noindex" />
        <main class="race-screen-page">
            <h1 class="visually-hidden">{text::projector()}</h1>
            <RaceScreen token whole_page=true />
        </main>
    }
}
