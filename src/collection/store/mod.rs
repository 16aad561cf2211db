pub mod generations;
pub mod loans;

use super::rules::{Copies, Entry, EntryId, EntrySummary};
use crate::{
    base::{MemberId, Timestamp},
    cards::rules::catalogue::Catalogue,
    entries::{
        rules::{Finish, Kind, Language, NameFilter},
        service::{card_columns, read_card},
    },
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Query, Row, sql},
    },
};
use generations::Generation;

const IN_OWN_GENERATIONS: &str = "generation IN (SELECT id FROM collection_generations WHERE member_id = $1)";
const IN_COLLECTION: &str = "generation = (SELECT generation FROM collections WHERE member_id = $1)";
pub const BELONGINGS: &[Belonging] = &[
    Belonging::own(
        "collection_entries",
        "quantity, name, set_code, collector_number, printing_id, condition, language, finish, kind",
    )
    .found_by(IN_COLLECTION),
    Belonging::own("collection_strays", "line").found_by(IN_COLLECTION),
    // Those of earlier generations, which wait to be swept.
    Belonging::own("collection_entries", "").found_by(IN_OWN_GENERATIONS),
    Belonging::own("collection_strays", "").found_by(IN_OWN_GENERATIONS),
    Belonging::own("collection_undo", "").found_by(IN_OWN_GENERATIONS),
    Belonging::own("collections", "is_open"),
    Belonging::own("collection_generations", ""),
    Belonging::own("collection_imports", "imported_at"),
    Belonging::shared("loans", "lender_id, borrower_id, name, quantity, status, changed_at")
        .found_by("lender_id = $1 OR borrower_id = $1"),
];

const INSERT_ENTRIES: &str =
    "INSERT INTO collection_entries (generation, condition, language, finish, kind, quantity, oracle_id,
                              printing_id, name, french_name, set_code, collector_number, search_names) VALUES ";

/// The row that says which entries are a member's. One who has never written has none.
#[derive(Clone, Copy)]
pub struct CollectionRecord {
    pub generation: Generation,
    pub version: i64,
    pub is_open: bool,
}

pub async fn record(conn: &mut Conn, member: MemberId) -> DbResult<CollectionRecord> {
    let read = |row: &Row| {
        Ok(CollectionRecord {
            generation: Generation(row.get("generation")?),
            version: row.get("version")?,
            is_open: row.get("is_open")?,
        })
    };
    let found = sql("SELECT * FROM collections WHERE member_id = $1").int(member).first(conn, read).await?;
    Ok(found.unwrap_or(CollectionRecord { generation: Generation(0), version: 0, is_open: false }))
}

/// Makes the collection's other writers wait for this transaction.
pub async fn lock(conn: &mut Conn, member: MemberId, now: Timestamp) -> DbResult<CollectionRecord> {
    let query = sql("INSERT INTO collections (member_id, version, is_open, matched_with) VALUES ($1, 0, FALSE, 0)
                     ON CONFLICT (member_id) DO UPDATE SET version = collections.version RETURNING generation");
    if query.int(member).one(conn, |row| row.get::<Option<i64>>("generation")).await?.is_none() {
        let first = generations::begin(conn, member, 0, now).await?;
        sql("UPDATE collections SET generation = $2 WHERE member_id = $1").int(member).int(first).run(conn).await?;
    }
    record(conn, member).await
}

/// Tells an import under way that the cards have changed.
pub async fn note_edit(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    sql("UPDATE collections SET version = version + 1 WHERE member_id = $1").int(member).run(conn).await.map(drop)
}

pub async fn set_open(conn: &mut Conn, member: MemberId, is_open: bool) -> DbResult<()> {
    sql("UPDATE collections SET is_open = $2 WHERE member_id = $1").int(member).flag(is_open).run(conn).await.map(drop)
}

/// Every column that an edit can change, in the order of [`INSERT_ENTRIES`].
fn entry_values(query: Query, copies: &Copies) -> Query {
    let query = query.text(copies.condition.code()).text(copies.language.code()).text(copies.finish.code());
    card_columns(&copies.card).into_iter().fold(query.text(copies.kind.code()).int(copies.quantity), Query::text)
}

fn read_entry(row: &Row) -> DbResult<Entry> {
    let copies = Copies {
        card: read_card(row)?,
        condition: row.word("condition")?,
        language: row.word("language")?,
        finish: row.word("finish")?,
        kind: row.word("kind")?,
        quantity: row.small("quantity")?,
    };
    Ok(Entry { id: EntryId(row.get("id")?), copies })
}

/// As one string: the driver takes several times longer to return 100,000 rows.
pub async fn summary_text(conn: &mut Conn, generation: Generation) -> DbResult<String> {
    let query = sql(
        "SELECT COALESCE(string_agg(CAST(id AS TEXT) || ' ' || printing_id || ' ' || language || ' ' || finish || ' '
                                                || kind || ' ' || CAST(quantity AS TEXT), ','), '') AS summaries
                     FROM collection_entries WHERE generation = $1",
    );
    query.int(generation).one(conn, |row| row.get("summaries")).await
}

pub fn read_summaries(text: &str, catalogue: &Catalogue) -> Vec<EntrySummary> {
    let read = |line: &str| {
        let mut words = line.split(' ');
        let [id, printing, language, finish, kind, quantity] =
            std::array::from_fn(|_| words.next().unwrap_or_default());
        Some(EntrySummary {
            id: id.parse().ok()?,
            printing: catalogue.printing_by_id(printing.parse().ok()?),
            language: Language::ALL.into_iter().find(|each| each.code() == language)?,
            finish: Finish::ALL.into_iter().find(|each| each.code() == finish)?,
            kind: Kind::ALL.into_iter().find(|each| each.code() == kind)?,
            quantity: quantity.parse().ok()?,
        })
    };
    text.split(',').filter_map(read).collect()
}

/// The entries that pass a name filter: whole names, then beginnings, then the rest.
pub async fn named(conn: &mut Conn, generation: Generation, filter: &NameFilter, most: u32) -> DbResult<Vec<EntryId>> {
    let query = sql("SELECT id FROM collection_entries
                     WHERE generation = $1 AND (search_names LIKE $2 OR oracle_id IN ($3, $4, $5, $6, $7, $8, $9, $10))
                     ORDER BY search_names LIKE $11 DESC, search_names LIKE $12 DESC, length(search_names), quantity DESC, id LIMIT $13");
    let query = filter.cards.iter().fold(query.int(generation).text(&filter.anywhere), Query::text);
    query.text(&filter.whole).text(&filter.beginning).int(most).all(conn, |row| row.get("id").map(EntryId)).await
}

pub async fn count(conn: &mut Conn, generation: Generation) -> DbResult<u32> {
    let query = sql("SELECT COUNT(*) AS entries FROM collection_entries WHERE generation = $1");
    query.int(generation).one(conn, |row| row.small("entries")).await
}

/// In the order of `ids`.
pub async fn find(conn: &mut Conn, generation: Generation, ids: &[EntryId]) -> DbResult<Vec<Entry>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    // The sum keeps SQLite from walking the whole generation's index.
    let query = sql("SELECT * FROM collection_entries WHERE generation + 0 = $1 AND id IN ").int(generation);
    let mut entries = query.tuple(|query| ids.iter().copied().fold(query, Query::int)).all(conn, read_entry).await?;
    entries.sort_by_key(|entry| ids.iter().position(|&id| id == entry.id));
    Ok(entries)
}

/// The entry that has the key of `copies`.
pub async fn find_alike(conn: &mut Conn, generation: Generation, copies: &Copies) -> DbResult<Option<Entry>> {
    let query = sql("SELECT * FROM collection_entries WHERE generation = $1 AND oracle_id = $2 AND printing_id = $3
                     AND condition = $4 AND language = $5 AND finish = $6 AND kind = $7");
    let query = query.int(generation).word(copies.card.oracle_id).word(copies.card.printing_id);
    query
        .word(copies.condition)
        .word(copies.language)
        .word(copies.finish)
        .word(copies.kind)
        .first(conn, read_entry)
        .await
}

pub async fn save(conn: &mut Conn, id: EntryId, copies: &Copies) -> DbResult<()> {
    let query = sql("UPDATE collection_entries
                     SET condition = $2, language = $3, finish = $4, kind = $5, quantity = $6, oracle_id = $7, printing_id = $8,
                         name = $9, french_name = $10, set_code = $11, collector_number = $12, search_names = $13
                     WHERE id = $1");
    entry_values(query.int(id), copies).run(conn).await.map(drop)
}

pub async fn remove(conn: &mut Conn, generation: Generation, id: EntryId) -> DbResult<()> {
    sql("DELETE FROM collection_entries WHERE generation = $1 AND id = $2")
        .int(generation)
        .int(id)
        .run(conn)
        .await
        .map(drop)
}
