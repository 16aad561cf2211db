//! New decks from a file or from another deck, and their unmatched lines.

use super::{add_copies, begin, begin_create, viewing};
use crate::{
    base::{ApiResult, label},
    cards::{
        rules::catalogue::{Catalogue, PrintingAt},
        service::Library,
    },
    decks::{
        files,
        rules::{DeckId, DeckReport, NAME_MAX, Zone, legality::can_be_commander},
        store::{self, unmatched},
        text,
    },
    entries::{
        self,
        rules::{EntryCard, EntryError, FileError, Line, LineMatcher, UnmatchedLineId},
    },
    platform::{self, Platform, request::Call},
};
use serde::Deserialize;
use std::sync::Arc;
use uuid::Uuid;

/// A main deck of this size, with or without its commanders, is taken for a Commander deck.
const ABOUT_A_HUNDRED: std::ops::RangeInclusive<u32> = 95..=105;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Options {
    dry_run: bool,
    name: Option<String>,
    format: Option<String>,
    /// An oracle id, for a list that marks none.
    commander: Option<Uuid>,
    key: Option<String>,
}

struct DeckLine {
    zone: Zone,
    line: Line,
    printing: Option<PrintingAt>,
}

pub async fn import(call: &Call, library: &Library, bytes: Vec<u8>, options: Options) -> ApiResult<DeckReport> {
    let (catalogue, generation) = library.with_generation();
    let reader = catalogue.clone();
    let (lines, mut report) =
        entries::service::run_reader(move || read_file(&bytes, &reader, options.commander)).await?;
    report.name = options.name.filter(|name| !name.trim().is_empty()).unwrap_or(report.name);
    report.format = options.format.unwrap_or(report.format);
    if options.dry_run {
        return Ok(report);
    }
    let (mut conn, id) = begin_create(call, &report.name, report.format.clone(), options.key).await?;
    if store::is_blank(&mut conn, id).await? {
        for DeckLine { zone, line, printing } in lines {
            match printing {
                Some(printing) => {
                    add_copies(&mut conn, id, zone, EntryCard::at(&catalogue, printing), line.quantity).await?
                }
                None => unmatched::add(&mut conn, id, zone, &line, generation).await?,
            }
        }
    }
    conn.commit().await?;
    Ok(DeckReport { id: Some(id), ..report })
}

fn read_file(
    bytes: &[u8],
    catalogue: &Catalogue,
    chosen: Option<Uuid>,
) -> Result<(Vec<DeckLine>, DeckReport), FileError> {
    let matcher = LineMatcher::new(catalogue);
    let list = files::read(bytes, &|name| matcher.knows(name))?;
    let (printings, matching) = entries::service::match_all(&matcher, list.lines.iter().map(|(_, line)| line));
    let mut lines: Vec<DeckLine> = list
        .lines
        .into_iter()
        .zip(printings)
        .map(|((zone, line), printing)| DeckLine { zone, line, printing })
        .collect();
    let count = |lines: &[DeckLine], zone, only_matched: bool| {
        lines
            .iter()
            .filter(|each| each.zone == zone && (each.printing.is_some() || !only_matched))
            .map(|each| each.line.quantity)
            .sum::<u32>()
    };
    let as_commander = |each: &DeckLine| {
        Some(&catalogue.cards()[catalogue.card_of(each.printing?)])
            .filter(|card| each.line.quantity == 1 && can_be_commander(card))
    };
    let has_commander =
        count(&lines, Zone::Commander, false) > 0 || ABOUT_A_HUNDRED.contains(&count(&lines, Zone::Main, false));
    let mut candidates = Vec::new();
    if has_commander && count(&lines, Zone::Commander, false) == 0 {
        let sideboard = || lines.iter().filter(|each| each.zone == Zone::Sideboard);
        if (1..=2).contains(&sideboard().count()) && sideboard().all(|each| as_commander(each).is_some()) {
            lines.iter_mut().filter(|each| each.zone == Zone::Sideboard).for_each(|each| each.zone = Zone::Commander);
        } else {
            candidates =
                lines.iter().filter_map(as_commander).map(|card| (card.oracle_id, card.name.clone())).collect();
            let chosen =
                lines.iter_mut().find(|each| as_commander(each).is_some_and(|card| Some(card.oracle_id) == chosen));
            chosen.into_iter().for_each(|each| each.zone = Zone::Commander);
        }
    }
    let name = list.name.and_then(|name| label::parse(&name.chars().take(NAME_MAX).collect::<String>(), NAME_MAX).ok());
    let [commander, main, sideboard, maybe] = Zone::ALL.map(|zone| count(&lines, zone, true));
    let name = name.unwrap_or(text::imported_deck().to_owned());
    let format = if has_commander { "commander" } else { "" }.to_owned();
    Ok((lines, DeckReport { id: None, name, format, commander, main, sideboard, maybe, matching, candidates }))
}

pub async fn copy(
    call: &Call,
    catalogue: &Catalogue,
    original: DeckId,
    share: Option<&str>,
    key: Option<String>,
) -> ApiResult<DeckId> {
    call.signed_in()?;
    let seen = viewing::contents(call, &mut call.platform.db.read().await?, catalogue, original, share).await?;
    let (mut conn, id) = begin_create(call, &seen.record.summary.name, seen.record.summary.format, key).await?;
    if store::is_blank(&mut conn, id).await? {
        for entry in seen.entries {
            add_copies(&mut conn, id, entry.zone, entry.card, entry.quantity).await?;
        }
        for (_, zone, line) in seen.unmatched_lines {
            unmatched::add(&mut conn, id, zone, &line, 0).await?;
        }
    }
    conn.commit().await?;
    Ok(id)
}

/// Makes an entry of an unmatched line under this name, or discards it when there is none.
pub async fn correct_unmatched_line(
    call: &Call,
    catalogue: Arc<Catalogue>,
    deck: DeckId,
    id: UnmatchedLineId,
    name: Option<String>,
) -> ApiResult<()> {
    let seen = viewing::contents(call, &mut call.platform.db.read().await?, &catalogue, deck, None).await?;
    let (_, zone, line) =
        seen.unmatched_lines.into_iter().find(|(each, ..)| *each == id).ok_or(EntryError::NoSuchEntry)?;
    let corrected = entries::service::correct_line(&catalogue, line, name).await?;
    let mut conn = begin(call, deck).await?;
    unmatched::take(&mut conn, deck, id).await?.ok_or(EntryError::NoSuchEntry)?;
    if let Some((printing, line)) = corrected {
        add_copies(&mut conn, deck, zone, EntryCard::at(&catalogue, printing), line.quantity).await?;
    }
    Ok(conn.commit().await?)
}

/// Tries the unmatched lines of every deck against a new catalogue.
pub async fn rematch_all(platform: Platform, library: Library) -> ApiResult<()> {
    let (catalogue, generation) = library.with_generation();
    let decks = unmatched::to_rematch(&mut platform.db.read().await?, generation).await?;
    for deck in decks {
        let unmatched_lines = unmatched::list(&mut platform.db.read().await?, deck).await?;
        let reader = catalogue.clone();
        let found: Vec<(UnmatchedLineId, PrintingAt)> = platform::blocking(move || {
            let matcher = LineMatcher::new(&reader);
            unmatched_lines.iter().filter_map(|(id, _, line)| Some((*id, matcher.find(line).ok()?.0))).collect()
        })
        .await;
        let mut conn = platform.db.write().await?;
        store::lock_unchanged(&mut conn, deck).await?;
        unmatched::set_matched_with(&mut conn, deck, generation).await?;
        for (id, printing) in found {
            let Some((zone, line)) = unmatched::take(&mut conn, deck, id).await? else { continue };
            match add_copies(&mut conn, deck, zone, EntryCard::at(&catalogue, printing), line.quantity).await {
                // There is no room for it, so it waits for the member.
                Err(refusal) if refusal.status < 500 => {
                    unmatched::add(&mut conn, deck, zone, &line, generation).await?
                }
                outcome => outcome?,
            }
        }
        conn.commit().await?;
    }
    Ok(())
}
