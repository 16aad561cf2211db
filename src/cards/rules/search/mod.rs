//! Answers a query.

mod copies;
mod dead_end;
mod french;
mod holdings;
mod keywords;
mod matching;
mod quick;
mod results;
mod sorting;

#[cfg(test)]
mod printing_tests;
#[cfg(test)]
mod scan_tests;
#[cfg(test)]
mod tests;

use super::{
    CardError, PAGE_SIZE_MAX,
    catalogue::{Catalogue, PrintingAt},
    fold::reduced,
    query::{self, Context, Fault, Node, Query, QueryError, Term, Warning},
    view::SearchPage,
};
use crate::base::{Day, Lang};
pub use copies::{CopyFacts, Passing};
pub use holdings::Holdings;
use matching::Matcher;

pub const PAGE_SIZE: u32 = 60;

#[derive(Clone, Copy, Default)]
pub struct SearchInput<'a> {
    pub query: &'a str,
    /// More of the same syntax, from a page's controls.
    pub filters: &'a str,
    pub is_typing: bool,
    pub today: Day,
    /// Whose alphabet orders the names.
    pub lang: Lang,
    pub holdings: Option<&'a Holdings>,
}

/// The part of the results that is wanted.
#[derive(Clone, Copy)]
pub struct Window {
    pub skip: usize,
    pub take: usize,
}

impl Window {
    pub fn of_page(page: Option<u32>, size: Option<u32>) -> Result<Self, CardError> {
        let take = Some(size.unwrap_or(PAGE_SIZE)).filter(|size| (1..=PAGE_SIZE_MAX).contains(size));
        let take = take.ok_or(CardError::PageSizeOutOfRange)? as usize;
        let pages_before = page.unwrap_or(1).checked_sub(1).ok_or(CardError::PageOutOfRange)?;
        Ok(Self { skip: take.saturating_mul(pages_before as usize), take })
    }
}

pub struct Hits {
    pub total: usize,
    pub printings: Vec<PrintingAt>,
    pub query: Query,
}

impl Catalogue {
    /// `is_out_of_time` is asked often, and must keep saying so once it has.
    pub fn find(
        &self,
        input: &SearchInput,
        window: Window,
        is_out_of_time: &dyn Fn() -> bool,
    ) -> Result<Hits, QueryError> {
        let query = self.read(input, is_out_of_time)?;
        let matcher = Matcher {
            catalogue: self,
            must_stop: is_out_of_time,
            reads_printed_names: query.shows_translations(),
            holdings: input.holdings,
        };
        let (total, printings) = results::arrange(&matcher, &query, window, input.lang);
        if is_out_of_time() {
            return Err(Fault::TooSlow.into());
        }
        Ok(Hits { total, printings, query })
    }

    pub fn read(&self, input: &SearchInput, is_out_of_time: &dyn Fn() -> bool) -> Result<Query, QueryError> {
        let context = Context {
            is_typing: input.is_typing,
            today: input.today,
            formats: &self.records.formats,
            release_of_set: &|code| self.release_of_set(code),
            is_in_catalogue: &|term| self.has_value_of(term),
            english_keyword: &|word| keywords::in_english(self, word),
            has_looks: !self.printing_index.looks.is_empty(),
            has_tags: !self.records.tags.is_empty(),
            is_out_of_time,
        };
        // The span of an error in the filters is dropped: it would be read as a span of the query.
        let filters =
            query::parse(input.filters, &Context { is_typing: false, ..context }).map_err(|error| error.fault)?;
        Ok(query::parse(input.query, &context)?.and(filters))
    }

    fn has_value_of(&self, term: &Term) -> bool {
        match term {
            Term::Keyword(keyword) => self.card_index.keywords.keys().any(|known| known == keyword),
            Term::Layout(layout) => self.card_index.layouts.keys().any(|known| known == layout),
            Term::Set(code) => self.printing_index.sets.knows(code),
            Term::SetKind(kind) => self.records.sets.iter().any(|set| reduced(&set.kind) == *kind),
            Term::Tag(name) => self.tags.knows(name),
            Term::Look(part, Some(value)) => self.printing_index.looks.knows(&part.word(value)),
            Term::In(terms) => terms.iter().any(|term| self.has_value_of(term)),
            _ => true,
        }
    }

    /// `explain` gives the sentence for a warning.
    pub fn page(
        &self,
        input: &SearchInput,
        window: Window,
        found: Hits,
        explain: impl Fn(&Warning) -> String,
    ) -> SearchPage {
        let name_words = found.query.conditions.iter().filter_map(|node| match node {
            Node::Term(Term::NameWord(word) | Term::NameLiteral(word) | Term::NameExact(word)) => Some(word.as_str()),
            _ => None,
        });
        let name = name_words.collect::<Vec<_>>().join(" ");
        // A name that exists is no typo: the other terms have hidden it.
        let may_be_typo = found.total == 0 && self.names.best(&name, input.lang, &self.regular_cards, 1).is_empty();
        SearchPage {
            total: found.total as u32,
            has_more: found.total.saturating_sub(window.skip) > window.take,
            cards: found.printings.into_iter().map(|printing| self.tile(printing, input.lang)).collect(),
            warnings: found.query.warnings.iter().map(explain).collect(),
            suggestions: if may_be_typo { self.guesses(&name, input.lang) } else { Vec::new() },
            dead_end: None,
            is_starter: self.is_starter,
        }
    }
}
