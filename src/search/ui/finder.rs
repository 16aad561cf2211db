//! The search page's state: controls change the address, and results follow the address.

use super::{href, memory};
use crate::{
    base::{ApiError, ApiResult},
    cards::{
        api::search_cards,
        rules::{search::PAGE_SIZE, view::SearchPage},
    },
    search::rules::{Filters, Found, Search},
    ui::page::{on_window, use_query},
};
use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};

/// How many more pages an address can ask for in one go. "Load more" carries on from there.
const MOST_PAGES_RESTORED: u32 = 50;

#[derive(Clone, Copy)]
pub struct Finder {
    pub search: Memo<Search>,
    /// It stays while newer results load, and when they fail.
    pub found: RwSignal<Option<Found>>,
    pub failure: RwSignal<Option<(Search, ApiError)>>,
    /// False while the router is on its way to another page, whose query string is not ours.
    is_here: Memo<bool>,
    replace_address: Callback<String>,
    /// The query that the visitor is typing, until they press Enter.
    typed: StoredValue<Option<String>>,
    again: Trigger,
    asked: StoredValue<u32>,
    answered: StoredValue<u32>,
}

pub fn address(search: &Search) -> String {
    href("/search", &search.pairs())
}

pub async fn first_pages(search: Search, typing: bool) -> ApiResult<SearchPage> {
    let size = search.first_pages() * PAGE_SIZE;
    let filters = search.syntax();
    search_cards(search.q, None, Some(size), Some(filters), typing).await
}

async fn next_page(found: Found) -> ApiResult<Found> {
    let search = &found.search;
    let next =
        search_cards(search.q.clone(), Some(search.pages + 1), None, Some(search.syntax()), found.typing).await?;
    Ok(found.with_next(next))
}

impl Finder {
    pub fn new() -> Self {
        let path = use_location().pathname;
        let pairs = use_query::<Vec<(String, String)>>();
        let is_here = Memo::new(move |_| path.with(|path| path.trim_matches('/') == "search"));
        let search = Memo::new(move |last: Option<&Search>| match last {
            Some(last) if !is_here.get() => last.clone(),
            _ => pairs.with(|pairs| Search::from_pairs(pairs)),
        });
        let found = search.with_untracked(memory::restore);
        let typed = found.as_ref().filter(|found| found.typing).map(|found| found.search.q.clone());
        let navigate = use_navigate();
        let replace_address = Callback::new(move |address: String| {
            navigate(&address, NavigateOptions { replace: true, scroll: false, state: memory::mark(), resolve: true });
        });
        Self {
            search,
            found: RwSignal::new(found),
            failure: RwSignal::new(None),
            is_here,
            replace_address,
            typed: StoredValue::new(typed),
            again: Trigger::new(),
            asked: StoredValue::new(0),
            answered: StoredValue::new(0),
        }
    }

    /// Starts from what the server rendered, if it did, and keeps the results in step with the address.
    pub fn follow(self, opened: Search, rendered: Option<ApiResult<SearchPage>>) {
        match rendered {
            Some(Ok(list)) => self.found.set(Some(Found::new(&opened, false, list))),
            Some(Err(error)) => self.failure.set(Some((opened, error))),
            None => {}
        }
        Effect::new(move |has_run: Option<()>| {
            self.again.track();
            let wanted = self.search.get();
            let has_failed = self.failure.get_untracked().is_some_and(|(search, _)| search == wanted);
            if has_run.is_some() || !has_failed {
                self.ask(wanted);
            }
        });
        Effect::new(move || {
            if let Some(found) = self.found.get().filter(|_| self.is_here.get_untracked()) {
                memory::keep(found);
            }
        });
        on_window(ev::scroll, move |_| {
            if self.is_here.try_get_untracked() == Some(true) {
                memory::keep_scroll();
            }
        });
    }

    /// Requests overlap, so that a slow one holds up no other.
    fn ask(self, wanted: Search) {
        let turn = self.asked.get_value() + 1;
        self.asked.set_value(turn);
        let typing = self.typed.get_value().is_some_and(|typed| typed == wanted.q);
        let held = self.found.get_untracked().filter(|found| found.leads_to(&wanted) && (typing || !found.typing));
        let last_page = wanted.pages.min(held.as_ref().map_or(0, |found| found.search.pages) + MOST_PAGES_RESTORED);
        spawn_local(async move {
            let mut reply = match held {
                Some(found) => Ok(found),
                None => first_pages(wanted.clone(), typing).await.map(|list| Found::new(&wanted, typing, list)),
            };
            while self.answered.try_get_value().is_some_and(|answered| answered <= turn) {
                let is_latest = self.asked.get_value() == turn;
                let found = match reply {
                    Ok(found) => found,
                    Err(error) if is_latest => {
                        self.answered.set_value(turn);
                        return self.failure.set(Some((wanted, error)));
                    }
                    Err(_) => return,
                };
                self.answered.set_value(turn);
                self.failure.set(None);
                self.found.set(Some(found.clone()));
                if !is_latest || !found.list.has_more || found.search.pages >= last_page {
                    return;
                }
                reply = next_page(found).await;
            }
        });
    }

    /// Changes the search, which goes back to its first page unless `change` says otherwise.
    pub fn edit(self, change: impl FnOnce(&mut Search)) {
        let mut search = Search { pages: 1, ..self.search.get_untracked() };
        change(&mut search);
        if self.is_here.get_untracked() {
            self.replace_address.run(address(&search));
        }
    }

    pub fn filter(self, change: impl FnOnce(&mut Filters)) {
        self.edit(|search| change(&mut search.filters));
    }

    pub fn filters(self) -> Filters {
        self.search.with(|search| search.filters.clone())
    }

    pub fn type_query(self, q: String) {
        self.typed.set_value(Some(q.clone()));
        self.edit(|search| search.q = q);
    }

    pub fn submit_query(self, q: String) {
        self.typed.set_value(None);
        self.edit(|search| search.q = q);
        self.ask_again();
    }

    pub fn ask_again(self) {
        self.again.notify();
    }

    pub fn with_found<T>(self, read: impl FnOnce(&Found) -> T) -> Option<T> {
        self.found.with(|found| found.as_ref().map(read))
    }

    /// Whether the results on screen answer something else than what is asked.
    pub fn is_stale(self) -> bool {
        let is_refused = self.failure.get().is_some_and(|(_, error)| !error.is_temporary());
        let search = self.search.get();
        is_refused || self.with_found(|found| found.search.same_list(&search)) != Some(true)
    }
}
