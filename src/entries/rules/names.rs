use crate::{
    base::Lang,
    cards::rules::{catalogue::Catalogue, fold::reduced, query::QueryError},
};

/// A typed name, as `LIKE` patterns over entries' search names.
pub struct NameFilter {
    pub anywhere: String,
    pub beginning: String,
    pub whole: String,
    /// The oracle ids of the catalogue's own best matches, padded with blanks. They find words in
    /// another order, and a French name that was imported after the entry was stored.
    pub cards: [String; 8],
}

impl NameFilter {
    pub fn new(catalogue: &Catalogue, typed: &str, lang: Lang) -> Result<Self, QueryError> {
        let mut hits = catalogue.best_named(typed, lang)?.into_iter().map(|card| &catalogue.cards()[card]);
        // Only letters and digits are left, so nothing needs escaping.
        let name = reduced(typed);
        let is_only_punctuation = name.is_empty() && !typed.trim().is_empty();
        Ok(Self {
            anywhere: if is_only_punctuation { String::new() } else { format!("%{name}%") },
            beginning: format!("%|{name}%"),
            whole: format!("%|{name}|%"),
            cards: std::array::from_fn(|_| hits.next().map(|card| card.oracle_id.to_string()).unwrap_or_default()),
        })
    }
}
