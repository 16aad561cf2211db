mod account;
mod bundles;
mod card_page;
mod dashboard;
mod home;
mod link_pages;
mod password;
mod settings;
mod shell;
mod sign_in;

use crate::{
    base::{ApiError, PageFacts},
    battle::ui::DeskHost,
    eggs::ui::EggHost,
    ui::{
        games::Games,
        loaded::ErrorPage,
        outbox::Outbox,
        storage_owner::StorageOwner,
        toast::{ToastHost, Toasts},
    },
};
use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use leptos_router::{
    NavigateOptions,
    components::{Outlet, ParentRoute, Redirect, Route, Router, Routes},
    path,
};
use shell::Shell;
use std::sync::Arc;

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    // The server provides the facts; the browser reads them back from the page.
    let facts = from_server(|| use_context::<Arc<PageFacts>>().unwrap_or_default());
    provide_context(facts.clone());
    provide_context(Toasts::default());
    provide_context(Games::default());
    let holder = StorageOwner::current();
    Effect::new(move || holder.settle());
    provide_context(Outbox::open(holder));
    let site_name = facts.site_name.clone();
    let failure = facts.failure.clone();
    view! {
        <Title text="" formatter=move |page: String| title(&page, &site_name) />
        <ToastHost />
        <Router>
            {match failure {
                Some(error) => view! { <Shell><ErrorPage error /></Shell> }.into_any(),
                None => view! { <EggHost><DeskHost><Pages /></DeskHost></EggHost> }.into_any(),
            }}
        </Router>
        <Hydrated />
    }
}

fn title(page: &str, site_name: &str) -> String {
    let title = if page.is_empty() { site_name.to_owned() } else { format!("{page} · {site_name}") };
    // leptos_meta writes a title into the page as it is, and members' words end up in titles.
    if cfg!(feature = "ssr") { title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;") } else { title }
}

#[component]
fn Pages() -> impl IntoView {
    let missing = || view! { <ErrorPage error=ApiError::page_not_found() /> };
    let to_search = || {
        let options = NavigateOptions { replace: true, ..Default::default() };
        view! { <Redirect path="/search" options /> }
    };
    view! {
        // Hydration rests on this node while a lazy page's code comes, and what precedes it may be replaced meanwhile.
        <div hidden></div>
        <Routes fallback=missing>
            <Route path=path!("minesweeper") view=bundles::mines::HOME />
            <Route path=path!("minesweeper/play") view=bundles::game::PLAY />
            <Route path=path!("minesweeper/settings") view=bundles::mines::SETTINGS />
            <Route path=path!("minesweeper/how-to-play") view=bundles::mines::HOW_TO />
            <Route path=path!("minesweeper/history") view=bundles::scores::HISTORY />
            <Route path=path!("minesweeper/replay") view=bundles::game_replay::GAME />
            <Route path=path!("minesweeper/statistics") view=bundles::scores::STATISTICS />
            <Route path=path!("minesweeper/achievements") view=bundles::scores::ACHIEVEMENTS />
            <Route path=path!("minesweeper/daily/play") view=bundles::daily::PLAY />
            <Route path=path!("minesweeper/daily") view=bundles::scores::DAILY />
            <ParentRoute path=path!("") view=|| view! { <Shell><Outlet /></Shell> }>
                <Route path=path!("") view=bundles::home::HOME />
                <Route path=path!("projects") view=bundles::home::PROJECTS />
                <Route path=path!("journey") view=bundles::home::JOURNEY />
                <Route path=path!("skills") view=bundles::home::SKILLS />
                <Route path=path!("legal") view=bundles::home::LEGAL />
                <Route path=path!("privacy") view=bundles::home::PRIVACY />
                <Route path=path!("search/syntax") view=bundles::home::SYNTAX />
                <Route path=path!("search") view=bundles::search::SEARCH />
                <Route path=path!("cards/:oracle_id") view=bundles::CARD />
                <Route path=path!("cards") view=to_search />
                <Route path=path!("collection/import") view=bundles::shelves::IMPORT />
                <Route path=path!("loans") view=bundles::shelves::LOANS />
                <Route path=path!("decks/import") view=bundles::decks::IMPORT />
                <Route path=path!("decks/:id") view=bundles::DECK />
                <Route path=path!("decks") view=bundles::decks::LIST />
                <Route path=path!("collection") view=bundles::COLLECTION />
                <Route path=path!("battles") view=bundles::Battles />
                <Route path=path!("battle-gooning") view=bundles::Battles />
                <Route path=path!("dashboard") view=bundles::DASHBOARD />
                <Route path=path!("links/:id") view=bundles::links::LINK />
                <Route path=path!("links") view=bundles::links::REGISTER />
                <Route path=path!("friends") view=bundles::social::FRIENDS />
                <Route path=path!("record") view=bundles::social::RECORD />
                <Route path=path!("stop") view=bundles::social::STOP />
                <Route path=path!("eggs") view=bundles::home::EGGS />
                <Route path=path!("settings") view=bundles::account::SETTINGS />
                <Route path=path!("account") view=bundles::account::ACCOUNT />
                <Route path=path!("reset-password") view=bundles::account::RESET />
                <Route path=path!("admin") view=bundles::admin::ADMIN />
                <Route path=path!("sign-in") view=bundles::account::SIGN_IN />
                <Route path=path!("sign-up") view=bundles::account::SIGN_UP />
                <Route path=path!("*missing") view=missing />
            </ParentRoute>
        </Routes>
    }
    .into_any()
}

/// Marks the page once it answers clicks and keys, for styles and tests. It comes last, after the lazy route.
#[component]
fn Hydrated() -> impl IntoView {
    let marker = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        if marker.get().is_some() {
            request_animation_frame(|| {
                _ = document().document_element().map(|html| html.set_attribute("data-hydrated", ""))
            });
        }
    });
    view! { <div hidden node_ref=marker></div> }
}
