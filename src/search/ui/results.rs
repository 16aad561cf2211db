use super::{
    SYNTAX_PATH,
    controls::Sorting,
    result_actions::{AddDialog, ResultActions},
    state::{SearchState, address},
};
use crate::{
    base::{ApiError, ApiResult, text::loading},
    cards::{
        rules::view::{CardHit, CardTile, DeadEnd, SearchPage},
        ui::{CardName, ListedCard, StarterNotice, Tile, ViewSwitch, card_href},
    },
    search::{
        rules::{Filters, LoadedPages, Search, split_at_span},
        text,
    },
    ui::{
        icon::Icon,
        loaded::{Empty, Failed},
        page::member,
    },
};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

#[component]
pub fn Results(state: SearchState, opened: Search, rendered: Option<ApiResult<SearchPage>>) -> impl IntoView {
    state.follow_address(opened, rendered);
    let is_stale = Memo::new(move |_| state.is_stale());
    let failure = Memo::new(move |_| state.failure.get());
    let is_starter = Memo::new(move |_| state.with_loaded(|loaded| loaded.list.is_starter) == Some(true));
    let warnings = Memo::new(move |_| {
        state
            .with_loaded(|loaded| loaded.list.warnings.clone())
            .filter(|_| failure.read().is_none())
            .unwrap_or_default()
    });
    // A failure to load more is shown where the visitor is looking: beneath the tiles.
    let error_notice = move |is_beneath: bool| {
        let (search, error) = failure.get()?;
        let is_about_more = search.pages > 1 && !is_stale.get();
        (is_beneath == is_about_more).then(|| view! { <SearchError state query=search.q error /> })
    };
    let warning = |warning: String| {
        view! {
            <div class="notice">
                <Icon name="alert" />
                <p>{warning}</p>
            </div>
        }
    };
    let count = move || state.with_loaded(count_of).filter(|_| failure.read().is_none() || !is_stale.get());
    let is_busy = move || is_stale.get() && failure.read().is_none();
    let waiting = move || {
        (state.loaded.read().is_none() && failure.read().is_none())
            .then(|| view! { <p class="loading">{loading()}</p> })
    };
    let nothing = move || {
        let loaded = state.with_loaded(|loaded| (loaded.list.total == 0).then(|| loaded.clone())).flatten()?;
        failure.read().is_none().then(|| view! { <NoResults state loaded /> })
    };
    let is_list = Memo::new(move |_| state.search.read().is_list);
    let cards = move || {
        let cards = state.with_loaded(|loaded| loaded.list.cards.clone()).unwrap_or_default();
        let is_list = is_list.get();
        cards.into_iter().map(move |card| (card, is_list))
    };
    let actions = member().map(|_| ResultActions::new(state));
    let result = move |(card, is_list): (CardTile, bool)| {
        let actions = actions.map(|actions| actions.of(&card));
        let card = if is_list { view! { <ListedCard card /> }.into_any() } else { view! { <Tile card /> }.into_any() };
        view! { <li>{card}{actions}</li> }
    };
    let choose_view = move |has_pictures: bool| {
        let pages = state.search.read_untracked().pages;
        state.edit(|search| (search.is_list, search.pages) = (!has_pictures, pages));
    };
    view! {
        {move || is_starter.get().then(StarterNotice)}
        {move || error_notice(false)}
        <div class="search-warnings" aria-live="polite">
            {move || warnings.get().into_iter().map(warning).collect_view()}
        </div>
        <div class="results-head">
            <p class="result-count" role="status">
                {count}
            </p>
            <ViewSwitch has_pictures=Signal::derive(move || !is_list.get()) on_choose=choose_view />
            <Sorting state />
        </div>
        <div class="results-body" class:stale=is_stale aria-busy=move || is_busy().to_string()>
            {waiting}
            {nothing}
            <ul class=move || if is_list.get() { "listed-cards" } else { "tiles" }>
                <For each=cards key=|(card, is_list): &(CardTile, bool)| (card.id, *is_list) children=result />
            </ul>
        </div>
        {move || error_notice(true)}
        <LoadMore state />
        {actions.map(|actions| view! { <AddDialog actions /> })}
    }
}

fn count_of(loaded: &LoadedPages) -> String {
    match loaded.search.q.trim() {
        "" => text::results(loaded.list.total),
        query => text::results_for(&text::results(loaded.list.total), query),
    }
}

#[component]
fn SearchError(state: SearchState, query: String, error: ApiError) -> impl IntoView {
    let Some(span) = error.span else {
        return view! { <Failed error on_retry=move || state.refetch() /> }.into_any();
    };
    // The server writes an empty string as a space, which `pre` would show.
    let [before, fault, after] = split_at_span(&query, span).map(|part| (!part.is_empty()).then(|| part.to_owned()));
    view! {
        <div class="notice failure query-fault" role="alert">
            <Icon name="alert" />
            <div>
                <p>{error.message}</p>
                <pre>
                    <span>{before}</span>
                    <mark>{fault}</mark>
                    <span>{after}</span>
                </pre>
                <a href=SYNTAX_PATH>{text::syntax_title()}</a>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn NoResults(state: SearchState, loaded: LoadedPages) -> impl IntoView {
    let LoadedPages { search, list, .. } = loaded;
    let title = match search.q.trim() {
        "" => text::nothing().to_owned(),
        query => text::nothing_for(query),
    };
    let is_filtered = search.filters.count() > 0;
    let hint = match (list.suggestions.is_empty(), &list.dead_end, is_filtered) {
        (false, ..) => text::did_you_mean().to_owned(),
        (_, Some(dead_end), _) => text::dead_end(&dead_end.term),
        (_, None, true) => text::filters_hint().to_owned(),
        (_, None, false) => text::nothing_hint().to_owned(),
    };
    let way_out = list.dead_end.map(|dead_end: DeadEnd| {
        view! {
            <a class="button primary" href=address(&search.without(&dead_end))>
                {text::without_term(&dead_end.term, &text::results(dead_end.total))}
            </a>
        }
    });
    let guess = |card: CardHit| {
        view! {
            <a class="button" href=card_href(card.oracle_id, None)>
                <CardName name=card.name french_name=card.french_name />
            </a>
        }
    };
    let guesses = list.suggestions.into_iter().map(guess).collect_view();
    let widen = is_filtered.then(|| {
        view! {
            <button
                class="button"
                type="button"
                on:click=move |_| state.filter(|filters| *filters = Filters::default())
            >
                {text::without_filters()}
            </button>
        }
    });
    view! {
        <Empty icon="search" title>
            <p>{hint}</p>
            <div class="actions">{guesses} {way_out} {widen}</div>
        </Empty>
    }
}

#[component]
fn LoadMore(state: SearchState) -> impl IntoView {
    let shown = Memo::new(move |_| state.with_loaded(|loaded| loaded.list.cards.len()).unwrap_or(0));
    let next = Memo::new(move |_| {
        let pages = state.with_loaded(|loaded| loaded.list.has_more.then_some(loaded.search.pages + 1)).flatten()?;
        Some(Search { pages, ..state.search.get() })
    });
    // The link moves far down, or goes: the focus passes to the first tile that it brought.
    let clicked = StoredValue::new(None::<(Search, usize)>);
    Effect::new(move || {
        let count = shown.get();
        let click = clicked.try_update_value(|click| click.take_if(|(_, earlier)| *earlier != count)).flatten();
        if let Some((_, earlier)) = click.filter(|(search, _)| *search == state.search.get_untracked()) {
            request_animation_frame(move || focus_tile(earlier));
        }
    });
    let load = move |event: ev::MouseEvent| {
        if event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        event.prevent_default();
        if let Some(next) = next.get_untracked().filter(|_| !untrack(|| state.is_stale())) {
            clicked.set_value(Some((next.clone(), shown.get_untracked())));
            state.edit(|search| *search = next);
            state.refetch();
        }
    };
    view! {
        <a
            class="button load-more"
            rel="nofollow"
            href=move || next.get().map(|next| address(&next))
            hidden=move || next.read().is_none()
            on:click=load
        >
            <Icon name="plus" />
            {text::load_more()}
        </a>
    }
}

fn focus_tile(place: usize) {
    if let Ok(Some(tile)) = document().query_selector(&format!(".results-body li:nth-child({}) > a", place + 1)) {
        _ = tile.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}
