//! The header, the rail of a wide screen, the bottom bar of a phone, and the footer.

use super::settings::{SETTINGS_MENU, SettingsMenu};
use crate::{
    app::text,
    base::text::sign_in,
    search::ui::HeaderSearch,
    ui::{
        icon::Icon,
        page::{facts, member, through, use_here},
    },
};
use leptos::prelude::*;
use leptos_router::hooks::use_location;

#[component]
pub fn Shell(children: Children) -> impl IntoView {
    view! {
        <div class="shell">
            <a class="skip-link button primary" href="#content" rel="external">{text::skip()}</a>
            <Header />
            <Navigation />
            <main id="content" tabindex="-1">
                <CardTabs />
                {children()}
            </main>
            <Footer />
            <SettingsMenu />
        </div>
    }
    .into_any()
}

#[component]
fn Header() -> impl IntoView {
    let here = use_here();
    let account = match member() {
        Some(member) => view! {
            <button class="account wide-only" type="button" popovertarget=SETTINGS_MENU aria-label=text::settings_of(&member.name)>
                <Icon name="user" />
                <bdi>{member.name.clone()}</bdi>
            </button>
        }
        .into_any(),
        None => view! {
            <a class="button wide-only" href=move || through("/sign-in", &here.get())>{sign_in()}</a>
            <button class="icon-button wide-only" type="button" popovertarget=SETTINGS_MENU aria-label=text::settings()>
                <Icon name="settings" />
            </button>
        }
        .into_any(),
    };
    view! {
        <header class="header">
            <div class="header-start">
                <a class="logo" href="/" data-spot="logo">
                    <Icon name="mug" />
                    <span>{facts().site_name.clone()}</span>
                </a>
                <button class="spider" type="button" data-spot="spider" aria-label=text::spider()>
                    <Icon name="spider" />
                </button>
            </div>
            <HeaderSearch />
            <div class="header-end">{account}</div>
        </header>
    }
    .into_any()
}

/// The first part of the current path.
fn use_section() -> Memo<String> {
    let path = use_location().pathname;
    Memo::new(move |_| path.with(|path| path.split('/').nth(1).unwrap_or_default().to_owned()))
}

#[component]
fn Navigation() -> impl IntoView {
    let section = use_section();
    // Each entry leads to its first section, and is current on any of them.
    let entry = move |icon, label: &'static str, sections: &'static [&'static str], class: &'static str| {
        let is_current = move || sections.contains(&section.get().as_str()).then_some("page");
        view! {
            <a class=class href=format!("/{}", sections[0]) aria-current=is_current>
                <Icon name=icon />
                <span>{label}</span>
            </a>
        }
    };
    view! {
        <nav class="navigation" aria-label=text::main_menu()>
            {entry("home", text::home(), &[""], "")}
            {entry("cards", text::cards(), &["search", "cards", "decks", "collection"], "narrow-only")}
            {entry("cards", text::cards(), &["search", "cards"], "wide-only")}
            {entry("deck", text::decks(), &["decks"], "wide-only")}
            {entry("box", text::collection(), &["collection"], "wide-only")}
            {entry("swords", text::battles(), &["battles"], "")}
            {entry("mine", text::minesweeper(), &["minesweeper"], "")}
            {entry("egg", text::eggs(), &["eggs"], "wide-only")}
            {entry("settings", text::settings(), &["settings"], "wide-only apart")}
            <button class="narrow-only" type="button" popovertarget=SETTINGS_MENU>
                <Icon name="settings" />
                <span>{text::settings()}</span>
            </button>
        </nav>
    }
    .into_any()
}

/// The pages that share the bottom bar's Cards entry. The rail has room for each of them.
#[component]
fn CardTabs() -> impl IntoView {
    let section = use_section();
    let tabs = [("search", text::search()), ("decks", text::decks()), ("collection", text::collection())];
    let is_elsewhere = move || section.with(|section| tabs.iter().all(|(own, _)| *own != section.as_str()));
    let tab = move |(own, label): (&'static str, &'static str)| {
        let is_current = move || (section.get() == own).then_some("page");
        view! { <a href=format!("/{own}") aria-current=is_current>{label}</a> }
    };
    view! {
        <nav class="card-tabs narrow-only" aria-label=text::card_pages() hidden=is_elsewhere>
            {tabs.into_iter().map(tab).collect_view()}
        </nav>
    }
    .into_any()
}

#[component]
fn Footer() -> impl IntoView {
    view! {
        <footer class="footer">
            <p>
                {text::card_credit()}
                <a href="https://scryfall.com" rel="external noopener">"Scryfall"</a>
                {text::symbol_credit()}
            </p>
            <p lang="en">{text::fan_content(&facts().site_name)}</p>
        </footer>
    }
}
