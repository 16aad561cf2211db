//! Finds the term that emptied a search.

use super::{SearchInput, Window};
use crate::cards::rules::{catalogue::Catalogue, query::top_level_terms, view::DeadEnd};

impl Catalogue {
    /// For a search that found nothing. The filters are blamed before the query, and later terms before earlier
    /// ones: people write what they want first, and narrow it afterwards.
    pub fn dead_end(&self, input: &SearchInput, is_out_of_time: &dyn Fn() -> bool) -> Option<DeadEnd> {
        let (of_query, of_filters) = (top_level_terms(input.query), top_level_terms(input.filters));
        let without = |terms: &[String], place: usize| [&terms[..place], &terms[place + 1..]].concat().join(" ");
        let in_filters = (0..of_filters.len())
            .rev()
            .map(|place| (&of_filters[place], input.query.to_owned(), without(&of_filters, place)));
        let in_query = (0..of_query.len())
            .rev()
            .map(|place| (&of_query[place], without(&of_query, place), input.filters.to_owned()));
        in_filters.chain(in_query).take_while(|_| !is_out_of_time()).find_map(|(term, query, filters)| {
            let rest = SearchInput { query: &query, filters: &filters, ..*input };
            let found = self.find(&rest, Window { skip: 0, take: 0 }, is_out_of_time).ok()?;
            // The whole catalogue is no answer.
            let helps = found.total > 0 && !found.query.conditions.is_empty();
            helps.then(|| DeadEnd { term: term.clone(), query, filters, total: found.total as u32 })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::rules::samples;

    #[test]
    fn the_term_that_emptied_a_search_is_named_as_typed() {
        let catalogue = samples::catalogue();
        for (query, filters, expected) in [
            ("t:wall  C:G", "", Some(("C:G", "t:wall", "", 1))),
            ("zzz c=g order:cmc", "", Some(("zzz", "c=g order:cmc", "", 3))),
            ("éclair and t:ape and c:r", "", Some(("éclair", "t:ape c:r", "", 1))),
            ("t:ape -(c:r or c:g) mv=1", "", Some(("-(c:r or c:g)", "t:ape mv=1", "", 1))),
            ("o:\"no such words\" t:ape", "", Some(("o:\"no such words\"", "t:ape", "", 1))),
            ("t:ape (c:u or c:w ", "", Some(("(c:u or c:w", "t:ape", "", 1))),
            ("lightning bolt", "c>=g mv<=3 order:eur", Some(("c>=g", "lightning bolt", "mv<=3 order:eur", 1))),
            ("zzz or yyy", "c=g", Some(("zzz or yyy", "", "c=g", 3))),
            ("zzz", "", None),
            ("zzz order:cmc foo:bar", "unique:prints", None),
            ("zzz t:ape or yyy", "", None),
            ("zzz yyy t:ape", "", None),
        ] {
            let input = SearchInput { query, filters, is_typing: true, ..SearchInput::default() };
            assert_eq!(catalogue.find(&input, Window { skip: 0, take: 0 }, &|| false).unwrap().total, 0, "{query}");
            let found = catalogue.dead_end(&input, &|| false);
            let found = found.as_ref().map(|end| (&*end.term, &*end.query, &*end.filters, end.total));
            assert_eq!(found, expected, "{query}");
        }
    }

    #[test]
    fn out_of_time_no_term_is_named() {
        let input = SearchInput { query: "t:wall c:g", ..SearchInput::default() };
        let looks = std::cell::Cell::new(0);
        assert_eq!(samples::catalogue().dead_end(&input, &|| looks.replace(looks.get() + 1) > 1), None);
    }
}
