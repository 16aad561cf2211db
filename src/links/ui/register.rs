//! The page at `/links`.

use super::{
    Picks,
    editor::Editor,
    parts::{battle_button, open_button, star},
};
use crate::{
    links::{
        api::{list_links, page_of},
        rules::{Link, Listing},
        text,
    },
    ui::{
        icon::Icon,
        loaded::{Empty, Loaded},
        page::{link_and_return, member, use_query},
        search_field::SearchField,
    },
};
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Asked {
    #[serde(skip_serializing_if = "String::is_empty")]
    q: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    favourites: bool,
    page: Option<usize>,
}

impl Asked {
    fn address(&self) -> String {
        format!("/links?{}", serde_html_form::to_string(self).unwrap_or_default()).trim_end_matches('?').to_owned()
    }
}

#[component]
pub fn RegisterPage() -> impl IntoView {
    let asked = use_query::<Asked>();
    let picked = RwSignal::new(None::<Link>);
    let listing = Resource::new(move || asked.get(), |Asked { q, favourites, page }| list_links(q, favourites, page));
    let pick = move || picked.get().map(|link| tile(&link, battle_button(&link)));
    view! {
        <Title text=text::register() />
        <div class="stack">
            <header class="title-row">
                <div>
                    <h1>{text::register()}</h1>
                    <p class="lead">{text::lead()}</p>
                </div>
                <AddButton />
            </header>
            <Filters asked />
            <Picks chosen=picked />
            <div class="link-pick" aria-live="polite">{pick}</div>
            <Loaded from=listing children=move |listing| shelf(listing, asked.get_untracked()) />
        </div>
    }
    .into_any()
}

#[component]
fn AddButton() -> impl IntoView {
    if member().is_none() {
        return view! { <a class="button" href=link_and_return("/sign-in", "/links")>{text::sign_in_to_add()}</a> }
            .into_any();
    }
    let is_open = RwSignal::new(false);
    view! {
        <button class="button primary" type="button" on:click=move |_| is_open.set(true)><Icon name="plus" />{text::add()}</button>
        <Editor is_open />
    }
    .into_any()
}

#[component]
fn Filters(asked: Memo<Asked>) -> impl IntoView {
    let navigate = use_navigate();
    let go = Callback::new(move |to: Asked| {
        let options = NavigateOptions { replace: true, scroll: false, ..Default::default() };
        navigate(&Asked { page: None, ..to }.address(), options);
    });
    let query = Memo::new(move |_| asked.read().q.clone());
    let on_type = move |q: String| go.run(Asked { q, ..asked.get_untracked() });
    let choice = move |favourites: bool, label: &'static str| {
        let is_chosen = move || (asked.read().favourites == favourites).to_string();
        let choose = move |_| go.run(Asked { favourites, ..asked.get_untracked() });
        view! { <button type="button" aria-pressed=is_chosen on:click=choose>{label}</button> }
    };
    let choices = member()
        .map(|_| view! { <div class="segments">{choice(false, text::all())}{choice(true, text::favourites())}</div> });
    view! {
        <form class="link-filters" action="/links" on:submit=|event| event.prevent_default()>
            <div class="search-box">
                <Icon name="search" />
                <SearchField query label=text::search() placeholder=text::search() on_type />
            </div>
            {choices}
        </form>
    }
    .into_any()
}

fn shelf(Listing { total, has_more, links }: Listing, asked: Asked) -> AnyView {
    if total == 0 {
        let hint =
            if asked.favourites && asked.q.is_empty() { text::no_favourites_hint() } else { text::nothing_hint() };
        return view! { <Empty icon="link" title=text::nothing()><p>{hint}</p></Empty> }.into_any();
    }
    let page = asked.page.unwrap_or(1).max(1);
    let turn = |to: usize, label: &'static str| {
        view! { <a class="button" href=Asked { page: Some(to), ..asked.clone() }.address()>{label}</a> }
    };
    let previous = (page > 1).then(|| turn(page - 1, text::newer()));
    let next = has_more.then(|| turn(page + 1, text::older()));
    let tiles = links.iter().map(|link| view! { <li>{tile(link, star(link))}</li> }).collect_view();
    view! {
        <p class="muted" role="status">{text::links(total)}</p>
        <ul class="link-shelf">{tiles}</ul>
        <div class="actions">{previous}{next}</div>
    }
    .into_any()
}

fn tile(link: &Link, extra: AnyView) -> AnyView {
    let host = link.host().to_owned();
    let clicks = text::clicks(link.clicks);
    let open = open_button(link, "button");
    let Link { id, title, description, .. } = link.clone();
    view! {
        <article class="panel link-tile">
            <h2><a href=page_of(id)><bdi>{title}</bdi></a></h2>
            <p dir="auto">{description}</p>
            <small class="muted"><span>{host}</span> " " {clicks}</small>
            <div class="actions">{extra}{open}</div>
        </article>
    }
    .into_any()
}
