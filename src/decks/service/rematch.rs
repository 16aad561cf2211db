//! Tries a new catalogue on the decks' unmatched lines and unlisted printings.

use crate::{
    cards::{rules::catalogue::Catalogue, service::CardService},
    collection,
    decks::{
        rules::DeckId,
        store::{self, contents},
    },
    entries::{rules::LineMatcher, service::readable},
    platform::{
        self, Platform,
        db::{Db, DbResult},
    },
};
use std::sync::Arc;

/// One deck's failure does not stop the others.
pub async fn rematch_all(platform: Platform, card_service: CardService) -> DbResult<()> {
    let (catalogue, generation) = card_service.with_generation();
    let decks = store::to_rematch(&mut platform.db.read().await?, generation).await?;
    let mut outcome = Ok(());
    for deck in decks {
        outcome = outcome.and(rematch(&platform.db, deck, catalogue.clone(), generation).await);
    }
    outcome
}

async fn rematch(db: &Db, id: DeckId, catalogue: Arc<Catalogue>, generation: i64) -> DbResult<()> {
    let mut conn = db.write().await?;
    store::set_matched_with(&mut conn, id, generation).await?;
    if let Some(record) = readable(store::find(&mut conn, id).await)?.flatten()
        && let Some(before) = readable(contents::load(&mut conn, &record).await)?
    {
        let mut after = before.clone();
        let reader = catalogue.clone();
        let after = platform::blocking(move || {
            after.rematch(&LineMatcher::new(&reader));
            after
        });
        store::save(&mut conn, id, &catalogue, [&before, &after.await], Some(generation)).await?;
        if before.is_built {
            collection::service::note_built_change(&mut conn, record.owner).await?;
        }
    }
    conn.commit().await
}
