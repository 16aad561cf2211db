//! Writes a change to a collection, all or nothing, touching only the rows that it concerns.
//!
//! A large change takes many short transactions, so that SQLite's one writer is never held for long. Until the last, it is
//! the collection's pending change: readers see each row's previous quantity, and other changes wait.

use super::lock::Locked;
use crate::{
    base::{ApiResult, MemberId},
    collection::{
        rules::{ChangeId, Copies, ENTRIES_MAX, Entry, EntryId, Step, import::ImportError},
        store::{
            self, changes,
            rows::{self, LineRow, Table},
        },
    },
    entries::rules::{Action, EntryError, Kind, UnmatchedLineId, checked_quantity, take_up_to},
    platform::{
        self,
        db::{Conn, Db, DbResult},
    },
};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    mem::replace,
};

pub const STEPS_PER_TRANSACTION: usize = 500;

pub struct Writer {
    pub conn: Conn,
    pub member: MemberId,
    id: ChangeId,
    entry_count: i64,
    is_kept: bool,
    /// What reverses this transaction's steps.
    undo: Vec<Step>,
}

impl Writer {
    /// Without an action, the change cannot be undone. No other change may be pending.
    pub async fn begin(Locked { mut conn, record, member }: Locked, action: Option<&Action>) -> DbResult<Self> {
        let id = changes::insert(&mut conn, member, action.unwrap_or(&Action::Edit), platform::now()).await?;
        Ok(Self { conn, member, id, entry_count: record.entry_count, is_kept: action.is_some(), undo: Vec::new() })
    }

    /// A whole change of one step.
    pub async fn write(locked: Locked, action: &Action, step: Step) -> ApiResult<ChangeId> {
        let mut writer = Self::begin(locked, Some(action)).await?;
        writer.apply(vec![step]).await?;
        writer.commit().await
    }

    /// Steps of one kind are written together: those that take, then rewrites, then those that add.
    pub async fn apply(&mut self, steps: Vec<Step>) -> ApiResult<()> {
        let mut takes = Vec::new();
        let mut taken_lines = Vec::new();
        let mut rewrites = Vec::new();
        let mut adds = Vec::new();
        let mut new_lines = Vec::new();
        let mut moves_back = Vec::new();
        let mut restored_lines = Vec::new();
        let mut moved_lines = HashMap::new();
        for step in steps {
            match step {
                Step::Take(id, quantity) => takes.push((id, quantity)),
                Step::TakeLine(id) => taken_lines.push(id),
                Step::Rewrite { id, copies, by } => rewrites.push((id, copies, by)),
                Step::Add(copies) => adds.push(copies),
                Step::AddLine(line) => new_lines.push(line),
                Step::MoveBack { from, to, quantity } => moves_back.push((from, to, quantity)),
                Step::RestoreLine(id) => restored_lines.push(id),
                Step::MoveLine(id, binder, kind) => _ = moved_lines.insert(id, (binder, kind)),
            }
        }
        takes.extend(self.take_lines(&taken_lines).await?);
        while !takes.is_empty() {
            takes = self.take(takes).await?;
        }
        for (id, copies, by) in rewrites {
            self.rewrite(id, copies, by).await?;
        }
        adds.extend(self.move_back(moves_back).await?);
        self.add(adds).await?;
        self.move_lines(moved_lines).await?;
        let new_lines = rows::insert_lines(&mut self.conn, self.member, self.id, &new_lines).await?;
        self.entry_count += new_lines.len() as i64;
        self.undo.extend(new_lines.into_iter().map(Step::TakeLine));
        Ok(self.restore_lines(&restored_lines).await?)
    }

    /// Makes copies of an unmatched line. They still go with the undo of the line's import.
    pub async fn match_line(&mut self, line: UnmatchedLineId, copies: Copies) -> ApiResult<()> {
        self.take_lines(&[line]).await?;
        for (entry, _) in self.add(vec![copies]).await? {
            rows::set_moved_to(&mut self.conn, Table::Lines, &[(line, entry)]).await?;
        }
        Ok(())
    }

    /// Each entry gives up some copies or all, which become those beside it. Unlike a rewrite, it only changes
    /// quantities, so it may be part of a pending change.
    pub async fn move_copies(&mut self, moves: Vec<(Entry, Copies)>) -> ApiResult<()> {
        let mut quantities = Vec::new();
        let mut keys = Vec::new();
        for (Entry { id, copies: before }, moved) in &moves {
            self.recount(before.quantity, before.quantity - moved.quantity);
            quantities.push((*id, before.quantity - moved.quantity));
            keys.push(moved.key());
        }
        rows::set_quantities(&mut self.conn, Table::Entries, self.id, &quantities).await?;
        // Their reverse is to move back, rather than to take what is added here.
        let steps = self.undo.len();
        self.add(moves.iter().map(|(_, moved)| moved.clone()).collect()).await?;
        self.undo.truncate(steps);
        let takers = rows::alike(&mut self.conn, self.member, &keys).await?;
        let mut emptied = Vec::new();
        for ((Entry { id, copies: before }, moved), key) in moves.into_iter().zip(keys) {
            let Some(&(taker, _)) = takers.get(&key) else { continue };
            self.undo.push(Step::MoveBack { from: taker, to: id, quantity: moved.quantity });
            emptied.extend((moved.quantity == before.quantity).then_some((id, taker)));
        }
        // So that the undo of an import still finds its cards.
        Ok(rows::set_moved_to(&mut self.conn, Table::Entries, &emptied).await?)
    }

    /// For a change that turned out to change nothing.
    pub fn keep_no_undo(&mut self) {
        self.is_kept = false;
    }

    /// Lets others write, then goes on unless it was taken for abandoned meanwhile.
    pub async fn pause(mut self, db: &Db, done: usize, expected: usize) -> ApiResult<Self> {
        self.check_room()?;
        self.save_undo().await?;
        changes::advance(&mut self.conn, self.id, done, expected, platform::now()).await?;
        store::set_pending(&mut self.conn, self.member, Some(self.id)).await?;
        self.conn.commit().await?;
        let mut conn = Locked::at_once(db, self.member).await?.conn;
        let is_wanted = changes::advance(&mut conn, self.id, done, expected, platform::now()).await?;
        if is_wanted { Ok(Self { conn, ..self }) } else { Err(ImportError::ChangedMeanwhile.into()) }
    }

    fn check_room(&self) -> Result<(), EntryError> {
        if self.entry_count > ENTRIES_MAX.into() { Err(EntryError::Full { most: ENTRIES_MAX }) } else { Ok(()) }
    }

    pub async fn commit(mut self) -> ApiResult<ChangeId> {
        self.check_room()?;
        self.save_undo().await?;
        if self.is_kept {
            changes::forget_old(&mut self.conn, self.member).await?;
        } else {
            changes::delete(&mut self.conn, self.id).await?;
        }
        store::publish(&mut self.conn, self.member, self.entry_count).await?;
        self.conn.commit().await?;
        Ok(self.id)
    }

    async fn save_undo(&mut self) -> DbResult<()> {
        let steps = std::mem::take(&mut self.undo);
        if self.is_kept && !steps.is_empty() {
            changes::add_undo_part(&mut self.conn, self.member, self.id, &steps).await?;
        }
        Ok(())
    }

    fn recount(&mut self, before: u32, after: u32) {
        self.entry_count += i64::from(after > 0) - i64::from(before > 0);
    }

    /// Gives the copies to take for the lines that have become entries.
    async fn take_lines(&mut self, ids: &[UnmatchedLineId]) -> DbResult<Vec<(EntryId, u32)>> {
        let lines = rows::lines(&mut self.conn, self.member, ids).await?;
        let taken: Vec<_> = lines.iter().filter(|row| row.is_present).map(|row| (row.id, 0)).collect();
        rows::set_quantities(&mut self.conn, Table::Lines, self.id, &taken).await?;
        self.entry_count -= taken.len() as i64;
        self.undo.extend(taken.into_iter().map(|(id, _)| Step::RestoreLine(id)));
        Ok(lines.into_iter().filter_map(|row| Some((row.moved_to?, row.line.quantity.max(1)))).collect())
    }

    async fn restore_lines(&mut self, ids: &[UnmatchedLineId]) -> DbResult<()> {
        let lines = rows::lines(&mut self.conn, self.member, ids).await?;
        let restored: Vec<_> = lines.iter().filter(|row| !row.is_present).map(|row| (row.id, 1)).collect();
        self.entry_count += restored.len() as i64;
        rows::set_quantities(&mut self.conn, Table::Lines, self.id, &restored).await
    }

    async fn move_lines(&mut self, mut wanted: HashMap<UnmatchedLineId, (String, Kind)>) -> DbResult<()> {
        let ids: Vec<UnmatchedLineId> = wanted.keys().copied().collect();
        for LineRow { id, mut line, .. } in rows::lines(&mut self.conn, self.member, &ids).await? {
            let Some((binder, kind)) = wanted.remove(&id) else { continue };
            self.undo.push(Step::MoveLine(
                id,
                replace(&mut line.annotations.binder, binder),
                replace(&mut line.kind, kind),
            ));
            rows::set_line(&mut self.conn, id, &line).await?;
        }
        Ok(())
    }

    /// Only the copies that are still there go back. Gives those that are left to add.
    async fn move_back(&mut self, moves: Vec<(EntryId, EntryId, u32)>) -> DbResult<Vec<Copies>> {
        let takers = Vec::from_iter(BTreeSet::from_iter(moves.iter().map(|&(from, ..)| from)));
        let rows = rows::entries(&mut self.conn, self.member, &takers).await?.into_iter();
        let mut held: HashMap<EntryId, u32> = rows.map(|row| (row.entry.id, row.entry.copies.quantity)).collect();
        let mut takes = Vec::new();
        let mut returning = HashMap::new();
        for (from, to, quantity) in moves {
            if let Some(taken @ 1..) = held.get_mut(&from).map(|held| take_up_to(held, quantity)) {
                takes.push((from, taken));
                returning.insert(to, taken);
            }
        }
        self.take(takes).await?;
        self.restore(returning).await
    }

    /// Brings removed entries back under their own ids. Gives the copies that must rather join an entry that is alike.
    async fn restore(&mut self, wanted: HashMap<EntryId, u32>) -> DbResult<Vec<Copies>> {
        let rows = rows::entries(&mut self.conn, self.member, &Vec::from_iter(wanted.keys().copied())).await?;
        let keys: Vec<String> = rows.iter().map(|row| row.entry.copies.key()).collect();
        let alike = rows::alike(&mut self.conn, self.member, &keys).await?;
        let mut joining = Vec::new();
        let mut quantities = Vec::new();
        for (Entry { id, copies }, key) in rows.into_iter().map(|row| row.entry).zip(keys) {
            if alike.get(&key).is_some_and(|&(_, quantity)| quantity > 0) {
                joining.push(Copies { quantity: wanted[&id], ..copies });
            } else {
                self.recount(0, wanted[&id]);
                quantities.push((id, wanted[&id]));
            }
        }
        rows::set_quantities(&mut self.conn, Table::Entries, self.id, &quantities).await?;
        Ok(joining)
    }

    /// Gives what is left to take, from the entries that these were merged into.
    async fn take(&mut self, takes: Vec<(EntryId, u32)>) -> DbResult<Vec<(EntryId, u32)>> {
        let mut wanted = HashMap::<EntryId, u32>::new();
        for (id, quantity) in takes {
            let sum = wanted.entry(id).or_default();
            *sum = sum.saturating_add(quantity);
        }
        let ids: Vec<EntryId> = wanted.keys().copied().collect();
        let mut left = Vec::new();
        let mut quantities = Vec::new();
        for row in rows::entries(&mut self.conn, self.member, &ids).await? {
            let Entry { id, copies } = row.entry;
            let taken = wanted[&id].min(copies.quantity);
            left.extend(row.moved_to.map(|other| (other, wanted[&id])));
            if taken > 0 {
                self.recount(copies.quantity, copies.quantity - taken);
                quantities.push((id, copies.quantity - taken));
                self.undo.push(Step::Add(Copies { quantity: taken, ..copies }));
            }
        }
        rows::set_quantities(&mut self.conn, Table::Entries, self.id, &quantities).await?;
        Ok(left)
    }

    /// Gives the entries that got copies, and how many.
    async fn add(&mut self, adds: Vec<Copies>) -> ApiResult<Vec<(EntryId, u32)>> {
        let mut by_key = BTreeMap::new();
        adds.into_iter().for_each(|copies| copies.add_to(&mut by_key));
        let alike = rows::alike(&mut self.conn, self.member, &by_key.keys().cloned().collect::<Vec<_>>()).await?;
        let mut added = Vec::new();
        let mut quantities = Vec::new();
        let mut new = Vec::new();
        for (key, copies) in by_key {
            let before = alike.get(&key).map_or(0, |&(_, quantity)| quantity);
            let after = checked_quantity(before.saturating_add(copies.quantity))?;
            self.recount(before, after);
            match alike.get(&key) {
                Some(&(id, _)) => {
                    quantities.push((id, after));
                    added.push((id, copies.quantity));
                }
                None => new.push(copies),
            }
        }
        rows::set_quantities(&mut self.conn, Table::Entries, self.id, &quantities).await?;
        added.extend(rows::insert_entries(&mut self.conn, self.member, self.id, &new).await?);
        self.undo.extend(added.iter().map(|&(id, quantity)| Step::Take(id, quantity)));
        Ok(added)
    }

    async fn rewrite(&mut self, id: EntryId, copies: Copies, by: i64) -> ApiResult<()> {
        let Some(row) = rows::entries(&mut self.conn, self.member, &[id]).await?.pop() else { return Ok(()) };
        let before = row.entry.copies;
        let own = u32::try_from(i64::from(before.quantity) + by).unwrap_or(0).min(copies.quantity);
        if before.quantity == 0 && own == 0 {
            return Ok(());
        }
        // Copies that joined the entry after the edit that is being undone stay as they are.
        let newcomers = u32::try_from(i64::from(before.quantity) + by - i64::from(own)).unwrap_or(0);
        let newcomers = Vec::from_iter((newcomers > 0).then(|| Copies { quantity: newcomers, ..before.clone() }));
        let alike = rows::alike(&mut self.conn, self.member, &[copies.key()]).await?.into_values().next();
        let merged = alike.filter(|&(other, quantity)| other != id && quantity > 0 && own > 0);
        let quantity = if own == 0 { 0 } else { checked_quantity(own + merged.map_or(0, |(_, quantity)| quantity))? };
        rows::set_details(&mut self.conn, id, &copies).await?;
        rows::set_quantities(&mut self.conn, Table::Entries, self.id, &[(id, quantity)]).await?;
        self.recount(before.quantity, quantity);
        self.undo.push(Step::Rewrite { id, by: i64::from(before.quantity) - i64::from(quantity), copies: before });
        if let Some((other, quantity)) = merged {
            rows::set_quantities(&mut self.conn, Table::Entries, self.id, &[(other, 0)]).await?;
            rows::set_moved_to(&mut self.conn, Table::Entries, &[(other, id)]).await?;
            self.recount(quantity, 0);
            self.undo.push(Step::Rewrite { id: other, copies: Copies { quantity, ..copies }, by: quantity.into() });
        }
        self.add(newcomers).await.map(drop)
    }
}
