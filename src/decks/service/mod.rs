pub mod import;
pub mod viewing;

use super::{
    rules::{
        Audience, Change, DECKS_MAX, DeckEntry, DeckEntryId, DeckError, DeckHit, DeckId, DeckSummary, ENTRIES_MAX,
        UndoStep, Zone, name_rank, parse_format, parse_name, undo_steps,
    },
    store::{self, history},
};
use crate::{
    accounts,
    base::{ApiResult, MemberId},
    cards::rules::catalogue::Catalogue,
    entries::{
        self,
        rules::{EntryCard, EntryError, NameFilter, QUANTITY_MAX, WriteKey, checked_quantity},
    },
    platform::{self, db::Conn, request::Call},
};
use std::collections::HashMap;
use uuid::Uuid;

const QUICK_HITS: usize = 4;
/// After every rank of a deck's own name.
const RANK_BY_CARD: u8 = u8::MAX;

pub async fn list(call: &Call, catalogue: &Catalogue) -> ApiResult<Vec<DeckSummary>> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    let mut decks = store::decks_of(&mut conn, member).await?;
    let counts = store::entry_counts(&mut conn, member).await?;
    let mut by_id: HashMap<DeckId, &mut DeckSummary> = decks.iter_mut().map(|deck| (deck.id, deck)).collect();
    for count in counts {
        if let Some(deck) = by_id.get_mut(&count.deck) {
            deck.count(catalogue, count.zone, count.oracle_id, count.quantity);
        }
    }
    Ok(decks)
}

/// The member's few decks that bear the name being typed, then those that hold a card of that name.
pub async fn quick(
    call: &Call,
    catalogue: &Catalogue,
    member: MemberId,
    typed: &str,
    filter: &NameFilter,
) -> ApiResult<Vec<DeckHit>> {
    let mut conn = call.platform.db.read().await?;
    let decks = store::decks_of(&mut conn, member).await?;
    let with_card = store::with_card(&mut conn, member, filter).await?;
    let mut ranked = Vec::new();
    for deck in decks {
        let rank = name_rank(&deck.name, typed).or(with_card.contains(&deck.id).then_some(RANK_BY_CARD));
        ranked.extend(rank.map(|rank| (rank, deck)));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.truncate(QUICK_HITS);
    let mut hits = Vec::new();
    for (_, mut deck) in ranked {
        for entry in store::entries(&mut conn, deck.id).await? {
            deck.count(catalogue, entry.zone, entry.card.oracle_id, entry.quantity);
        }
        hits.push(DeckHit { id: deck.id, name: deck.name, format: deck.format, colors: deck.colors });
    }
    Ok(hits)
}

pub async fn create(call: &Call, name: &str, format: String, key: Option<String>) -> ApiResult<DeckId> {
    let (conn, id) = begin_create(call, name, format, key).await?;
    conn.commit().await?;
    Ok(id)
}

/// A form posted before the wasm has loaded has no key.
async fn begin_create(call: &Call, name: &str, format: String, key: Option<String>) -> ApiResult<(Conn, DeckId)> {
    let member = call.signed_in()?.id;
    let name = parse_name(name)?;
    let format = parse_format(format)?;
    let key = WriteKey::parse(key.filter(|key| !key.is_empty()).unwrap_or_else(platform::random_token))?;
    let mut conn = call.platform.db.write().await?;
    accounts::service::lock_member(&mut conn, member).await?;
    let id = store::create(&mut conn, member, &key, &name, &format, call.arrived).await?;
    if store::count(&mut conn, member).await? > DECKS_MAX {
        return Err(DeckError::TooMany.into());
    }
    Ok((conn, id))
}

pub async fn share(call: &Call, id: DeckId, audience: Audience) -> ApiResult<()> {
    let mut conn = begin(call, id).await?;
    store::set_audience(&mut conn, id, audience, platform::random_token()).await?;
    Ok(conn.commit().await?)
}

pub async fn describe(call: &Call, id: DeckId, name: Option<String>, format: Option<String>) -> ApiResult<()> {
    let mut conn = begin(call, id).await?;
    let name = name.as_deref().map(parse_name).transpose()?;
    let format = format.map(parse_format).transpose()?;
    store::describe(&mut conn, id, name, format).await?;
    Ok(conn.commit().await?)
}

pub async fn delete(call: &Call, id: DeckId) -> ApiResult<()> {
    let mut conn = begin(call, id).await?;
    store::delete(&mut conn, id).await?;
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
    let Some(mut conn) = begin_once(call, deck, key).await? else { return Ok(()) };
    let before = store::entries(&mut conn, deck).await?;
    add_copies(&mut conn, deck, zone, EntryCard::of_printing(catalogue, printing_id)?, checked_quantity(quantity)?)
        .await?;
    commit_edit(conn, deck, &before).await
}

async fn add_copies(conn: &mut Conn, deck: DeckId, zone: Zone, card: EntryCard, quantity: u32) -> ApiResult<()> {
    if let Some(alike) = store::find_alike(conn, deck, zone, card.printing_id).await? {
        Ok(store::save_entry(conn, &DeckEntry { card, ..alike }.plus(quantity)?).await?)
    } else if store::count_entries(conn, deck).await? < ENTRIES_MAX {
        Ok(store::insert_entry(conn, deck, zone, &card, quantity).await?)
    } else {
        Err(EntryError::Full { most: ENTRIES_MAX }.into())
    }
}

/// Saves the steps that undo the edit, then commits.
async fn commit_edit(mut conn: Conn, deck: DeckId, before: &[DeckEntry]) -> ApiResult<()> {
    let steps = undo_steps(before, &store::entries(&mut conn, deck).await?);
    if !steps.is_empty() {
        history::push_undo(&mut conn, deck, &steps).await?;
    }
    Ok(conn.commit().await?)
}

pub async fn undo(call: &Call, key: String, deck: DeckId) -> ApiResult<()> {
    let Some(mut conn) = begin_once(call, deck, key).await? else { return Ok(()) };
    let mut steps = history::pop_undo(&mut conn, deck).await?.ok_or(EntryError::NothingToUndo)?;
    // Removals first, to make room.
    steps.sort_by_key(|step| step.by);
    for UndoStep { zone, card, by } in steps {
        let existing = store::find_alike(&mut conn, deck, zone, card.printing_id).await?;
        let quantity = (existing.as_ref().map_or(0, |existing| i64::from(existing.quantity)) + by)
            .clamp(0, QUANTITY_MAX.into()) as u32;
        match (existing, quantity) {
            (None, 0) => {}
            (None, _) => add_copies(&mut conn, deck, zone, card, quantity).await?,
            (Some(existing), 0) => store::remove_entry(&mut conn, deck, existing.id).await?,
            (Some(existing), _) => store::save_entry(&mut conn, &DeckEntry { quantity, ..existing }).await?,
        }
    }
    Ok(conn.commit().await?)
}

/// An entry that comes to have another's key takes its copies.
pub async fn change(
    call: &Call,
    catalogue: &Catalogue,
    key: String,
    deck: DeckId,
    id: DeckEntryId,
    change: Change,
) -> ApiResult<()> {
    let Some(mut conn) = begin_once(call, deck, key).await? else { return Ok(()) };
    let before = store::entries(&mut conn, deck).await?;
    let stored = before.iter().find(|entry| entry.id == id).cloned().ok_or(EntryError::NoSuchEntry)?;
    let mut entry = stored.changed(catalogue, change)?;
    let alike = store::find_alike(&mut conn, deck, entry.zone, entry.card.printing_id).await?;
    if let Some(other) = alike.filter(|alike| alike.id != id) {
        entry = entry.plus(other.quantity)?;
        store::remove_entry(&mut conn, deck, other.id).await?;
    }
    store::save_entry(&mut conn, &entry).await?;
    commit_edit(conn, deck, &before).await
}

pub async fn remove(call: &Call, deck: DeckId, id: DeckEntryId) -> ApiResult<()> {
    let mut conn = begin(call, deck).await?;
    let before = store::entries(&mut conn, deck).await?;
    store::remove_entry(&mut conn, deck, id).await?;
    commit_edit(conn, deck, &before).await
}

/// Every write to a deck starts here, which checks that it is the caller's.
async fn begin(call: &Call, deck: DeckId) -> ApiResult<Conn> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    if store::lock(&mut conn, member, deck, call.arrived).await? { Ok(conn) } else { Err(DeckError::NotFound.into()) }
}

/// `None` for a retry of a write that is already done.
async fn begin_once(call: &Call, deck: DeckId, key: String) -> ApiResult<Option<Conn>> {
    let member = call.signed_in()?.id;
    let key = WriteKey::parse(key)?;
    let mut conn = begin(call, deck).await?;
    let is_new = entries::service::claim_write_key(&mut conn, member, &key, call.arrived).await?;
    Ok(is_new.then_some(conn))
}
