//! New decks, from a file or from another deck.

use super::{editing::Editing, viewing};
use crate::{
    base::{ApiResult, label},
    cards::rules::catalogue::Catalogue,
    decks::{
        files::{self, Decklist, ListLine},
        rules::{Block, DeckEntry, DeckId, DeckReport, NAME_MAX, Zone, ZonedLine, legality::can_be_commander},
        text,
    },
    entries::{
        self,
        http::Upload,
        rules::{FileError, Found, LineMatcher},
    },
    platform::{self, request::Call},
};
use serde::Deserialize;
use std::sync::Arc;
use uuid::Uuid;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Options {
    dry_run: bool,
    name: Option<String>,
    format: Option<String>,
    /// An oracle id, for a list that marks none.
    commander: Option<Uuid>,
    /// For each block of the preview in turn, where it goes.
    zones: Vec<Zone>,
    key: Option<String>,
}

impl Options {
    pub fn named(name: &str, format: &str) -> Self {
        Self { name: Some(name.to_owned()), format: Some(format.to_owned()), ..Self::default() }
    }
}

pub async fn import(call: &Call, catalogue: Arc<Catalogue>, upload: Upload, options: Options) -> ApiResult<DeckReport> {
    let is_large = upload.is_large;
    let reader = catalogue.clone();
    let choices = options.clone();
    let reading = platform::blocking(move || ApiResult::Ok(read_file(&upload.into_bytes()?, &reader, choices)?));
    let (list, printings, report) = call.platform.heavy_jobs.run_if(is_large, call.signed_in()?.id, reading).await?;
    if options.dry_run {
        return Ok(report);
    }
    let mut editing = Editing::create(call, &report.name, report.format.clone(), options.key).await?;
    if editing.is_blank() {
        for (ListLine { zone, line, .. }, found) in list.lines.into_iter().zip(printings) {
            editing.deck.add_or_keep(&catalogue, zone, found, line)?;
        }
    }
    let id = editing.id;
    editing.commit(&catalogue, None).await?;
    Ok(DeckReport { id: Some(id), ..report })
}

fn read_file(
    bytes: &[u8],
    catalogue: &Catalogue,
    options: Options,
) -> Result<(Decklist, Vec<Option<Found>>, DeckReport), FileError> {
    let matcher = LineMatcher::new(catalogue);
    let mut list = files::read(bytes, &matcher)?;
    let (printings, matching) = entries::service::match_all(&matcher, list.lines.iter().map(|each| &each.line));
    let blocks = list.blocks();
    blocks.iter().zip(options.zones).for_each(|(block, zone)| list.move_to(block, zone));
    let matched = |list: &Decklist, place: usize| printings[place].map_or(0, |_| list.lines[place].line.quantity);
    let block = |places: &Vec<usize>| Block {
        zone: list.lines[places[0]].zone,
        first: list.lines[places[0]].line.name.clone(),
        cards: list.cards(places),
        matched: places.iter().map(|&place| matched(&list, place)).sum(),
    };
    let blocks = blocks.iter().map(block).collect();
    let format = options.format.unwrap_or_else(|| if list.is_for_commander() { "commander" } else { "" }.to_owned());
    let candidates = choose_commander(&mut list, &matcher, options.commander);
    let [commander, companion, main, sideboard, maybe] = Zone::ALL.map(|zone| {
        (0..list.lines.len())
            .filter(|&place| list.lines[place].zone == zone)
            .map(|place| matched(&list, place))
            .sum::<u32>()
    });
    let own_name =
        list.name.take().and_then(|name| label::parse(&name.chars().take(NAME_MAX).collect::<String>(), NAME_MAX).ok());
    let name =
        options.name.filter(|name| !name.trim().is_empty()).or(own_name).unwrap_or(text::imported_deck().to_owned());
    let sideboard = sideboard + companion;
    Ok((
        list,
        printings,
        DeckReport { id: None, name, format, commander, main, sideboard, maybe, matching, candidates, blocks },
    ))
}

/// Gives who could lead a Commander deck whose list marks nobody.
fn choose_commander(list: &mut Decklist, matcher: &LineMatcher, chosen: Option<Uuid>) -> Vec<(Uuid, String)> {
    let mut candidates = Vec::new();
    if list.is_for_commander() && list.cards_in(Zone::Commander) == 0 {
        let mut chosen = chosen;
        for each in list.lines.iter_mut().filter(|each| each.line.quantity == 1) {
            let Some(card) = matcher.card(&each.line).filter(|card| can_be_commander(card)) else { continue };
            candidates.push((card.oracle_id, card.name.clone()));
            if chosen.take_if(|chosen| *chosen == card.oracle_id).is_some() {
                each.zone = Zone::Commander;
            }
        }
    }
    candidates
}

pub async fn copy(
    call: &Call,
    catalogue: &Catalogue,
    original: DeckId,
    share: Option<&str>,
    key: Option<String>,
) -> ApiResult<DeckId> {
    call.signed_in()?;
    let (_, seen) = viewing::contents(call, original, share).await?;
    let mut editing = Editing::create(call, &seen.name, seen.format, key).await?;
    if editing.is_blank() {
        editing.deck.notes = seen.notes;
        editing.deck.entries.extend(seen.entries.into_iter().map(|entry| DeckEntry { id: DeckEntry::NEW, ..entry }));
        editing
            .deck
            .unmatched_lines
            .extend(seen.unmatched_lines.into_iter().map(|each| ZonedLine { id: ZonedLine::NEW, ..each }));
    }
    let id = editing.id;
    editing.commit(catalogue, None).await?;
    Ok(id)
}
