mod account;
mod bundles;
mod card_page;
mod dashboard;
mod door;
mod home;
mod link_pages;
mod password;
mod settings;
mod shell;

use crate::{
    base::{ApiError, PageFacts},
    battle::ui::DeskHost,
    eggs::ui::EggHost,
    ui::{
        games::Games,
        holder::Holder,
        loaded::ErrorPage,
        outbox::Outbox,
        toast::{ToastHost, Toasts},
    },
};
use bundles::{battles, cards, club, decks, mines, reading, visitor};
use home::Home;
use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use leptos_router::{
    Lazy, NavigateOptions,
    components::{Outlet, ParentRoute, Redirect, Route, Router, Routes},
    path,
};
use shell::Shell;
use std::sync::Arc;

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    // The server provides the facts; the browser reads them back from the page.
    let facts = SharedValue::new(|| use_context::<Arc<PageFacts>>().unwrap_or_default()).into_inner();
    provide_context(facts.clone());
    provide_context(Toasts::default());
    provide_context(Games::default());
    let holder = Holder::current();
    Effect::new(move || holder.settle());
    provide_context(Outbox::open(holder));
    let (site_name, failure) = (facts.site_name.clone(), facts.failure.clone());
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
            <Route path=path!("minesweeper") view={Lazy::<mines::Home>::new()} />
            <Route path=path!("minesweeper/play") view={Lazy::<mines::Play>::new()} />
            <Route path=path!("minesweeper/settings") view={Lazy::<mines::Settings>::new()} />
            <Route path=path!("minesweeper/how-to-play") view={Lazy::<mines::HowTo>::new()} />
            <Route path=path!("minesweeper/history") view={Lazy::<mines::History>::new()} />
            <Route path=path!("minesweeper/replay") view={Lazy::<mines::Replay>::new()} />
            <Route path=path!("minesweeper/statistics") view={Lazy::<mines::Statistics>::new()} />
            <Route path=path!("minesweeper/achievements") view={Lazy::<mines::Achievements>::new()} />
            <Route path=path!("minesweeper/daily/play") view={Lazy::<mines::DailyPlay>::new()} />
            <Route path=path!("minesweeper/daily") view={Lazy::<mines::Daily>::new()} />
            <ParentRoute path=path!("") view=|| view! { <Shell><Outlet /></Shell> }>
                <Route path=path!("") view=Home />
                <Route path=path!("projects") view={Lazy::<reading::Projects>::new()} />
                <Route path=path!("journey") view={Lazy::<reading::Journey>::new()} />
                <Route path=path!("skills") view={Lazy::<reading::Skills>::new()} />
                <Route path=path!("legal") view={Lazy::<reading::Legal>::new()} />
                <Route path=path!("privacy") view={Lazy::<reading::Privacy>::new()} />
                <Route path=path!("search/syntax") view={Lazy::<cards::Syntax>::new()} />
                <Route path=path!("search") view={Lazy::<cards::Search>::new()} />
                <Route path=path!("cards/:oracle_id") view={Lazy::<cards::Card>::new()} />
                <Route path=path!("cards") view=to_search />
                <Route path=path!("collection/import") view={Lazy::<decks::CollectionImport>::new()} />
                <Route path=path!("loans") view={Lazy::<decks::Loans>::new()} />
                <Route path=path!("decks/import") view={Lazy::<decks::Import>::new()} />
                <Route path=path!("decks/:id") view={Lazy::<decks::Builder>::new()} />
                <Route path=path!("decks") view={Lazy::<decks::List>::new()} />
                <Route path=path!("collection") view={Lazy::<decks::Collection>::new()} />
                <Route path=path!("battles") view={Lazy::<battles::Hall>::new()} />
                <Route path=path!("battle-gooning") view={Lazy::<battles::Hall>::new()} />
                <Route path=path!("dashboard") view={Lazy::<club::Dashboard>::new()} />
                <Route path=path!("links/:id") view={Lazy::<club::Link>::new()} />
                <Route path=path!("links") view={Lazy::<club::Links>::new()} />
                <Route path=path!("friends") view={Lazy::<club::Friends>::new()} />
                <Route path=path!("record") view={Lazy::<club::Record>::new()} />
                <Route path=path!("stop") view={Lazy::<club::Stop>::new()} />
                <Route path=path!("eggs") view={Lazy::<visitor::Eggs>::new()} />
                <Route path=path!("settings") view={Lazy::<visitor::Settings>::new()} />
                <Route path=path!("account") view={Lazy::<visitor::Account>::new()} />
                <Route path=path!("reset-password") view={Lazy::<visitor::Reset>::new()} />
                <Route path=path!("admin") view={Lazy::<club::Admin>::new()} />
                <Route path=path!("sign-in") view={Lazy::<visitor::SignIn>::new()} />
                <Route path=path!("sign-up") view={Lazy::<visitor::SignUp>::new()} />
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
