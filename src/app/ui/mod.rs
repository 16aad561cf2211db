mod account;
mod bundles;
mod card_page;
mod dashboard;
mod home;
mod link_pages;
mod night_pages;
mod password;
mod requests;
mod settings;
mod shell;
mod sign_in;
mod visitor;

use crate::{
    base::ApiError,
    battle::ui::{ChronoOverlay, provide_chrono_context},
    eggs::ui::EggHost,
    ui::{
        badges::Badges,
        games::Games,
        loaded::ErrorPage,
        outbox::Outbox,
        page::{ClubLogo, facts, member, use_is_in_browser},
        scroll_place,
        storage_owner::StorageOwner,
        toast::{ToastHost, Toasts},
    },
};
use bundles::{
    Admin, Battles, Cards, Club, Collection, Decks, Evening, Imports, Library, Mines, Nights, Review, Screens,
};
use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use leptos_router::{
    NavigateOptions,
    components::{Outlet, ParentRoute, Redirect, Route, Router, Routes},
    path,
};
use shell::Shell;
use visitor::VisitorNotice;

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    // The server provides the facts; the browser reads them back from the page.
    let facts = SharedValue::new(facts).into_inner();
    provide_context(facts.clone());
    provide_context(ClubLogo(RwSignal::new(facts.logo.clone())));
    provide_context(Toasts::default());
    provide_context(Games::default());
    let owner = StorageOwner::current();
    visitor::follow(owner);
    scroll_place::remember();
    provide_context(Badges::default());
    provide_context(Outbox::open(owner));
    let site_name = facts.site_name.clone();
    let failure = facts.failure.clone();
    view! {
        <Title text="" formatter=move |page: String| title(&page, &site_name) />
        <ToastHost />
        <Router>
            {match failure {
                Some(error) => {
                    view! {
                        <Shell>
                            <ErrorPage error />
                        </Shell>
                    }
                        .into_any()
                }
                None => {
                    view! {
                        <EggHost>
                            <Pages />
                        </EggHost>
                    }
                        .into_any()
                }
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
    provide_chrono_context();
    let is_in_browser = use_is_in_browser();
    let is_member = member().is_some();
    let owner = StorageOwner::current();
    let overlays = move || (is_member.then(|| view! { <ChronoOverlay /> }), view! { <VisitorNotice owner /> });
    let missing = || view! { <ErrorPage error=ApiError::page_not_found() /> };
    let to_search = || {
        let options = NavigateOptions { replace: true, ..Default::default() };
        view! { <Redirect path="/search" options /> }
    };
    view! {
        <Show when=move || is_in_browser.get()>{overlays}</Show>
        // Hydration waits on this node for a lazy page's code. It cannot wait on the overlay, which changes meanwhile.
        <div hidden></div>
        <Routes fallback=missing>
            <Route path=path!("nights/screen") view=Screens::Night />
            <Route path=path!("minesweeper") view=Mines::Home />
            <Route path=path!("minesweeper/play") view=Mines::Play />
            <Route path=path!("minesweeper/settings") view=Mines::Settings />
            <Route path=path!("minesweeper/how-to-play") view=Mines::HowTo />
            <Route path=path!("minesweeper/history") view=Mines::History />
            <Route path=path!("minesweeper/review") view=Review::Game />
            <Route path=path!("minesweeper/practice") view=Review::Practice />
            <Route path=path!("minesweeper/lesson") view=Review::Lesson />
            <Route path=path!("minesweeper/statistics") view=Mines::Statistics />
            <Route path=path!("minesweeper/achievements") view=Mines::Achievements />
            <Route path=path!("minesweeper/daily/play") view=Mines::DailyPlay />
            <Route path=path!("minesweeper/daily/month") view=Mines::Month />
            <Route path=path!("minesweeper/daily") view=Mines::Daily />
            <Route path=path!("battles/screen") view=Screens::Race />
            <ParentRoute
                path=path!("")
                view=|| {
                    view! {
                        <Shell>
                            <Outlet />
                        </Shell>
                    }
                }
            >
                <Route path=path!("") view=Club::Home />
                <Route path=path!("projects") view=Club::Projects />
                <Route path=path!("journey") view=Club::Journey />
                <Route path=path!("skills") view=Club::Skills />
                <Route path=path!("legal") view=Club::Legal />
                <Route path=path!("privacy") view=Club::Privacy />
                <Route path=path!("search/syntax") view=Cards::Syntax />
                <Route path=path!("search") view=Cards::Search />
                <Route path=path!("cards/:oracle_id") view=Cards::Card />
                <Route path=path!("cards") view=to_search />
                <Route path=path!("collection/import") view=Imports::Collection />
                <Route path=path!("decks/import") view=Imports::Deck />
                <Route path=path!("collection/binders") view=Library::Binders />
                <Route path=path!("collection/sets") view=Library::Sets />
                <Route path=path!("collection/wishes") view=Library::Wishes />
                <Route path=path!("loans") view=Library::Loans />
                <Route path=path!("members/:id") view=Library::Member />
                <Route path=path!("members") view=Library::Members />
                <Route path=path!("decks/new") view=Decks::New />
                <Route path=path!("decks/:id") view=Decks::Deck />
                <Route path=path!("decks") view=Decks::List />
                <Route path=path!("collection") view=Collection::List />
                <Route path=path!("battles/replay") view=Review::Race />
                <Route path=path!("battles") view=Battles::List />
                <Route path=path!("battle-gooning") view=Battles::List />
                <Route path=path!("nights/check-in") view=Nights::CheckIn />
                <Route path=path!("nights/seasons") view=Nights::Season />
                <Route path=path!("nights/:id") view=Evening::Night />
                <Route path=path!("nights") view=Nights::List />
                <Route path=path!("dashboard") view=Club::Dashboard />
                <Route path=path!("links/:id") view=Club::Link />
                <Route path=path!("links") view=Club::Links />
                <Route path=path!("friends") view=Club::Friends />
                <Route path=path!("record") view=Club::Record />
                <Route path=path!("stop") view=Battles::Stop />
                <Route path=path!("eggs") view=Club::Eggs />
                <Route path=path!("settings") view=Club::Settings />
                <Route path=path!("account") view=Club::Account />
                <Route path=path!("reset-password") view=Club::ResetPassword />
                <Route path=path!("admin/setup") view=Admin::Setup />
                <Route path=path!("admin/club") view=Admin::Club />
                <Route path=path!("admin/cards") view=Admin::Cards />
                <Route path=path!("admin/pages") view=Admin::Pages />
                <Route path=path!("admin/announcements") view=Admin::Announcements />
                <Route path=path!("admin/members") view=Admin::Members />
                <Route path=path!("admin") view=Admin::Overview />
                <Route path=path!("sign-in") view=Club::SignIn />
                <Route path=path!("sign-up") view=Club::SignUp />
                <Route path=path!("*missing") view=missing />
            </ParentRoute>
        </Routes>
    }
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
