//! Entries and unmatched lines as a change writes them, removed ones included. The collection must be locked.

use super::{OWN_AMONG, entries::read_entry};
use crate::{
    base::MemberId,
    collection::rules::{ChangeId, Copies, Entry, EntryId},
    entries::{
        rules::{Line, UnmatchedLineId},
        service::{CARD_COLUMNS, card_values},
    },
    platform::db::{Conn, DbResult, Query, Row, sql},
};
use std::collections::HashMap;

/// SQLite finds a placeholder by walking those before it, so a longer statement is slower.
pub const VALUES_PER_STATEMENT: usize = 250;
/// The previous quantity of a row that its change inserted.
const NEW_ROW: i64 = -1;
const DETAIL_COLUMNS: &str = "entry_key, condition, language, finish, kind, binder, paid_cents, paid_currency, note, ";

#[derive(Clone, Copy)]
pub enum Table {
    Entries,
    Lines,
}

impl Table {
    pub const ALL: [Self; 2] = [Self::Entries, Self::Lines];

    pub(super) fn name(self) -> &'static str {
        ["collection_entries", "collection_strays"][self as usize]
    }
}

pub struct EntryRow {
    /// With no copies once it is removed.
    pub entry: Entry,
    pub moved_to: Option<EntryId>,
}

pub struct LineRow {
    pub id: UnmatchedLineId,
    pub line: Line,
    pub is_present: bool,
    pub moved_to: Option<EntryId>,
}

fn read_moved_to(row: &Row) -> DbResult<Option<EntryId>> {
    Ok(row.get::<Option<i64>>("moved_to")?.map(EntryId))
}

async fn by_id<T>(
    conn: &mut Conn,
    table: Table,
    member: MemberId,
    ids: &[impl Into<i64> + Copy],
    read: impl Fn(&Row) -> DbResult<T>,
) -> DbResult<Vec<T>> {
    let mut rows = Vec::new();
    for some in ids.chunks(VALUES_PER_STATEMENT) {
        let query = sql("SELECT * FROM ").then(table.name()).then(OWN_AMONG).int(member);
        let query = query.list(some.iter().copied(), Query::int);
        rows.extend(query.all(conn, &read).await?);
    }
    Ok(rows)
}

pub async fn entries(conn: &mut Conn, member: MemberId, ids: &[EntryId]) -> DbResult<Vec<EntryRow>> {
    by_id(conn, Table::Entries, member, ids, |row| {
        Ok(EntryRow { entry: read_entry(row)?, moved_to: read_moved_to(row)? })
    })
    .await
}

pub async fn lines(conn: &mut Conn, member: MemberId, ids: &[UnmatchedLineId]) -> DbResult<Vec<LineRow>> {
    let read = |row: &Row| {
        let id = UnmatchedLineId(row.get("id")?);
        Ok(LineRow {
            id,
            line: row.json("line")?,
            is_present: row.get::<i64>("quantity")? > 0,
            moved_to: read_moved_to(row)?,
        })
    };
    by_id(conn, Table::Lines, member, ids, read).await
}

/// For each key, the entry that has it and its quantity, or else the last that was removed with it.
pub async fn alike(conn: &mut Conn, member: MemberId, keys: &[String]) -> DbResult<HashMap<String, (EntryId, u32)>> {
    let mut alike = HashMap::new();
    for some in keys.chunks(VALUES_PER_STATEMENT) {
        let query = sql("SELECT entry_key, id, quantity FROM collection_entries
                         WHERE member_id = $1 AND moved_to IS NULL AND entry_key IN ");
        let query = query.int(member).list(some, Query::text).then(" ORDER BY quantity, change_id");
        let read = |row: &Row| Ok((row.get("entry_key")?, (EntryId(row.get("id")?), row.small("quantity")?)));
        alike.extend(query.all(conn, read).await?);
    }
    Ok(alike)
}

/// Each row keeps the quantity that it had before this change, for those who do not see it yet.
pub async fn set_quantities(
    conn: &mut Conn,
    table: Table,
    change: ChangeId,
    quantities: &[(impl Into<i64> + Copy, u32)],
) -> DbResult<()> {
    for some in quantities.chunks(VALUES_PER_STATEMENT / 2) {
        let with = |query: Query, &(id, quantity)| query.tuple(|query| query.int(id).int(quantity));
        let wanted = some.iter().fold(sql("WITH wanted (row_id, copies) AS (VALUES ").int(change), with);
        let update = wanted.then(") UPDATE ").then(table.name()).then(
            " SET previous_quantity = CASE WHEN change_id = $1 THEN previous_quantity ELSE quantity END,
                  quantity = copies, change_id = $1, moved_to = NULL
              FROM wanted WHERE id = row_id",
        );
        update.run(conn).await?;
    }
    Ok(())
}

/// Notes the entry that took each row's copies.
pub async fn set_moved_to(conn: &mut Conn, table: Table, moves: &[(impl Into<i64> + Copy, EntryId)]) -> DbResult<()> {
    for some in moves.chunks(VALUES_PER_STATEMENT / 2) {
        let with = |query: Query, &(id, entry)| query.tuple(|query| query.int(id).int(entry));
        let moved = some.iter().fold(sql("WITH moved (row_id, entry_id) AS (VALUES "), with);
        let update =
            moved.then(") UPDATE ").then(table.name()).then(" SET moved_to = entry_id FROM moved WHERE id = row_id");
        update.run(conn).await?;
    }
    Ok(())
}

/// It shows at once, even if its change is pending.
pub async fn set_line(conn: &mut Conn, id: UnmatchedLineId, line: &Line) -> DbResult<()> {
    sql("UPDATE collection_strays SET line = $2 WHERE id = $1").int(id).json(line).run(conn).await.map(drop)
}

/// [`DETAIL_COLUMNS`], then the card's.
fn detail_values(query: Query, copies: &Copies) -> Query {
    let noted = &copies.annotations;
    let query = query.text(copies.key()).text(copies.condition.code()).text(copies.language.code());
    let query = query.text(copies.finish.code()).text(copies.kind.code());
    let query = query.text(&noted.binder).maybe_int(noted.paid_cents).text(&noted.paid_currency).text(&noted.note);
    card_values(query, &copies.card)
}

/// All but its quantity. It shows at once, so it is only for a change made in one transaction.
pub async fn set_details(conn: &mut Conn, id: EntryId, copies: &Copies) -> DbResult<()> {
    let query = sql("UPDATE collection_entries SET (").then(DETAIL_COLUMNS).then(CARD_COLUMNS).then(") = ").int(id);
    query.tuple(|query| detail_values(query, copies)).then(" WHERE id = $1").run(conn).await.map(drop)
}

/// Gives each new entry's id and quantity, in no order.
pub async fn insert_entries(
    conn: &mut Conn,
    member: MemberId,
    change: ChangeId,
    entries: &[Copies],
) -> DbResult<Vec<(EntryId, u32)>> {
    let mut inserted = Vec::new();
    for some in entries.chunks(VALUES_PER_STATEMENT / 20) {
        let start = sql("INSERT INTO collection_entries (member_id, change_id, previous_quantity, quantity, ");
        let start = start.then(DETAIL_COLUMNS).then(CARD_COLUMNS).then(") VALUES ");
        let with = |query: Query, copies: &Copies| {
            query.tuple(|query| detail_values(query.int(member).int(change).int(NEW_ROW).int(copies.quantity), copies))
        };
        let query = some.iter().fold(start, with).then(" RETURNING id, quantity");
        inserted.extend(query.all(conn, |row| Ok((EntryId(row.get("id")?), row.small("quantity")?))).await?);
    }
    Ok(inserted)
}

pub async fn insert_lines(
    conn: &mut Conn,
    member: MemberId,
    change: ChangeId,
    lines: &[Line],
) -> DbResult<Vec<UnmatchedLineId>> {
    let mut inserted = Vec::new();
    for some in lines.chunks(VALUES_PER_STATEMENT / 5) {
        let start =
            sql("INSERT INTO collection_strays (member_id, change_id, previous_quantity, quantity, line) VALUES ");
        let with =
            |query: Query, line| query.tuple(|query| query.int(member).int(change).int(NEW_ROW).int(1).json(line));
        let query = some.iter().fold(start, with).then(" RETURNING id");
        inserted.extend(query.all(conn, |row| row.get("id").map(UnmatchedLineId)).await?);
    }
    Ok(inserted)
}

pub async fn touched_by(conn: &mut Conn, table: Table, member: MemberId, change: ChangeId) -> DbResult<Vec<i64>> {
    let query = sql("SELECT id FROM ").then(table.name()).then(" WHERE member_id = $1 AND change_id = $2");
    query.int(member).int(change).all(conn, |row| row.get("id")).await
}

pub async fn roll_back(conn: &mut Conn, table: Table, change: ChangeId, ids: &[i64]) -> DbResult<()> {
    const RESTORE: &str =
        " SET quantity = previous_quantity, moved_to = CASE WHEN previous_quantity = 0 THEN moved_to END WHERE";
    for [start, middle] in [["DELETE FROM ", " WHERE previous_quantity < 0 AND"], ["UPDATE ", RESTORE]] {
        let query = sql(start).then(table.name()).then(middle).then(" change_id = $1 AND id IN ").int(change);
        query.list(ids.iter().copied(), Query::int).run(conn).await?;
    }
    Ok(())
}
