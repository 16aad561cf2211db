//! The header, the rail of a wide screen, the bottom bar of a phone, and the footer.

use super::{
    requests::{badge, use_requests},
    settings::{SETTINGS_MENU, SettingsMenu},
};
use crate::{
    admin::api::{CARDS_PAGE, DownloadCards},
    app::{
        api::{EnterDemo, Requests},
        text,
    },
    base::text::sign_in,
    nights::ui::NightAlerts,
    search::ui::HeaderSearch,
    ui::{
        dialog::close_dialogs_on_back,
        form::Form,
        icon::Icon,
        page::{ClubLogo, facts, member, name_length, use_here, use_return_link},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};
use leptos_router::hooks::use_location;

#[component]
pub fn Shell(children: Children) -> impl IntoView {
    close_dialogs_on_back();
    let requests = use_requests();
    let night = Memo::new(move |_| requests.read().night);
    let first_tab = if member().is_some() { ("dashboard", text::dashboard()) } else { ("", text::home()) };
    let home_tabs = vec![first_tab, ("nights", text::nights())];
    let card_tabs = vec![
        ("search", text::search()),
        ("decks", text::decks()),
        ("collection", text::collection()),
        ("loans", text::loans()),
    ];
    let battle_tabs = vec![
        ("battles", text::battles()),
        ("links", text::links()),
        ("friends", text::friends()),
        ("members", text::members()),
        ("record", text::record()),
    ];
    view! {
        <div class="shell">
            <Header />
            <Navigation requests />
            <main id="content" tabindex="-1">
                {facts().is_demo.then(|| view! { <DemoNotice /> })}
                <Tabs label=text::home_pages() tabs=home_tabs requests />
                <Tabs label=text::card_pages() tabs=card_tabs requests />
                <Tabs label=text::battle_pages() tabs=battle_tabs requests />
                {children()}
            </main>
            <Footer />
            <SettingsMenu />
            {move || night.get().map(|night| view! { <NightAlerts night /> })}
        </div>
    }
}

#[component]
fn Header() -> impl IntoView {
    let admin = member().filter(|member| member.is_organiser).map(|_| {
        view! {
            <a class="icon-button" href="/admin" aria-label=text::admin() title=text::admin()>
                <Icon name="crown" />
            </a>
        }
    });
    let account = match member() {
        Some(member) => view! {
            <a class="account" href="/account" aria-label=text::account_of(&member.name)>
                <Icon name="user" />
                <bdi>{member.name.clone()}</bdi>
            </a>
        }
        .into_any(),
        None => view! {
            <a class="account" href=use_return_link("/sign-in") aria-label=sign_in()>
                <Icon name="door" />
                <bdi>{sign_in()}</bdi>
            </a>
        }
        .into_any(),
    };
    let name = facts().site_name.clone();
    let ClubLogo(address) = ClubLogo::get();
    let logo = move || match address.get() {
        Some(address) => view! { <img class="own-logo" src=address alt="" /> }.into_any(),
        None => view! { <Icon name="mug" /> }.into_any(),
    };
    view! {
        <header class="header">
            <a class="skip-link button primary" href="#content" rel="external">
                {text::skip()}
            </a>
            <div class="header-start">
                <a class="logo" href="/" data-spot="logo">
                    {logo}
                    <span class=name_length(&name)>{name.clone()}</span>
                </a>
                <button class="spider" type="button" data-spot="spider" aria-label=text::spider()>
                    <Icon name="spider" />
                </button>
            </div>
            <HeaderSearch />
            <div class="header-end">
                {admin} {account}
                <button
                    class="icon-button wide-only"
                    type="button"
                    popovertarget=SETTINGS_MENU
                    aria-label=text::settings()
                >
                    <Icon name="settings" />
                </button>
            </div>
        </header>
    }
}

/// The first part of the current path.
fn use_section() -> Memo<String> {
    let path = use_location().pathname;
    Memo::new(move |_| path.with(|path| path.split('/').nth(1).unwrap_or_default().to_owned()))
}

#[component]
fn Navigation(requests: RwSignal<Requests>) -> impl IntoView {
    let section = use_section();
    let is_member = member().is_some();
    // Each entry leads to its first section, and is current on any of them.
    let entry = move |icon, label: &'static str, sections: &'static [&'static str], class: &'static str| {
        let is_current = move || sections.contains(&section.get().as_str()).then_some("page");
        view! {
            <a class=class href=format!("/{}", sections[0]) aria-current=is_current>
                <Icon name=icon />
                <span>{label}</span>
                {badge(requests, sections)}
            </a>
        }
    };
    view! {
        <nav class="navigation" aria-label=text::main_menu()>
            {entry(
                "home",
                text::home(),
                if is_member { &["dashboard", "", "nights"] } else { &["", "nights"] },
                "narrow-only",
            )}
            {entry("home", text::home(), &[""], "wide-only")}
            {is_member.then(|| entry("timer", text::dashboard(), &["dashboard"], "wide-only"))}
            {entry("calendar", text::nights(), &["nights"], "wide-only")}
            {entry("cards", text::cards(), &["search", "cards", "decks", "collection", "loans"], "narrow-only")}
            {entry("cards", text::cards(), &["search", "cards"], "wide-only")}
            {entry("deck", text::decks(), &["decks"], "wide-only")}
            {entry("box", text::collection(), &["collection"], "wide-only")}
            {is_member.then(|| entry("refresh", text::loans(), &["loans"], "wide-only"))}
            {entry("swords", text::battles(), &["battles", "links", "friends", "members", "record"], "narrow-only")}
            {entry("swords", text::battles(), &["battles", "record"], "wide-only")}
            {entry("link", text::links(), &["links"], "wide-only")}
            {entry("users", text::friends(), &["friends"], "wide-only")}
            {is_member.then(|| entry("user", text::members(), &["members"], "wide-only"))}
            {entry("mine", text::minesweeper(), &["minesweeper"], "")}
            {entry("egg", text::eggs(), &["eggs"], "wide-only")}
            {entry("settings", text::settings(), &["settings"], "wide-only apart")}
            <button class="narrow-only" type="button" popovertarget=SETTINGS_MENU>
                <Icon name="settings" />
                <span>{text::settings()}</span>
            </button>
        </nav>
    }
}

/// The pages that share an entry of the bottom bar. The rail has room for more of them.
#[component]
fn Tabs(label: &'static str, tabs: Vec<(&'static str, &'static str)>, requests: RwSignal<Requests>) -> impl IntoView {
    let section = use_section();
    let sections = tabs.clone();
    let is_elsewhere = move || section.with(|section| sections.iter().all(|(own, _)| *own != section.as_str()));
    let tab = move |(own, label): (&'static str, &'static str)| {
        let is_current = move || (section.get() == own).then_some("page");
        view! {
            <a href=format!("/{own}") aria-current=is_current>
                {label}
                {badge(requests, &[own])}
            </a>
        }
    };
    view! {
        <nav class="section-tabs narrow-only" aria-label=label hidden=is_elsewhere>
            {tabs.into_iter().map(tab).collect_view()}
        </nav>
    }
}

#[component]
fn DemoNotice() -> impl IntoView {
    let here = use_here();
    let entrance = member().is_none().then(|| {
        view! {
            <Form action=EnterDemo::PATH reloads=true>
                <input type="hidden" name="next" value=here />
                <button class="button primary">{text::enter_demo()}</button>
            </Form>
        }
    });
    let catalogue = facts().has_starter_cards.then(|| {
        view! {
            <div hidden=move || here.read().starts_with(CARDS_PAGE)>
                <Form action=DownloadCards::PATH reloads=true>
                    <button class="button">{text::get_all_cards()}</button>
                </Form>
            </div>
        }
    });
    view! {
        <div class="notice demo-notice">
            <Icon name="info" />
            <p>
                <strong>{text::demo_club()}</strong>
                " "
                <span class="wide-only">{text::demo_hint()}</span>
            </p>
            {entrance}
            {catalogue}
        </div>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let pages = facts().club_pages.clone().into_iter().map(|page| view! { <a href=page.path>{page.title}</a> });
    view! {
        <footer class="footer">
            <nav aria-label=text::club_pages()>
                <a href="/">{text::home()}</a>
                {pages.collect_view()}
            </nav>
            <p>
                {text::card_credit()} <a href="https://scryfall.com" rel="external noopener">
                    "Scryfall"
                </a> {text::symbol_credit()}
            </p>
            <p lang="en">{text::fan_content(&facts().site_name)}</p>
        </footer>
    }
}
