//! The state of the search page, which is all in its address.

mod filters;
mod loaded;
#[cfg(test)]
mod tests;

pub use filters::{COLORS, Filters, MANA_MAX, RARITIES};
pub use loaded::LoadedPages;

pub use crate::cards::rules::order::SortOrder;

use crate::cards::rules::view::DeadEnd;

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub q: String,
    pub filters: Filters,
    pub order: SortOrder,
    /// Against the order's usual direction.
    pub reversed: bool,
    /// How many are loaded, from 1.
    pub pages: u32,
    /// With rules text, rather than as pictures.
    pub is_list: bool,
}

impl Search {
    /// Reads a query string. A value that makes no sense is passed over, and spoils no other.
    pub fn from_pairs(pairs: &[(String, String)]) -> Self {
        let value = |key: &str| pairs.iter().find(|pair| pair.0 == key).map_or("", |pair| pair.1.as_str());
        let order = SortOrder::of_code(value("order"));
        Self {
            q: value("q").to_owned(),
            filters: Filters::from_values(value),
            order,
            reversed: value("dir") == direction(!order.usually_descends()),
            pages: value("pages").parse::<u32>().unwrap_or(1).max(1),
            is_list: value("view") == "list",
        }
    }

    /// The query string, without what is at its default.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = vec![("q", self.q.clone())];
        pairs.extend(self.filters.pairs());
        pairs.extend([
            ("order", unless_default(self.order == SortOrder::Name, self.order.code())),
            ("dir", unless_default(!self.reversed, direction(self.descends()))),
            ("view", unless_default(!self.is_list, "list")),
            ("pages", unless_default(self.pages == 1, self.pages)),
        ]);
        pairs.retain(|(_, value)| !value.is_empty());
        pairs
    }

    pub fn descends(&self) -> bool {
        self.order.usually_descends() != self.reversed
    }

    /// All that the controls ask for, as search syntax.
    pub fn syntax(&self) -> String {
        let mut terms = self.filters.terms();
        terms.extend((self.order != SortOrder::Name).then(|| format!("order:{}", self.order.code())));
        terms.extend(self.reversed.then(|| format!("direction:{}", direction(self.descends()))));
        terms.join(" ")
    }

    /// A term of the filters goes by setting its control back.
    pub fn without(&self, dead_end: &DeadEnd) -> Self {
        let search = Self { q: dead_end.query.clone(), pages: 1, ..self.clone() };
        if search.q.trim() != self.q.trim() {
            return search;
        }
        let resets: [fn(&mut Filters); 5] = [
            |filters| filters.colors.clear(),
            |filters| filters.min_mana = 0,
            |filters| filters.max_mana = MANA_MAX,
            |filters| filters.rarities.clear(),
            |filters| filters.format = "",
        ];
        let mut wider = resets.into_iter().map(|reset| {
            let mut wider = search.clone();
            reset(&mut wider.filters);
            wider
        });
        wider.find(|wider| !wider.syntax().contains(&dead_end.term)).unwrap_or(search)
    }

    /// Whether both give the same list, however much of it is loaded.
    pub fn same_list(&self, other: &Self) -> bool {
        self.q == other.q && self.syntax() == other.syntax()
    }
}

fn direction(descends: bool) -> &'static str {
    if descends { "desc" } else { "asc" }
}

fn unless_default(is_default: bool, value: impl ToString) -> String {
    if is_default { String::new() } else { value.to_string() }
}

/// The text before, within and after a span of characters.
pub fn split_at_span(text: &str, (start, end): (u32, u32)) -> [&str; 3] {
    let offset = |place: u32| text.char_indices().nth(place as usize).map_or(text.len(), |(offset, _)| offset);
    let (start, end) = (offset(start), offset(end.max(start)));
    [&text[..start], &text[start..end], &text[end..]]
}
