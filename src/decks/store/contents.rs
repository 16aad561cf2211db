//! A deck's entries and unmatched lines.

use super::DeckRecord;
use crate::{
    decks::rules::{Contents, DeckEntry, DeckEntryId, DeckId, ZonedLine},
    entries::{
        rules::UnmatchedLineId,
        service::{CARD_COLUMNS, card_values, read_card},
    },
    platform::db::{Conn, DbResult, Query, Row, sql},
};
use std::{collections::HashMap, hash::Hash};

/// SQLite finds a placeholder by walking those before it, so a longer statement is slower.
const ROWS_PER_STATEMENT: usize = 20;

fn read_entry(row: &Row) -> DbResult<DeckEntry> {
    let entry = DeckEntry::new(row.word("zone")?, read_card(row)?, row.word("finish")?, row.small("quantity")?);
    Ok(DeckEntry { id: DeckEntryId(row.get("id")?), tags: row.json("tags")?, ..entry })
}

fn read_line(row: &Row) -> DbResult<ZonedLine> {
    Ok(ZonedLine { id: UnmatchedLineId(row.get("id")?), zone: row.word("zone")?, line: row.json("line")? })
}

pub async fn load(conn: &mut Conn, record: &DeckRecord) -> DbResult<Contents> {
    let of_deck =
        |table| sql("SELECT * FROM ").then(table).then(" WHERE deck_id = $1 ORDER BY id").int(record.summary.id);
    Ok(Contents {
        name: record.summary.name.clone(),
        notes: record.notes.clone(),
        format: record.summary.format.clone(),
        audience: record.audience,
        is_built: record.summary.is_built,
        entries: of_deck("deck_entries").all(conn, read_entry).await?,
        unmatched_lines: of_deck("deck_strays").all(conn, read_line).await?,
    })
}

/// Writes only the rows that differ.
pub async fn save(conn: &mut Conn, deck: DeckId, before: &Contents, after: &Contents) -> DbResult<()> {
    let entries = DeckTable::<DeckEntry, _> {
        name: "deck_entries",
        columns: &["zone, quantity, finish, tags, ", CARD_COLUMNS],
        id_of: |entry| Some(entry.id).filter(|&id| id != DeckEntry::NEW),
        values: |query, entry| {
            card_values(query.word(entry.zone).int(entry.quantity).word(entry.finish).json(&entry.tags), &entry.card)
        },
    };
    entries.save(conn, deck, &before.entries, &after.entries).await?;
    let lines = DeckTable::<ZonedLine, _> {
        name: "deck_strays",
        columns: &["zone, line"],
        id_of: |each| Some(each.id).filter(|&id| id != ZonedLine::NEW),
        values: |query, each| query.word(each.zone).json(&each.line),
    };
    lines.save(conn, deck, &before.unmatched_lines, &after.unmatched_lines).await
}

struct DeckTable<T, Id> {
    name: &'static str,
    columns: &'static [&'static str],
    id_of: fn(&T) -> Option<Id>,
    values: fn(Query, &T) -> Query,
}

impl<T: PartialEq, Id: Into<i64> + Copy + Eq + Hash> DeckTable<T, Id> {
    /// A changed row is deleted, and inserted again with its id.
    async fn save(&self, conn: &mut Conn, deck: DeckId, before: &[T], after: &[T]) -> DbResult<()> {
        let mut outdated: HashMap<Option<Id>, &T> = before.iter().map(|row| ((self.id_of)(row), row)).collect();
        let mut with_id = Vec::new();
        let mut new = Vec::new();
        for row in after {
            match (self.id_of)(row) {
                id if outdated.get(&id) == Some(&row) => _ = outdated.remove(&id),
                Some(_) => with_id.push(row),
                None => new.push(row),
            }
        }
        for id in outdated.into_keys().flatten() {
            sql("DELETE FROM ").then(self.name).then(" WHERE id = $1").int(id).run(conn).await?;
        }
        for (rows, first_columns) in [(with_id, " (id, deck_id, "), (new, " (deck_id, ")] {
            for some in rows.chunks(ROWS_PER_STATEMENT) {
                let start = sql("INSERT INTO ").then(self.name).then(first_columns);
                let start = self.columns.iter().copied().fold(start, Query::then).then(") VALUES ");
                let with = |query: Query, row: &&T| {
                    query.tuple(|query| {
                        (self.values)((self.id_of)(row).into_iter().fold(query, Query::int).int(deck), row)
                    })
                };
                let insert = some.iter().fold(start, with);
                insert.run(conn).await?;
            }
        }
        Ok(())
    }
}
