//! One change to many entries, which one undo reverses. A binder is renamed, merged, marked and emptied this way.

use super::{
    CollectionCache,
    listing::{find, own_inventory},
    lock::Locked,
    writer::{STEPS_PER_TRANSACTION, Writer},
};
use crate::{
    base::{ApiResult, MemberId},
    cards::service::CardService,
    collection::{
        rules::{
            ChangeId, Details, Edit, EditError, Entry, EntryId, EntrySummary, Filter, Selection, Step, quantity_of,
        },
        store::{rows, unmatched},
    },
    entries::rules::Action,
    platform::{Platform, db::Db, request::Call},
};
use futures_util::TryStreamExt;
use std::collections::HashSet;

/// Changes the entries, or removes them when there is no `edit`. `total` is how many the member saw, if they say.
/// Gives nothing if nothing changed, as in a retry.
pub async fn change(
    call: &Call,
    card_service: &CardService,
    cache: &CollectionCache,
    selection: Selection,
    total: Option<u32>,
    except: Vec<EntryId>,
    edit: Option<Edit>,
) -> ApiResult<Option<ChangeId>> {
    let member = call.signed_in()?.id;
    let Platform { db, slots, heavy_jobs, .. } = &call.platform;
    let catalogue = card_service.catalogue();
    let inventory = own_inventory(call, cache, &catalogue).await?;
    // A search finds other entries once the collection changes, as it may while this waits its turn.
    let version = matches!(selection, Selection::Found(_)).then_some(inventory.version);
    let (mut found, whole_binder): (Vec<&EntrySummary>, _) = match selection {
        Selection::Entries(ids) => {
            let ids: HashSet<EntryId> = ids.into_iter().collect();
            (inventory.entries.iter().filter(|entry| ids.contains(&entry.id)).collect(), None)
        }
        Selection::Found(filter) => {
            let (found, _) = find(call, card_service, cache, &catalogue, &inventory, &filter).await?;
            (found, (filter.q.trim().is_empty() && filter.binder.is_some() && except.is_empty()).then_some(filter))
        }
    };
    if total.is_some_and(|total| total as usize != found.len()) {
        return Err(EditError::SelectionChanged.into());
    }
    let except: HashSet<EntryId> = except.into_iter().collect();
    found.retain(|entry| !except.contains(&entry.id));
    // A binder may be renamed by its case alone.
    let renamed =
        whole_binder.as_ref().filter(|filter| filter.kind.is_none()).and_then(|filter| filter.binder.as_ref());
    let others: Vec<_> = inventory.binders.iter().filter(|binder| Some(&binder.name) != renamed).cloned().collect();
    let details = edit.map(|edit| Details::read(edit, &others)).transpose()?;
    let mut moved_lines = Vec::new();
    if let (Some(filter), Some(details)) = (&whole_binder, &details) {
        moved_lines = move_lines(db, member, filter, details).await?;
    }
    let copies = quantity_of(&found);
    let action = if details.is_some() { Action::ChangeMany(copies) } else { Action::RemoveMany(copies) };
    let mut ids: Vec<EntryId> = found.iter().map(|entry| entry.id).collect();
    // Rows that are side by side on the disk are written together.
    ids.sort_unstable();
    let is_large = ids.len() + moved_lines.len() > STEPS_PER_TRANSACTION;
    let _slot = is_large.then(|| slots.transfer(member)).transpose()?;
    let db = db.clone();
    let work = async move {
        let locked = Locked::for_change(&db, member).await?;
        if version.is_some_and(|version| version != locked.record.version) {
            return Err(EditError::SelectionChanged.into());
        }
        write(&db, Writer::begin(locked, Some(&action)).await?, &ids, details, &moved_lines).await
    };
    heavy_jobs.run_if(is_large, member, work).await
}

/// A binder's unmatched lines follow it, or it would come back once they matched.
async fn move_lines(db: &Db, member: MemberId, filter: &Filter, details: &Details) -> ApiResult<Vec<Step>> {
    let mut conn = db.read().await?;
    let mut lines = unmatched::all(&mut conn, member);
    let mut steps = Vec::new();
    while let Some((id, line)) = lines.try_next().await? {
        let before = (&line.annotations.binder, line.kind);
        let after = (details.edit.binder.as_ref().unwrap_or(before.0), details.kind_for(before.1, before.0));
        if filter.admits(before.1, before.0) && after != before {
            steps.push(Step::MoveLine(id, after.0.clone(), after.1));
        }
    }
    Ok(steps)
}

async fn write(
    db: &Db,
    mut writer: Writer,
    ids: &[EntryId],
    details: Option<Details>,
    moved_lines: &[Step],
) -> ApiResult<Option<ChangeId>> {
    let mut has_changed = !moved_lines.is_empty();
    for (batch, some) in ids.chunks(STEPS_PER_TRANSACTION).enumerate() {
        if batch > 0 {
            writer = writer.pause(db, batch * STEPS_PER_TRANSACTION, ids.len()).await?;
        }
        let stored = rows::entries(&mut writer.conn, writer.member, some).await?.into_iter().map(|row| row.entry);
        let entries = stored.filter(|entry| entry.copies.quantity > 0);
        if let Some(details) = &details {
            let changed = |entry: Entry| {
                let after = details.applied_to(entry.copies.clone());
                (after != entry.copies).then_some((entry, after))
            };
            let moves: Vec<_> = entries.filter_map(changed).collect();
            has_changed |= !moves.is_empty();
            writer.move_copies(moves).await?;
        } else {
            let takes: Vec<Step> = entries.map(|entry| Step::Take(entry.id, entry.copies.quantity)).collect();
            has_changed |= !takes.is_empty();
            writer.apply(takes).await?;
        }
    }
    // Last, as they show at once: the entries can no longer be refused.
    for (batch, some) in moved_lines.chunks(STEPS_PER_TRANSACTION).enumerate() {
        if batch > 0 {
            writer = writer.pause(db, ids.len(), ids.len()).await?;
        }
        writer.apply(some.to_vec()).await?;
    }
    if !has_changed {
        writer.keep_no_undo();
    }
    writer.commit().await.map(|change| has_changed.then_some(change))
}
