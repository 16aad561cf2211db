use super::{
    SYNTAX_PATH,
    filters::{FilterBar, Sidebar},
    results::Results,
    state::{SearchState, first_pages},
};
use crate::{
    search::text,
    ui::{icon::Icon, page::matches_media, search_field::SearchField, timer::Timer},
};
use leptos::{html, prelude::*};
use leptos_meta::Title;

/// Just longer than a held key's repeat: Safari refuses a flood of changes to the address.
const TYPING_PAUSE_MS: u32 = 50;

#[component]
pub fn CardSearchPage() -> impl IntoView {
    let state = SearchState::new();
    let opened = StoredValue::new(state.search.get_untracked());
    // A resource waits for one reply before it asks for the next, so it only carries the server's results.
    let rendered = Resource::new(
        || (),
        move |()| {
            let search = opened.get_value();
            async move { if cfg!(feature = "ssr") { Some(first_pages(search, false).await) } else { None } }
        },
    );
    // With no `Suspense` around it, which would build every result three times on the server to look for resources.
    let results = Suspend::new(async move {
        let rendered = rendered.await;
        view! { <Results state opened=opened.get_value() rendered /> }
    });
    view! {
        <Title text=text::title() />
        <div class="search-page">
            <h1 class="visually-hidden">{text::title()}</h1>
            <div class="search-top">
                <SearchBox state />
                <a class="button quiet" href=SYNTAX_PATH aria-label=text::syntax_title()>
                    <Icon name="info" />
                    <span class="wide-only">{text::syntax()}</span>
                </a>
            </div>
            <Sidebar state />
            <FilterBar state />
            <div class="search-results stack">{results}</div>
        </div>
    }
}

#[component]
fn SearchBox(state: SearchState) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let pause = Timer::new();
    let query = Memo::new(move |_| state.search.read().q.clone());
    let typed = move || input.get_untracked().map(|input| input.value()).unwrap_or_default();
    let on_type = Callback::new(move |_| pause.start(TYPING_PAUSE_MS, move || state.type_query(typed())));
    let clear = move |_| {
        input.get_untracked().inspect(|input| {
            input.set_value("");
            _ = input.focus();
        });
        state.type_query(String::new());
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        pause.cancel();
        state.submit_query(typed());
        // Puts a phone's keyboard away.
        if matches_media("(pointer: coarse)") {
            input.get_untracked().map(|input| input.blur());
        }
    };
    // Sent before the wasm has loaded, the form keeps the filters.
    let mut kept = state.search.get_untracked().pairs();
    kept.retain(|(name, _)| !["q", "pages"].contains(name));
    let kept =
        kept.into_iter().map(|(name, value)| view! { <input type="hidden" name=name value=value /> }).collect_view();
    view! {
        <form class="search-box large" action="/search" on:submit=submit>
            <Icon name="search" />
            <SearchField input query label=text::title() placeholder=text::page_placeholder() on_type />
            {kept}
            <button
                class="icon-button"
                type="button"
                aria-label=text::clear()
                hidden=move || query.read().is_empty()
                on:click=clear
            >
                <Icon name="close" />
            </button>
        </form>
    }
}
