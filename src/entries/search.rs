//! Narrows a deck or a collection by the search syntax.

use super::rules::{Finish, Language};
use crate::{
    base::{ApiResult, label::fold},
    cards::{
        self,
        rules::search::{CopyFacts, Passing},
        service::{CardService, SearchRequest},
    },
};
use foldhash::HashSet;
use std::sync::Arc;

/// As much of an entry as a search reads, besides its printing.
pub struct HeldCopy<'a> {
    pub language: Language,
    pub finish: Finish,
    /// The set of a printing that the catalogue lacks. The printing that is tested then only gives the card.
    pub unlisted_set: Option<&'a str>,
    /// None in a deck, where `binder:` asks about the card.
    pub binder: Option<&'a str>,
    pub may_be_spare: bool,
}

/// Gives the printings in which each of `copies` passes, and the query's warnings.
pub async fn passing(
    card_service: &CardService,
    request: SearchRequest,
    copies: Vec<HeldCopy<'_>>,
) -> ApiResult<(Passing, Vec<String>)> {
    // A set that the query does not name is like any other, so there are few kinds of copy.
    let words: HashSet<String> = request.query.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase).collect();
    let facts_of = |copy: HeldCopy| CopyFacts {
        language: copy.language.code(),
        finish: copy.finish.mark(),
        unlisted_set: copy.unlisted_set.map(|set| words.get(&set.to_lowercase()).cloned().unwrap_or_default()),
        binder: copy.binder.filter(|_| words.contains("binder")).map(fold),
        may_be_spare: copy.may_be_spare,
    };
    let facts: Arc<[CopyFacts]> = copies.into_iter().map(facts_of).collect();
    let (passing, query) = card_service
        .answer(Arc::new(request), move |catalogue, input, must_stop| catalogue.passing(input, &facts, must_stop))
        .await?;
    Ok((passing, query.warnings.iter().map(cards::text::warning).collect()))
}
