mod account;
mod card_page;
mod dashboard;
mod door;
mod home;
mod link_pages;
mod password;
mod settings;
mod shell;

use crate::{
    admin::ui::AdminRoute,
    base::{ApiError, PageFacts},
    battle::ui::{BattlesRoute, DeskHost, RecordRoute, StopRoute},
    collection::ui::{CollectionRoute, ImportRoute, LoansRoute},
    decks::ui::{DeckImportRoute, DeckRoute, DecksRoute},
    eggs::ui::{EggHost, EggsRoute},
    friends::ui::FriendsRoute,
    mines::ui as mines,
    pages::ui::{JourneyRoute, LegalRoute, PrivacyRoute, ProjectsRoute, SkillsRoute},
    search::ui::{SearchRoute, SyntaxRoute},
    ui::{
        games::Games,
        holder::Holder,
        loaded::ErrorPage,
        outbox::Outbox,
        toast::{ToastHost, Toasts},
    },
};
use account::{AccountRoute, ResetRoute};
use card_page::CardRoute;
use dashboard::DashboardRoute;
use door::{SignInRoute, SignUpRoute};
use home::Home;
use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use leptos_router::{
    Lazy, NavigateOptions,
    components::{Outlet, ParentRoute, Redirect, Route, Router, Routes},
    path,
};
use link_pages::{LinkRoute, RegisterRoute};
use settings::SettingsRoute;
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
        <Routes fallback=missing>
            <Route path=path!("minesweeper") view={Lazy::<mines::HomeRoute>::new()} />
            <Route path=path!("minesweeper/play") view={Lazy::<mines::PlayRoute>::new()} />
            <Route path=path!("minesweeper/settings") view={Lazy::<mines::SettingsRoute>::new()} />
            <Route path=path!("minesweeper/how-to-play") view={Lazy::<mines::HowToRoute>::new()} />
            <Route path=path!("minesweeper/history") view={Lazy::<mines::HistoryRoute>::new()} />
            <Route path=path!("minesweeper/replay") view={Lazy::<mines::ReplayRoute>::new()} />
            <Route path=path!("minesweeper/statistics") view={Lazy::<mines::StatisticsRoute>::new()} />
            <Route path=path!("minesweeper/achievements") view={Lazy::<mines::AchievementsRoute>::new()} />
            <Route path=path!("minesweeper/daily/play") view={Lazy::<mines::DailyPlayRoute>::new()} />
            <Route path=path!("minesweeper/daily") view={Lazy::<mines::DailyRoute>::new()} />
            <ParentRoute path=path!("") view=|| view! { <Shell><Outlet /></Shell> }>
                <Route path=path!("") view=Home />
                <Route path=path!("projects") view={Lazy::<ProjectsRoute>::new()} />
                <Route path=path!("journey") view={Lazy::<JourneyRoute>::new()} />
                <Route path=path!("skills") view={Lazy::<SkillsRoute>::new()} />
                <Route path=path!("legal") view={Lazy::<LegalRoute>::new()} />
                <Route path=path!("privacy") view={Lazy::<PrivacyRoute>::new()} />
                <Route path=path!("search/syntax") view={Lazy::<SyntaxRoute>::new()} />
                <Route path=path!("search") view={Lazy::<SearchRoute>::new()} />
                <Route path=path!("cards/:oracle_id") view={Lazy::<CardRoute>::new()} />
                <Route path=path!("cards") view=to_search />
                <Route path=path!("collection/import") view={Lazy::<ImportRoute>::new()} />
                <Route path=path!("loans") view={Lazy::<LoansRoute>::new()} />
                <Route path=path!("decks/import") view={Lazy::<DeckImportRoute>::new()} />
                <Route path=path!("decks/:id") view={Lazy::<DeckRoute>::new()} />
                <Route path=path!("decks") view={Lazy::<DecksRoute>::new()} />
                <Route path=path!("collection") view={Lazy::<CollectionRoute>::new()} />
                <Route path=path!("battles") view={Lazy::<BattlesRoute>::new()} />
                <Route path=path!("battle-gooning") view={Lazy::<BattlesRoute>::new()} />
                <Route path=path!("dashboard") view={Lazy::<DashboardRoute>::new()} />
                <Route path=path!("links/:id") view={Lazy::<LinkRoute>::new()} />
                <Route path=path!("links") view={Lazy::<RegisterRoute>::new()} />
                <Route path=path!("friends") view={Lazy::<FriendsRoute>::new()} />
                <Route path=path!("record") view={Lazy::<RecordRoute>::new()} />
                <Route path=path!("stop") view={Lazy::<StopRoute>::new()} />
                <Route path=path!("eggs") view={Lazy::<EggsRoute>::new()} />
                <Route path=path!("settings") view={Lazy::<SettingsRoute>::new()} />
                <Route path=path!("account") view={Lazy::<AccountRoute>::new()} />
                <Route path=path!("reset-password") view={Lazy::<ResetRoute>::new()} />
                <Route path=path!("admin") view={Lazy::<AdminRoute>::new()} />
                <Route path=path!("sign-in") view={Lazy::<SignInRoute>::new()} />
                <Route path=path!("sign-up") view={Lazy::<SignUpRoute>::new()} />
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
