//! A page of `/decks`. Only its own decks' entries are read.

use super::viewing;
use crate::{
    base::{ApiResult, text::lang},
    cards::rules::catalogue::Catalogue,
    collection::service::CollectionCache,
    decks::{
        rules::{
            Contents, DeckSummary, DeckTile, GALLERY_PAGE_SIZE, Gallery, Verdict, cover, legality, owned_of_needed,
        },
        store,
    },
    entries::{rules::CardDisplay, service::readable},
    platform::{self, request::Call},
};
use std::sync::Arc;

/// The member's own decks, or those that others share with them.
pub async fn page(
    call: &Call,
    cache: &CollectionCache,
    catalogue: &Arc<Catalogue>,
    of_others: bool,
    page: u32,
) -> ApiResult<Gallery> {
    let all: Vec<_> = if of_others {
        viewing::of_others(call).await?.into_iter().map(|deck| (deck.id, Some(deck.owner))).collect()
    } else {
        super::list(call).await?.into_iter().map(|deck| (deck.id, None)).collect()
    };
    let pages = all.len().div_ceil(GALLERY_PAGE_SIZE).max(1) as u32;
    let page = page.clamp(1, pages);
    let mut shown = Vec::new();
    for (id, owner) in all.into_iter().skip((page as usize - 1) * GALLERY_PAGE_SIZE).take(GALLERY_PAGE_SIZE) {
        let conn = &mut call.platform.db.read().await?;
        let Some(record) = store::find(conn, id).await? else { continue };
        // A damaged deck is still listed, so that the others can be reached.
        let deck = readable(store::contents::load(conn, &record).await)?;
        shown.push((record.summary, owner, deck.unwrap_or_default()));
    }
    let entries = shown.iter().flat_map(|(.., deck)| &deck.entries);
    let supplies = viewing::supplies(call, cache, catalogue, Vec::from_iter(entries), 0).await?;
    let catalogue = catalogue.clone();
    let decks = platform::blocking(move || {
        let tile = |(summary, owner, deck): (DeckSummary, _, Contents)| {
            let (owned, needed) = owned_of_needed(summary.id, &deck.entries, &supplies);
            let found = legality::check(&catalogue, &deck.format, &deck.entries, &deck.unmatched_copies());
            let cover =
                cover(&catalogue, &deck.entries).and_then(|entry| CardDisplay::of(&catalogue, &entry.card, lang()));
            DeckTile { summary, owner, cover, verdict: Verdict::of(&deck.format, &found), owned, needed }
        };
        shown.into_iter().map(tile).collect()
    });
    Ok(Gallery { decks: decks.await, page, pages })
}
