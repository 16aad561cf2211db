//! Tries a new catalogue on each collection's unmatched lines and unlisted printings.

use super::{lock::Locked, writer::Writer};
use crate::{
    base::{ApiResult, MemberId},
    cards::{rules::catalogue::Catalogue, service::CardService},
    collection::{
        rules::{Copies, Entry, Step},
        store::{self, entries, unmatched},
    },
    entries::{
        rules::{LineMatcher, UnmatchedLineId},
        service::readable,
    },
    platform::{self, Platform, db::Db},
};
use std::sync::Arc;

const ROWS_PER_READ: usize = 500;
const MATCHES_PER_WRITE: usize = 50;

#[derive(Clone)]
enum Match {
    Line(UnmatchedLineId, Copies),
    Printing(Entry),
}

/// One collection's failure does not stop the others.
pub async fn rematch_all(platform: Platform, card_service: CardService) -> ApiResult<()> {
    let (catalogue, generation) = card_service.with_generation();
    let members = store::to_rematch(&mut platform.db.read().await?, generation).await?;
    let mut outcome = Ok(());
    for member in members {
        outcome = outcome.and(rematch(&platform.db, member, &catalogue, generation).await);
    }
    outcome
}

/// It gives way to any change by the member, and starts again at its next run.
async fn rematch(db: &Db, member: MemberId, catalogue: &Arc<Catalogue>, generation: i64) -> ApiResult<()> {
    let mut version = store::record(&mut db.read().await?, member).await?.version;
    for some in find_matches(db, member, catalogue).await?.chunks(MATCHES_PER_WRITE) {
        let mut batches = vec![some];
        while let Some(batch) = batches.pop() {
            match write(db, member, &mut version, batch).await {
                Ok(true) => {}
                Ok(false) => return Ok(()),
                // A match that would overfill its entry waits for the member, and must not hold back the others.
                Err(refusal) if refusal.status < 500 => batches.extend(batch.chunks(1).filter(|_| batch.len() > 1)),
                Err(failure) => return Err(failure),
            }
        }
    }
    let mut conn = db.write().await?;
    store::set_matched_with(&mut conn, member, generation, version).await?;
    Ok(conn.commit().await?)
}

async fn find_matches(db: &Db, member: MemberId, catalogue: &Arc<Catalogue>) -> ApiResult<Vec<Match>> {
    let line_ids = unmatched::ids(&mut db.read().await?, member).await?;
    let entry_ids = entries::unlisted(&mut db.read().await?, member).await?;
    let mut line_batches = line_ids.chunks(ROWS_PER_READ);
    let mut entry_batches = entry_ids.chunks(ROWS_PER_READ);
    let mut matches = Vec::new();
    for _ in 0..line_batches.len().max(entry_batches.len()) {
        let mut conn = db.read().await?;
        let lines = readable(unmatched::find(&mut conn, member, line_batches.next().unwrap_or_default()).await)?;
        let unlisted = readable(entries::find(&mut conn, member, entry_batches.next().unwrap_or_default()).await)?;
        drop(conn);
        let catalogue = catalogue.clone();
        let found = platform::blocking(move || {
            let matcher = LineMatcher::new(&catalogue);
            let lines = lines.into_iter().flatten().filter_map(|(id, line)| {
                Some(Match::Line(id, Copies::of_line(&catalogue, matcher.find(&line).ok()?, &line)))
            });
            let printings = unlisted.into_iter().flatten().filter_map(|Entry { id, copies }| {
                Some(Match::Printing(Entry { id, copies: Copies { card: copies.card.completed(&matcher)?, ..copies } }))
            });
            lines.chain(printings).collect::<Vec<_>>()
        });
        matches.extend(found.await);
    }
    Ok(matches)
}

/// Gives whether the collection was still at `version`, which then goes up.
async fn write(db: &Db, member: MemberId, version: &mut i64, matches: &[Match]) -> ApiResult<bool> {
    let locked = Locked::at_once(db, member).await?;
    if locked.record.version != *version || locked.record.pending.is_some() {
        return Ok(false);
    }
    let mut writer = Writer::begin(locked, None).await?;
    for each in matches.iter().cloned() {
        match each {
            Match::Line(id, copies) => writer.match_line(id, copies).await?,
            Match::Printing(Entry { id, copies }) => writer.apply(vec![Step::Rewrite { id, copies, by: 0 }]).await?,
        }
    }
    writer.commit().await?;
    *version += 1;
    Ok(true)
}
