//! Narrows a deck or a collection by the search syntax.

use super::rules::{Finish, Language};
use crate::{
    base::ApiResult,
    cards::{
        self,
        rules::{catalogue::PrintingAt, search::CopyFacts},
        service::{CardService, SearchRequest},
    },
};
use foldhash::{HashMap, HashSet};
use std::sync::Arc;

/// As much of an entry as a search reads.
pub struct HeldCopy<'a> {
    /// None once the catalogue has lost its card.
    pub printing: Option<PrintingAt>,
    pub language: Language,
    pub finish: Finish,
    /// The set of a printing that the catalogue lacks. `printing` then only gives the card.
    pub unlisted_set: Option<&'a str>,
}

/// Gives the query's warnings. An entry with no printing is kept if it `is_named`.
pub async fn keep_passing<T>(
    entries: &mut Vec<T>,
    card_service: &CardService,
    request: SearchRequest,
    copy_of: impl Fn(&T) -> HeldCopy<'_>,
    is_named: impl Fn(&T) -> bool,
) -> ApiResult<Vec<String>> {
    let catalogue = request.catalogue.clone();
    // A set that the query does not name is like any other, so there are few kinds of copy.
    let words: HashSet<String> = request.query.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase).collect();
    let facts_of = |copy: HeldCopy| CopyFacts {
        language: copy.language.code(),
        finish: copy.finish.mark(),
        unlisted_set: copy.unlisted_set.map(|set| words.get(&set.to_lowercase()).cloned().unwrap_or_default()),
    };
    let kinds = Vec::from_iter(entries.iter().map(&copy_of).map(facts_of).collect::<HashSet<_>>());
    let facts = kinds.clone();
    let (passing, query) = card_service
        .answer(Arc::new(request), move |catalogue, input, must_stop| catalogue.passing(input, &facts, must_stop))
        .await?;
    let passing: HashMap<_, _> = kinds.into_iter().zip(passing).collect();
    entries.retain(|entry| match copy_of(entry) {
        copy @ HeldCopy { printing: Some(printing), .. } => passing[&facts_of(copy)][catalogue.original_of(printing)],
        _ => is_named(entry),
    });
    Ok(query.warnings.iter().map(cards::text::warning).collect())
}
