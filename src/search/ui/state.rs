//! The search page's state: controls change the address, and results follow the address.

use super::{href, restore};
use crate::{
    base::{ApiError, ApiResult},
    cards::rules::{search::PAGE_SIZE, view::SearchPage},
    search::api::search_cards,
    search::rules::{Filters, LoadedPages, Search},
    ui::{
        overlapping_requests::OverlappingRequests,
        page::{on_window, use_query},
    },
};
use leptos::{ev, prelude::*};
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};

/// How many more pages an address can ask for in one go. "Load more" carries on from there.
const MAX_PAGES_RESTORED: u32 = 50;

#[derive(Clone, Copy)]
pub struct SearchState {
    pub search: Memo<Search>,
    /// It stays while newer results load, and when they fail.
    pub loaded: RwSignal<Option<LoadedPages>>,
    pub failure: RwSignal<Option<(Search, ApiError)>>,
    /// False while the router is on its way to another page, whose query string is not ours.
    is_on_page: Memo<bool>,
    replace_address: Callback<String>,
    /// The query that the visitor is typing, until they press Enter.
    typed: StoredValue<Option<String>>,
    retry: Trigger,
    requests: OverlappingRequests,
    /// Requests are numbered, so that an old reply never replaces a newer one.
    last_sent: StoredValue<u32>,
    last_shown: StoredValue<u32>,
}

pub fn address(search: &Search) -> String {
    href("/search", &search.pairs())
}

pub async fn first_pages(search: Search, typing: bool) -> ApiResult<SearchPage> {
    let size = search.first_pages() * PAGE_SIZE;
    let filters = search.syntax();
    search_cards(search.q, None, Some(size), Some(filters), typing).await
}

async fn next_page(loaded: LoadedPages) -> ApiResult<LoadedPages> {
    let search = &loaded.search;
    let next =
        search_cards(search.q.clone(), Some(search.pages + 1), None, Some(search.syntax()), loaded.typing).await?;
    Ok(loaded.with_next(next))
}

impl SearchState {
    pub fn new() -> Self {
        let path = use_location().pathname;
        let pairs = use_query::<Vec<(String, String)>>();
        let is_on_page = Memo::new(move |_| path.with(|path| path.trim_matches('/') == "search"));
        let search = Memo::new(move |last: Option<&Search>| match last {
            Some(last) if !is_on_page.get() => last.clone(),
            _ => pairs.with(|pairs| Search::from_pairs(pairs)),
        });
        let loaded = search.with_untracked(restore::recall);
        let typed = loaded.as_ref().filter(|loaded| loaded.typing).map(|loaded| loaded.search.q.clone());
        let navigate = use_navigate();
        let replace_address = Callback::new(move |address: String| {
            navigate(&address, NavigateOptions { replace: true, scroll: false, state: restore::mark(), resolve: true });
        });
        Self {
            search,
            loaded: RwSignal::new(loaded),
            failure: RwSignal::new(None),
            is_on_page,
            replace_address,
            typed: StoredValue::new(typed),
            retry: Trigger::new(),
            requests: OverlappingRequests::new(),
            last_sent: StoredValue::new(0),
            last_shown: StoredValue::new(0),
        }
    }

    /// Starts from what the server rendered, if it did, and keeps the results in step with the address.
    pub fn follow_address(self, opened: Search, rendered: Option<ApiResult<SearchPage>>) {
        match rendered {
            Some(Ok(list)) => self.loaded.set(Some(LoadedPages::new(&opened, false, list))),
            Some(Err(error)) => self.failure.set(Some((opened, error))),
            None => {}
        }
        Effect::new(move |has_run: Option<()>| {
            self.retry.track();
            let wanted = self.search.get();
            let has_failed = self.failure.get_untracked().is_some_and(|(search, _)| search == wanted);
            if has_run.is_some() || !has_failed {
                self.fetch(wanted);
            }
        });
        Effect::new(move || {
            if let Some(loaded) = self.loaded.get().filter(|_| self.is_on_page.get_untracked()) {
                restore::remember(loaded);
            }
        });
        on_window(ev::scroll, move |_| {
            if self.is_on_page.try_get_untracked() == Some(true) {
                restore::remember_scroll();
            }
        });
    }

    /// Requests overlap, so that a slow one holds up no other.
    fn fetch(self, wanted: Search) {
        let request = self.last_sent.get_value() + 1;
        self.last_sent.set_value(request);
        let typing = self.typed.get_value().is_some_and(|typed| typed == wanted.q);
        let reusable =
            self.loaded.get_untracked().filter(|loaded| loaded.is_start_of(&wanted) && (typing || !loaded.typing));
        let last_page =
            wanted.pages.min(reusable.as_ref().map_or(0, |loaded| loaded.search.pages) + MAX_PAGES_RESTORED);
        self.requests.spawn(async move {
            let mut reply = match reusable {
                Some(loaded) => Ok(loaded),
                None => first_pages(wanted.clone(), typing).await.map(|list| LoadedPages::new(&wanted, typing, list)),
            };
            while self.last_shown.try_get_value().is_some_and(|last_shown| last_shown <= request) {
                let is_latest = self.last_sent.get_value() == request;
                let loaded = match reply {
                    Ok(loaded) => loaded,
                    Err(error) if is_latest => {
                        self.last_shown.set_value(request);
                        return self.failure.set(Some((wanted, error)));
                    }
                    Err(_) => return,
                };
                self.last_shown.set_value(request);
                self.failure.set(None);
                self.loaded.set(Some(loaded.clone()));
                if !is_latest || !loaded.list.has_more || loaded.search.pages >= last_page {
                    return;
                }
                reply = next_page(loaded).await;
            }
        });
    }

    /// Changes the search, which goes back to its first page unless `change` says otherwise.
    pub fn edit(self, change: impl FnOnce(&mut Search)) {
        let mut search = Search { pages: 1, ..self.search.get_untracked() };
        change(&mut search);
        if self.is_on_page.get_untracked() {
            self.replace_address.run(address(&search));
        }
    }

    pub fn filter(self, change: impl FnOnce(&mut Filters)) {
        self.edit(|search| change(&mut search.filters));
    }

    pub fn filters(self) -> Filters {
        self.search.read().filters.clone()
    }

    pub fn type_query(self, q: String) {
        self.typed.set_value(Some(q.clone()));
        self.edit(|search| search.q = q);
    }

    pub fn submit_query(self, q: String) {
        self.typed.set_value(None);
        self.edit(|search| search.q = q);
        self.refetch();
    }

    pub fn refetch(self) {
        self.retry.notify();
    }

    pub fn with_loaded<T>(self, read: impl FnOnce(&LoadedPages) -> T) -> Option<T> {
        self.loaded.with(|loaded| loaded.as_ref().map(read))
    }

    /// Whether the results on screen answer something else than what is asked.
    pub fn is_stale(self) -> bool {
        let is_refused = self.failure.get().is_some_and(|(_, error)| !error.is_temporary());
        let search = self.search.get();
        is_refused || self.with_loaded(|loaded| loaded.search.same_list(&search)) != Some(true)
    }
}
