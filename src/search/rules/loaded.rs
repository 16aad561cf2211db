use super::Search;
use crate::cards::rules::{PAGE_SIZE_MAX, search::PAGE_SIZE, view::SearchPage};

/// The pages of one search that are loaded, end to end.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadedPages {
    /// Its `pages` is the number loaded so far.
    pub search: Search,
    /// The query was still being typed, so an unfinished end was accepted.
    pub typing: bool,
    pub list: SearchPage,
}

impl Search {
    /// How many of its pages the first request brings.
    pub fn first_pages(&self) -> u32 {
        self.pages.min(PAGE_SIZE_MAX / PAGE_SIZE)
    }
}

impl LoadedPages {
    pub fn new(search: &Search, typing: bool, list: SearchPage) -> Self {
        Self { search: Search { pages: search.first_pages(), ..search.clone() }, typing, list }
    }

    /// Whether adding pages, if any, is all it takes to answer `wanted`.
    pub fn is_start_of(&self, wanted: &Search) -> bool {
        self.search.same_list(wanted) && self.search.pages <= wanted.pages
    }

    pub fn with_next(mut self, mut next: SearchPage) -> Self {
        // A new catalogue may have shifted the pages in between.
        next.cards.retain(|card| self.list.cards.iter().all(|shown| shown.id != card.id));
        self.list.cards.append(&mut next.cards);
        self.list = SearchPage { cards: self.list.cards, ..next };
        self.search.pages += 1;
        self
    }
}
