//! What is worked out from a deck, for anyone who may see it.

use super::viewing::{self, looked_up};
use crate::{
    base::{ApiResult, MemberId, text::lang},
    cards::{
        rules::{catalogue::Catalogue, fold::reduced},
        service::{CardService, SearchRequest},
    },
    decks::{
        rules::{Comparison, DeckEntry, DeckId, Difference, FoundEntries, Tuning, Verdict, legality},
        store, text,
    },
    entries::{
        rules::Language,
        search::{HeldCopy, passing},
    },
    platform::request::Call,
};

/// A deck's id, and its token if it is shared by link.
pub type DeckLink<'a> = (DeckId, Option<&'a str>);

pub(super) async fn entries(
    call: &Call,
    catalogue: &Catalogue,
    (id, share): DeckLink<'_>,
) -> ApiResult<Vec<DeckEntry>> {
    Ok(looked_up(viewing::contents(call, id, share).await?.1, catalogue).entries)
}

pub async fn tuning(call: &Call, catalogue: &Catalogue, deck: DeckLink<'_>) -> ApiResult<Tuning> {
    Ok(Tuning::of(catalogue, &entries(call, catalogue, deck).await?))
}

/// A member's own deck held against some format: the verdict, and each problem in a sentence.
pub async fn check(
    call: &Call,
    catalogue: &Catalogue,
    (owner, id): (MemberId, DeckId),
    format: &str,
) -> ApiResult<Option<(Verdict, Vec<String>)>> {
    let conn = &mut call.platform.db.snapshot().await?;
    let Some(record) = store::find(conn, id).await?.filter(|record| record.owner == owner) else { return Ok(None) };
    let deck = looked_up(store::contents::load(conn, &record).await?, catalogue);
    let found = legality::check(catalogue, format, &deck.entries, &deck.unmatched_copies());
    let problems = found.iter().map(|problem| text::problems::explain(problem, &deck.entries)).collect();
    Ok(Some((Verdict::of(format, &found), problems)))
}

pub async fn compare(
    call: &Call,
    catalogue: &Catalogue,
    deck: DeckLink<'_>,
    other: DeckLink<'_>,
) -> ApiResult<Comparison> {
    let own = entries(call, catalogue, deck).await?;
    let other = looked_up(viewing::contents(call, other.0, other.1).await?.1, catalogue);
    Ok(Comparison { difference: Difference::between(&own, &other.entries, lang()), other_name: other.name })
}

/// The entries that pass a search, or that have the tag after its `#`. One whose card the catalogue has lost is found by its name.
pub async fn find(
    call: &Call,
    card_service: &CardService,
    deck: DeckLink<'_>,
    request: SearchRequest,
) -> ApiResult<FoundEntries> {
    let catalogue = request.catalogue.clone();
    let mut entries = entries(call, &catalogue, deck).await?;
    let typed = reduced(&request.query);
    if request.query.trim_start().starts_with('#') {
        entries.retain(|entry| entry.tags.iter().any(|tag| reduced(tag).contains(&typed)));
        return Ok(FoundEntries { entry_ids: entries.iter().map(|entry| entry.id).collect(), warnings: Vec::new() });
    }
    let copies = entries.iter().map(|DeckEntry { card, finish, .. }| {
        let language = Language::ALL.into_iter().find(|language| card.lang.as_deref() == Some(language.code()));
        HeldCopy {
            language: language.unwrap_or(Language::En),
            finish: *finish,
            unlisted_set: catalogue.printing_by_id(card.printing_id).is_none().then_some(&card.set),
            binder: None,
            may_be_spare: true,
        }
    });
    let (passing, warnings) = passing(card_service, request, copies.collect()).await?;
    let found = entries.iter().enumerate().filter(|(place, entry)| match entry.card.printing_or_usual(&catalogue) {
        Some(printing) => passing.has(&catalogue, *place, printing),
        None => entry.card.search_names().contains(&typed),
    });
    Ok(FoundEntries { entry_ids: found.map(|(_, entry)| entry.id).collect(), warnings })
}
