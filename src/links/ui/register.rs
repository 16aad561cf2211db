//! The page at `/links`.

use super::{
    RandomPicker,
    buttons::{battle_button, open_button, star},
    editor::Editor,
};
use crate::{
    links::{
        api::{list_links, page_of},
        rules::{Link, LinkList},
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
struct LinkFilters {
    #[serde(skip_serializing_if = "String::is_empty")]
    q: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    favourites: bool,
    page: Option<usize>,
}

impl LinkFilters {
    fn address(&self) -> String {
        format!("/links?{}", serde_html_form::to_string(self).unwrap_or_default()).trim_end_matches('?').to_owned()
    }
}

#[component]
pub fn RegisterPage() -> impl IntoView {
    let filters = use_query::<LinkFilters>();
    let picked = RwSignal::new(None::<Link>);
    let list =
        Resource::new(move || filters.get(), |LinkFilters { q, favourites, page }| list_links(q, favourites, page));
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
            <Filters filters />
            <RandomPicker chosen=picked />
            <div class="link-pick" aria-live="polite">
                {pick}
            </div>
            <Loaded from=list children=move |list| link_grid(list, filters.get_untracked()) />
        </div>
    }
}

#[component]
fn AddButton() -> impl IntoView {
    if member().is_none() {
        return view! {
            <a class="button" href=link_and_return("/sign-in", "/links")>
                {text::sign_in_to_add()}
            </a>
        }
        .into_any();
    }
    let is_open = RwSignal::new(false);
    view! {
        <button class="button primary" type="button" on:click=move |_| is_open.set(true)>
            <Icon name="plus" />
            {text::add()}
        </button>
        <Editor is_open />
    }
    .into_any()
}

#[component]
fn Filters(filters: Memo<LinkFilters>) -> impl IntoView {
    let navigate = use_navigate();
    let go = Callback::new(move |to: LinkFilters| {
        let options = NavigateOptions { replace: true, scroll: false, ..Default::default() };
        navigate(&LinkFilters { page: None, ..to }.address(), options);
    });
    let query = Memo::new(move |_| filters.read().q.clone());
    let on_type = move |q: String| go.run(LinkFilters { q, ..filters.get_untracked() });
    let choice = move |favourites: bool, label: &'static str| {
        let is_chosen = move || (filters.read().favourites == favourites).to_string();
        let choose = move |_| go.run(LinkFilters { favourites, ..filters.get_untracked() });
        view! {
            <button type="button" aria-pressed=is_chosen on:click=choose>
                {label}
            </button>
        }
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
}

fn link_grid(LinkList { total, has_more, links }: LinkList, filters: LinkFilters) -> AnyView {
    if total == 0 {
        let hint =
            if filters.favourites && filters.q.is_empty() { text::no_favourites_hint() } else { text::nothing_hint() };
        return view! {
            <Empty icon="link" title=text::nothing()>
                <p>{hint}</p>
            </Empty>
        }
        .into_any();
    }
    let page = filters.page.unwrap_or(1).max(1);
    let turn = |to: usize, label: &'static str| {
        let href = LinkFilters { page: Some(to), ..filters.clone() }.address();
        view! {
            <a class="button" href=href>
                {label}
            </a>
        }
    };
    if links.is_empty() {
        let way_back = turn(1, text::first_page());
        return view! {
            <Empty icon="link" title=text::no_such_page()>
                {way_back}
            </Empty>
        }
        .into_any();
    }
    let previous = (page > 1).then(|| turn(page - 1, text::newer()));
    let next = has_more.then(|| turn(page + 1, text::older()));
    let tiles = links.iter().map(|link| view! { <li>{tile(link, star(link))}</li> }).collect_view();
    view! {
        <p class="muted" role="status">
            {text::links(total)}
        </p>
        <ul class="link-grid">{tiles}</ul>
        <div class="actions">{previous}{next}</div>
    }
    .into_any()
}

fn tile(link: &Link, extra: AnyView) -> AnyView {
    let Link { id, title, description, .. } = link.clone();
    view! {
        <article class="panel link-tile">
            <h2>
                <a href=page_of(id)>
                    <bdi>{title}</bdi>
                </a>
            </h2>
            <p dir="auto">{description}</p>
            <small class="muted">
                <span>{link.host().to_owned()}</span>
                " "
                {text::clicks(link.clicks)}
            </small>
            <div class="actions">{extra}{open_button(link, "button")}</div>
        </article>
    }
    .into_any()
}
