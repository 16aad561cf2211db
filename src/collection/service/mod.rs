//! Edits to one entry, and searches that name the collection. The other use cases each have a file.

pub mod import;
pub mod listing;
pub mod loans;
pub mod picker;
mod rewrite;

pub use rewrite::sweep;

use super::{
    rules::{Change, Copies, ENTRIES_MAX, EntryId, UndoStep},
    store::{
        self,
        generations::{self, Generation},
    },
};
use crate::{
    base::ApiResult,
    cards::{
        rules::catalogue::Catalogue,
        service::{Library, Question},
    },
    entries::{
        self,
        rules::{EntryError, UnmatchedLineId, WriteKey},
    },
    platform::{db::Conn, request::Call},
};
use std::sync::Arc;
use uuid::Uuid;

/// A search as the caller asks it. Their cards and their friends' are loaded only if it names them.
pub async fn question(
    call: &Call,
    library: &Library,
    query: String,
    filters: String,
    is_typing: bool,
) -> ApiResult<Question> {
    let mut question = Question::new(library.catalogue(), query, filters, is_typing);
    let needed = question.holdings_needed();
    if !needed.is_empty() {
        question.holdings = Some(loans::holdings(call, &question.catalogue, &needed).await?);
    }
    Ok(question)
}

/// `details` says how the copies differ from one near-mint copy as printed.
pub async fn add(call: &Call, catalogue: &Catalogue, key: String, printing_id: Uuid, details: Change) -> ApiResult<()> {
    let Some((mut conn, generation)) = begin_once(call, key).await? else { return Ok(()) };
    add_copies(&mut conn, generation, Copies::one(catalogue, printing_id)?.changed(catalogue, details)?).await?;
    Ok(conn.commit().await?)
}

async fn add_copies(conn: &mut Conn, generation: Generation, copies: Copies) -> ApiResult<()> {
    if let Some(alike) = store::find_alike(conn, generation, &copies).await? {
        Ok(store::save(conn, alike.id, &copies.plus(alike.copies.quantity)?).await?)
    } else if store::count(conn, generation).await? + generations::count_unmatched_lines(conn, generation).await?
        < ENTRIES_MAX
    {
        Ok(generations::add_entries(conn, generation, &[copies]).await?)
    } else {
        Err(EntryError::Full { most: ENTRIES_MAX }.into())
    }
}

/// An entry that comes to have another's key takes its copies.
pub async fn change(call: &Call, catalogue: &Catalogue, key: String, id: EntryId, change: Change) -> ApiResult<()> {
    let Some((mut conn, generation)) = begin_once(call, key).await? else { return Ok(()) };
    let entry = store::find(&mut conn, generation, &[id]).await?.pop().ok_or(EntryError::NoSuchEntry)?;
    let mut copies = entry.copies.changed(catalogue, change)?;
    let alike = store::find_alike(&mut conn, generation, &copies).await?;
    if let Some(other) = alike.filter(|alike| alike.id != id) {
        copies = copies.plus(other.copies.quantity)?;
        store::remove(&mut conn, generation, other.id).await?;
    }
    store::save(&mut conn, id, &copies).await?;
    Ok(conn.commit().await?)
}

pub async fn remove(call: &Call, id: EntryId) -> ApiResult<()> {
    let (mut conn, generation) = begin(call).await?;
    store::remove(&mut conn, generation, id).await?;
    Ok(conn.commit().await?)
}

/// Makes an entry of an unmatched line under this name, or discards it when there is none.
pub async fn correct_unmatched_line(
    call: &Call,
    catalogue: Arc<Catalogue>,
    id: UnmatchedLineId,
    name: Option<String>,
) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let db = &call.platform.db;
    let line =
        generations::find_unmatched_line(&mut db.read().await?, member, id).await?.ok_or(EntryError::NoSuchEntry)?;
    let corrected = entries::service::correct_line(&catalogue, line.clone(), name).await?;
    let (mut conn, generation) = begin(call).await?;
    if !generations::remove_unmatched_line(&mut conn, generation, id).await? {
        return Err(EntryError::NoSuchEntry.into());
    }
    if let Some((printing, renamed)) = corrected {
        let copies = Copies::of_line(&catalogue, printing, &renamed);
        // These copies still come from the import, and go with its undo.
        let before = UndoStep::TakeUnmatched(line);
        let after = UndoStep::Take(copies.key(), copies.quantity);
        generations::replace_undo_step(&mut conn, generation, &before, after).await?;
        add_copies(&mut conn, generation, copies).await?;
    }
    Ok(conn.commit().await?)
}

pub async fn set_open(call: &Call, is_open: bool) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    store::lock(&mut conn, member, call.arrived).await?;
    store::set_open(&mut conn, member, is_open).await?;
    Ok(conn.commit().await?)
}

async fn begin(call: &Call) -> ApiResult<(Conn, Generation)> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    let record = store::lock(&mut conn, member, call.arrived).await?;
    store::note_edit(&mut conn, member).await?;
    Ok((conn, record.generation))
}

/// `None` for a retry of a write that is already done.
async fn begin_once(call: &Call, key: String) -> ApiResult<Option<(Conn, Generation)>> {
    let member = call.signed_in()?.id;
    let key = WriteKey::parse(key)?;
    let (mut conn, generation) = begin(call).await?;
    let is_new = entries::service::claim_write_key(&mut conn, member, &key, call.arrived).await?;
    Ok(is_new.then_some((conn, generation)))
}
