//! New decks that come from somewhere: a file, or another deck.

use super::{begin, open, put, viewing};
use crate::{
    base::{ApiResult, label},
    cards::{
        rules::catalogue::{Catalogue, PrintingAt},
        service::Library,
    },
    collection::{
        rules::{
            EntryCard, EntryError,
            import::{FileError, Finder, Line, StrayId},
        },
        service::findings,
    },
    decks::{
        files,
        rules::{DeckId, DeckReport, NAME_MAX, Zone, legality::can_be_commander},
        store::{self, extras},
        text,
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

struct Matched {
    zone: Zone,
    line: Line,
    printing: Option<PrintingAt>,
}

pub async fn import(call: &Call, library: &Library, bytes: Vec<u8>, options: Options) -> ApiResult<DeckReport> {
    let (catalogue, generation) = library.with_generation();
    let reader = catalogue.clone();
    let (lines, mut report) = findings::in_turn(move || read_file(&bytes, &reader, options.commander)).await?;
    report.name = options.name.filter(|name| !name.trim().is_empty()).unwrap_or(report.name);
    report.format = options.format.unwrap_or(report.format);
    if options.dry_run {
        return Ok(report);
    }
    let (mut conn, id) = open(call, &report.name, report.format.clone(), options.key).await?;
    if store::is_blank(&mut conn, id).await? {
        for Matched { zone, line, printing } in lines {
            match printing {
                Some(printing) => put(&mut conn, id, zone, EntryCard::at(&catalogue, printing), line.quantity).await?,
                None => extras::add_stray(&mut conn, id, zone, &line, generation).await?,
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
) -> Result<(Vec<Matched>, DeckReport), FileError> {
    let finder = Finder::new(catalogue);
    let list = files::read(bytes, &|name| finder.knows(name))?;
    let (printings, findings) = findings::match_all(&finder, list.lines.iter().map(|(_, line)| line));
    let mut lines: Vec<Matched> = list
        .lines
        .into_iter()
        .zip(printings)
        .map(|((zone, line), printing)| Matched { zone, line, printing })
        .collect();
    let count = |lines: &[Matched], zone, only_matched: bool| {
        lines
            .iter()
            .filter(|each| each.zone == zone && (each.printing.is_some() || !only_matched))
            .map(|each| each.line.quantity)
            .sum::<u32>()
    };
    let leader = |each: &Matched| {
        Some(&catalogue.cards()[catalogue.card_of(each.printing?)])
            .filter(|card| each.line.quantity == 1 && can_be_commander(card))
    };
    let is_commanded =
        count(&lines, Zone::Commander, false) > 0 || ABOUT_A_HUNDRED.contains(&count(&lines, Zone::Main, false));
    let mut candidates = Vec::new();
    if is_commanded && count(&lines, Zone::Commander, false) == 0 {
        let aside = || lines.iter().filter(|each| each.zone == Zone::Sideboard);
        if (1..=2).contains(&aside().count()) && aside().all(|each| leader(each).is_some()) {
            lines.iter_mut().filter(|each| each.zone == Zone::Sideboard).for_each(|each| each.zone = Zone::Commander);
        } else {
            candidates = lines.iter().filter_map(leader).map(|card| (card.oracle_id, card.name.clone())).collect();
            let chosen = lines.iter_mut().find(|each| leader(each).is_some_and(|card| Some(card.oracle_id) == chosen));
            chosen.into_iter().for_each(|each| each.zone = Zone::Commander);
        }
    }
    let name = list.name.and_then(|name| label::parse(&name.chars().take(NAME_MAX).collect::<String>(), NAME_MAX).ok());
    let [commander, main, sideboard, maybe] = Zone::ALL.map(|zone| count(&lines, zone, true));
    let name = name.unwrap_or(text::imported_deck().to_owned());
    let format = if is_commanded { "commander" } else { "" }.to_owned();
    Ok((lines, DeckReport { id: None, name, format, commander, main, sideboard, maybe, findings, candidates }))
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
    let (mut conn, id) = open(call, &seen.record.summary.name, seen.record.summary.format, key).await?;
    if store::is_blank(&mut conn, id).await? {
        for entry in seen.entries {
            put(&mut conn, id, entry.zone, entry.card, entry.quantity).await?;
        }
        for (_, zone, line) in seen.strays {
            extras::add_stray(&mut conn, id, zone, &line, 0).await?;
        }
    }
    conn.commit().await?;
    Ok(id)
}

/// Makes an entry of an unmatched line under this name, or discards it when there is none.
pub async fn settle_stray(
    call: &Call,
    catalogue: Arc<Catalogue>,
    deck: DeckId,
    id: StrayId,
    name: Option<String>,
) -> ApiResult<()> {
    let seen = viewing::contents(call, &mut call.platform.db.read().await?, &catalogue, deck, None).await?;
    let (_, zone, line) = seen.strays.into_iter().find(|(each, ..)| *each == id).ok_or(EntryError::NoSuchEntry)?;
    let corrected = findings::corrected(&catalogue, line, name).await?;
    let mut conn = begin(call, deck).await?;
    extras::take_stray(&mut conn, deck, id).await?.ok_or(EntryError::NoSuchEntry)?;
    if let Some((printing, line)) = corrected {
        put(&mut conn, deck, zone, EntryCard::at(&catalogue, printing), line.quantity).await?;
    }
    Ok(conn.commit().await?)
}

/// Tries the unmatched lines of every deck against a new catalogue.
pub async fn rematch_all(platform: Platform, library: Library) -> ApiResult<()> {
    let (catalogue, generation) = library.with_generation();
    let decks = extras::to_rematch(&mut platform.db.read().await?, generation).await?;
    for deck in decks {
        let strays = extras::strays(&mut platform.db.read().await?, deck).await?;
        let reader = catalogue.clone();
        let found: Vec<(StrayId, PrintingAt)> = platform::blocking(move || {
            let finder = Finder::new(&reader);
            strays.iter().filter_map(|(id, _, line)| Some((*id, finder.find(line).ok()?.0))).collect()
        })
        .await;
        let mut conn = platform.db.write().await?;
        store::hold(&mut conn, deck).await?;
        extras::set_matched_with(&mut conn, deck, generation).await?;
        for (id, printing) in found {
            let Some((zone, line)) = extras::take_stray(&mut conn, deck, id).await? else { continue };
            match put(&mut conn, deck, zone, EntryCard::at(&catalogue, printing), line.quantity).await {
                // There is no room for it, so it waits for the member.
                Err(refusal) if refusal.status < 500 => {
                    extras::add_stray(&mut conn, deck, zone, &line, generation).await?
                }
                outcome => outcome?,
            }
        }
        conn.commit().await?;
    }
    Ok(())
}
