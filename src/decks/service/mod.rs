//! Lists of decks, and edits to one. The other use cases each have a file.

pub mod analysis;
pub mod borrowing;
mod editing;
pub mod gallery;
pub mod import;
pub mod rematch;
pub mod text_edit;
pub mod viewing;

use super::{
    rules::{
        Audience, DeckEntry, DeckEntryId, DeckError, DeckHit, DeckId, DeckSummary, DeckWithCard, Edit, Zone, name_rank,
        parse_format, parse_name, parse_notes,
    },
    store::{self, history},
};
use crate::{
    base::{ApiResult, MemberId},
    cards::rules::catalogue::Catalogue,
    collection,
    entries::{
        self,
        rules::{
            Action, EntryCard, EntryError, Finish, LineMatcher, NameFilter, Undone, UnmatchedLineId, checked_quantity,
        },
    },
    platform::request::Call,
};
use editing::Editing;
use std::sync::Arc;
use uuid::Uuid;

const QUICK_HITS: usize = 4;
/// After every rank of a deck's own name.
const RANK_BY_CARD: u8 = u8::MAX;

pub async fn list(call: &Call) -> ApiResult<Vec<DeckSummary>> {
    let member = call.signed_in()?.id;
    Ok(store::decks_of(&mut call.platform.db.read().await?, member).await?)
}

pub async fn holding(call: &Call, card: Uuid) -> ApiResult<Vec<DeckWithCard>> {
    let member = call.signed_in()?.id;
    Ok(store::holding(&mut call.platform.db.read().await?, member, card).await?)
}

/// The member's few decks that bear the name being typed, then those that hold a card of that name.
pub async fn quick(call: &Call, member: MemberId, typed: &str, filter: &NameFilter) -> ApiResult<Vec<DeckHit>> {
    let mut conn = call.platform.db.read().await?;
    let decks = store::decks_of(&mut conn, member).await?;
    let with_card = store::with_card(&mut conn, member, filter).await?;
    let mut ranked = Vec::new();
    for deck in decks {
        let rank = name_rank(&deck.name, typed).or(with_card.contains(&deck.id).then_some(RANK_BY_CARD));
        ranked.extend(rank.map(|rank| (rank, deck)));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let hit = |(_, DeckSummary { id, name, format, colors, .. })| DeckHit { id, name, format, colors };
    Ok(ranked.into_iter().take(QUICK_HITS).map(hit).collect())
}

pub async fn create(call: &Call, name: &str, format: String, key: Option<String>) -> ApiResult<DeckId> {
    let Editing { conn, id, .. } = Editing::create(call, name, format, key).await?;
    conn.commit().await?;
    Ok(id)
}

pub async fn share(call: &Call, catalogue: &Catalogue, id: DeckId, audience: Audience) -> ApiResult<()> {
    let mut editing = Editing::begin(call, id).await?;
    editing.deck.audience = audience;
    editing.commit(catalogue, Some(Action::Share)).await
}

pub async fn describe(
    call: &Call,
    catalogue: &Catalogue,
    id: DeckId,
    name: Option<String>,
    format: Option<String>,
    notes: Option<String>,
    is_built: Option<bool>,
) -> ApiResult<()> {
    let mut editing = Editing::begin(call, id).await?;
    let mut action = Action::Rename;
    if let Some(notes) = notes {
        editing.deck.notes = parse_notes(&notes)?;
        action = Action::WriteNotes;
    }
    if let Some(name) = name {
        editing.deck.name = parse_name(&name)?;
    }
    if let Some(is_built) = is_built.filter(|&is_built| is_built != editing.deck.is_built) {
        editing.deck.is_built = is_built;
        action = Action::Build(is_built);
    }
    if let Some(format) = format.filter(|format| *format != editing.deck.format) {
        editing.deck.format = parse_format(format)?;
        action = Action::ChooseFormat;
    }
    editing.commit(catalogue, Some(action)).await
}

pub async fn delete(call: &Call, id: DeckId) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    // It is not loaded, so that a damaged deck can be deleted.
    let mut conn = call.write().await?;
    if !store::lock(&mut conn, member, id, call.arrived).await? {
        return Err(DeckError::NotFound.into());
    }
    store::delete(&mut conn, id).await?;
    collection::service::note_built_change(&mut conn, member).await?;
    Ok(conn.commit().await?)
}

pub async fn add(
    call: &Call,
    catalogue: &Catalogue,
    key: String,
    deck: DeckId,
    zone: Zone,
    printing_id: Uuid,
    quantity: u32,
) -> ApiResult<()> {
    let Some(mut editing) = Editing::begin_once(call, deck, key).await? else { return Ok(()) };
    let card = EntryCard::of_printing(catalogue, printing_id)?;
    let action = Action::of_edit(&card, Some((0, checked_quantity(quantity)?)));
    editing.deck.add(DeckEntry::new(zone, card, Finish::Nonfoil, quantity))?;
    editing.commit(catalogue, Some(action)).await
}

pub async fn change(
    call: &Call,
    catalogue: &Catalogue,
    key: String,
    deck: DeckId,
    id: DeckEntryId,
    change: Edit,
) -> ApiResult<()> {
    let Some(mut editing) = Editing::begin_once(call, deck, key).await? else { return Ok(()) };
    let action = editing.deck.change(catalogue, id, change)?;
    editing.commit(catalogue, Some(action)).await
}

pub async fn remove(call: &Call, catalogue: &Catalogue, deck: DeckId, id: DeckEntryId) -> ApiResult<()> {
    let mut editing = Editing::begin(call, deck).await?;
    let action = editing.deck.remove(id);
    editing.commit(catalogue, action).await
}

/// Makes an entry of an unmatched line under this name, or discards it when there is none.
pub async fn correct_unmatched_line(
    call: &Call,
    catalogue: Arc<Catalogue>,
    deck: DeckId,
    id: UnmatchedLineId,
    name: Option<String>,
) -> ApiResult<()> {
    let (_, seen) = viewing::contents(call, deck, None).await?;
    let line = seen.unmatched_lines.into_iter().find(|each| each.id == id).ok_or(EntryError::NoSuchEntry)?.line;
    let corrected = entries::service::correct_line(&catalogue, line, name).await?;
    let mut editing = Editing::begin(call, deck).await?;
    let action = editing.deck.correct(&catalogue, id, corrected)?;
    editing.commit(&catalogue, Some(action)).await
}

pub async fn undo(call: &Call, catalogue: &Catalogue, key: String, deck: DeckId) -> ApiResult<Undone> {
    let Some(mut editing) = Editing::begin_once(call, deck, key).await? else {
        return Ok(entries::text::undone(&Action::Edit));
    };
    let (action, steps) = history::pop_undo(&mut editing.conn, deck).await?.ok_or(EntryError::NothingToUndo)?;
    editing.deck.undo(&LineMatcher::new(catalogue), steps)?;
    editing.commit(catalogue, None).await?;
    Ok(entries::text::undone(&action))
}
