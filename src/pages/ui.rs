use super::text;
use crate::ui::{
    icon::Icon,
    page::{asset, facts, member},
};
use leptos::prelude::*;

#[component]
pub fn HomePage() -> impl IntoView {
    view! {
        <div class="home">
            <Hero />
            <Rooms />
            {member().is_none().then(invitation)}
        </div>
    }
    .into_any()
}

#[component]
fn Hero() -> impl IntoView {
    let site = facts();
    let (name, tagline, intro) = (site.site_name.clone(), site.tagline.clone(), site.intro.clone());
    let greeting = member().map_or_else(|| text::welcome().to_owned(), |member| text::welcome_back(&member.name));
    view! {
        <section class="home-hero">
            <div class="home-words">
                <p class="kicker">{greeting}</p>
                <h1>{name}</h1>
                <p class="home-tagline">{tagline}</p>
                <p class="home-intro">{intro}</p>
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
            <img src=asset("tavern.svg") alt="" width="560" height="480" />
        </section>
    }
    .into_any()
}

#[component]
fn Rooms() -> impl IntoView {
    let rooms = [
        ("/search", "cards", text::cards(), text::cards_about(), text::cards_action()),
        ("/minesweeper", "mine", text::mines(), text::mines_about(), text::mines_action()),
        ("/battles", "swords", text::battles(), text::battles_about(), text::battles_action()),
        ("/eggs", "egg", text::eggs(), text::eggs_about(), text::eggs_action()),
    ];
    let cards = rooms.into_iter().map(|(path, icon, name, about, action)| {
        view! {
            <li class="home-room">
                <span class="home-emblem"><Icon name=icon /></span>
                <h3>{name}</h3>
                <p>{about}</p>
                <a href=path>{action} <Icon name="arrow-right" /></a>
            </li>
        }
    });
    view! {
        <section class="home-rooms">
            <h2>{text::rooms()}</h2>
            <ul>{cards.collect_view()}</ul>
        </section>
    }
    .into_any()
}

fn invitation() -> impl IntoView {
    view! {
        <p class="home-invitation">
            <span>{text::invitation()}</span>
            <a class="button" href="/sign-up">{text::join()}</a>
        </p>
    }
}
