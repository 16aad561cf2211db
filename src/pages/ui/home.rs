use super::parts;
use crate::{
    pages::{
        api,
        rules::{Highlight, Highlights, Page, PageKind},
        text,
    },
    ui::{
        icon::Icon,
        loaded::Failed,
        page::{ClubLogo, asset, facts, member, name_length},
    },
};
use leptos::prelude::*;

/// The children come between what the club is and what it offers.
#[component]
pub fn HomePage(#[prop(into)] highlights: Signal<Highlights>, children: Children) -> impl IntoView {
    let page = Resource::new(|| PageKind::Home, api::load_page);
    // Not `Loaded`, whose `Transition` would build the busiest page three times on the server to look for resources.
    let hero = move || {
        Suspend::new(async move {
            match page.await {
                Ok(Page { html, .. }) => view! { <Hero html /> }.into_any(),
                Err(error) => view! { <Failed error on_retry=move || page.refetch() /> }.into_any(),
            }
        })
    };
    let rest = move || Suspend::new(async move { page.await.ok().map(|page| view! { <Offer page highlights /> }) });
    view! {
        <div class="home" data-page=PageKind::Home.code()>
            {hero}
            {children()}
            {rest}
        </div>
    }
}

#[component]
fn Offer(page: Page, highlights: Signal<Highlights>) -> impl IntoView {
    let Page { title, comment, items, .. } = page;
    view! {
        {parts::items(items)}
        <section class="home-features">
            <h2>{title}</h2>
            <Features highlights />
        </section>
        {member().is_none().then(invitation)}
        <PageLinks />
        {parts::comment(comment)}
    }
}

#[component]
fn Hero(html: String) -> impl IntoView {
    let greeting = member().map_or_else(|| text::welcome().to_owned(), |member| text::welcome_back(&member.name));
    let name = facts().site_name.clone();
    let picture = match ClubLogo::get().0.get_untracked() {
        Some(logo) => view! { <img class="own-logo" src=logo alt="" /> }.into_any(),
        None => view! { <img src=asset("tavern.svg") alt="" width="560" height="480" /> }.into_any(),
    };
    view! {
        <section class="home-hero">
            <div class="home-intro">
                <p class="kicker">{greeting}</p>
                <h1 class=name_length(&name)>{name.clone()}</h1>
                <p class="club-tagline">{facts().tagline.clone()}</p>
                {parts::prose(html)}
                <form class="home-search" method="get" action="/search">
                    <input
                        type="text"
                        name="q"
                        aria-label=text::card_name()
                        placeholder=text::card_example()
                        autocomplete="off"
                        enterkeyhint="search"
                    />
                    <button class="button primary" type="submit">
                        <Icon name="search" />
                        {text::look_up()}
                    </button>
                </form>
            </div>
            {picture}
        </section>
    }
}

#[component]
fn Features(highlights: Signal<Highlights>) -> impl IntoView {
    let features = [
        ("/nights", "calendar", text::nights(), text::nights_about(), text::nights_action()),
        ("/search", "cards", text::cards(), text::cards_about(), text::cards_action()),
        ("/decks", "deck", text::decks(), text::decks_about(), text::decks_action()),
        ("/minesweeper", "mine", text::mines(), text::mines_about(), text::mines_action()),
        ("/battles", "swords", text::battles(), text::battles_about(), text::battles_action()),
        ("/eggs", "egg", text::eggs(), text::eggs_about(), text::eggs_action()),
    ];
    let cards = features.into_iter().enumerate().map(|(index, (path, icon, name, about, action))| {
        let lines = move || highlights.read()[index].clone();
        view! {
            <li class="home-feature">
                <span class="emblem">
                    <Icon name=icon />
                </span>
                <h3>{name}</h3>
                <p>{about}</p>
                <div class="home-highlights">
                    <Transition>
                        <For each=lines key=Highlight::clone children=highlight />
                    </Transition>
                </div>
                <a class="arrow-link" href=path>
                    {action}
                    <Icon name="arrow-right" />
                </a>
            </li>
        }
    });
    view! { <ul>{cards.collect_view()}</ul> }
}

fn highlight(Highlight { label, figure, href }: Highlight) -> impl IntoView {
    view! {
        <a href=href>
            <bdi>{label}</bdi>
            <span>{figure}</span>
        </a>
    }
}

#[component]
fn PageLinks() -> impl IntoView {
    let pages: Vec<_> = facts().club_pages.iter().filter(|page| !page.is_small_print).cloned().collect();
    let is_shown = !pages.is_empty();
    let links = pages.into_iter().map(|page| {
        view! {
            <a href=page.path>
                <strong>{page.title} <Icon name="arrow-right" /></strong>
                <span>{page.description}</span>
            </a>
        }
    });
    is_shown.then(|| {
        view! {
            <nav class="home-pages" aria-label=text::the_club()>
                {links.collect_view()}
            </nav>
        }
    })
}

fn invitation() -> impl IntoView {
    view! {
        <p class="home-invitation">
            <span>{text::invitation()}</span>
            <a class="button" href="/sign-up">
                {text::join()}
            </a>
        </p>
    }
}
