use super::search_href;
use crate::{
    cards::{
        rules::{PAGE_SIZE_MAX, search::PAGE_SIZE, view::SearchPage},
        ui::{CardName, StarterNotice, Tile, card_href},
    },
    search::{api::search_cards, text},
    ui::{
        icon::Icon,
        loaded::{Empty, Loaded},
        page::{lazy_page, use_query},
    },
};
use leptos::{html, prelude::*};
use leptos_meta::Title;
use leptos_router::{NavigateOptions, hooks::use_navigate};

lazy_page!(SearchRoute => CardSearchPage);

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
#[serde(default)]
struct Address {
    q: String,
}

#[component]
fn CardSearchPage() -> impl IntoView {
    let address = use_query::<Address>();
    let query = Memo::new(move |_| address.get().q);
    let shown = RwSignal::new(PAGE_SIZE);
    let results = Resource::new(
        move || (query.get(), shown.get()),
        |(query, shown)| async move { Ok((query.clone(), search_cards(query, None, Some(shown)).await?)) },
    );
    let navigate = use_navigate();
    let search = Callback::new(move |typed: String| {
        shown.set(PAGE_SIZE);
        navigate(&search_href(&typed), NavigateOptions { replace: true, scroll: false, ..Default::default() });
    });
    view! {
        <Title text=text::title() />
        <div class="stack">
            <h1 class="visually-hidden">{text::title()}</h1>
            <SearchBox query on_search=search />
            <Loaded from=results children=move |(query, page)| view! { <Results query page shown /> } />
        </div>
    }
}

#[component]
fn SearchBox(query: Memo<String>, on_search: Callback<String>) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    Effect::new(move |has_run: Option<()>| match (input.get(), query.get()) {
        (Some(input), query) if input.value() == query => {}
        // It was typed before the wasm had loaded.
        (Some(input), _) if has_run.is_none() => on_search.run(input.value()),
        (Some(input), query) => input.set_value(&query),
        (None, _) => {}
    });
    let clear = move |_| {
        on_search.run(String::new());
        input.get_untracked().map(|input| input.focus());
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        // Results are already there: all that is left is to put a phone's keyboard away.
        input.get_untracked().map(|input| input.blur());
    };
    view! {
        <form class="search-box large" action="/search" on:submit=submit>
            <Icon name="search" />
            <input
                node_ref=input
                name="q"
                type="search"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                value=query.get_untracked()
                placeholder=text::page_placeholder()
                aria-label=text::title()
                on:input=move |event| on_search.run(event_target_value(&event))
            />
            <button class="icon-button" type="button" aria-label=text::clear() hidden=move || query.read().is_empty() on:click=clear>
                <Icon name="close" />
            </button>
        </form>
    }
    .into_any()
}

#[component]
fn Results(query: String, page: SearchPage, shown: RwSignal<u32>) -> impl IntoView {
    let count = if query.trim().is_empty() {
        text::results(page.total)
    } else {
        text::results_for(&text::results(page.total), &query)
    };
    let guesses = page.suggestions.into_iter().map(|card| {
        view! { <a class="button" href=card_href(card.oracle_id, None)><CardName name=card.name french_name=card.french_name /></a> }
    });
    let guesses: Vec<_> = guesses.collect();
    let nothing = (page.total == 0).then(|| {
        view! {
            <Empty icon="search" title=text::nothing_for(&query)>
                <p>{if guesses.is_empty() { text::nothing_hint() } else { text::did_you_mean() }}</p>
                <div class="actions">{guesses}</div>
            </Empty>
        }
    });
    let more = (page.has_more && shown.get_untracked() + PAGE_SIZE <= PAGE_SIZE_MAX).then(|| {
        view! {
            <button class="button load-more" type="button" on:click=move |_| *shown.write() += PAGE_SIZE>
                <Icon name="plus" />
                {text::load_more()}
            </button>
        }
    });
    view! {
        {page.is_starter.then(StarterNotice)}
        <p class="result-count" role="status">{count}</p>
        {nothing}
        <ul class="tiles">{page.cards.into_iter().map(|card| view! { <li><Tile card /></li> }).collect_view()}</ul>
        {more}
    }
    .into_any()
}
