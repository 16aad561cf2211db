use super::rules::{Copies, Entry, EntryCard, EntryId, NameFilter, PAGE_SIZE, WriteKey};
use crate::{
    base::{Lang, MemberId, Timestamp},
    platform::db::{Conn, DbResult, Row, sql},
};
use uuid::Uuid;

const KEYS_KEPT_SECONDS: u32 = 24 * 3600;

/// A statement on the member's entries that pass a name filter. `$11` is its first free placeholder.
macro_rules! matching {
    ($member:expr, $filter:expr, $columns:literal, $end:literal) => {{
        let query = sql(concat!(
            "SELECT ",
            $columns,
            " FROM collection_entries
              WHERE member_id = $1 AND (search_names LIKE $2 OR oracle_id IN ($3, $4, $5, $6, $7, $8, $9, $10)) ",
            $end
        ));
        let query = query.int($member).text($filter.anywhere.as_str());
        $filter.cards.iter().fold(query, |query, card| query.text(card.as_str()))
    }};
}

/// Binds `$1` to `$14`: the member, then every column that an edit can change.
macro_rules! with_copies {
    ($text:literal, $member:expr, $copies:expr) => {{
        let Copies { card, condition, language, finish, quantity } = $copies;
        let query = sql($text).int($member).word(*condition).word(*language).word(*finish).int(*quantity);
        let query = card_columns(card).into_iter().fold(query, |query, column| query.text(column));
        query.text(card.order(Lang::En)).text(card.order(Lang::Fr))
    }};
}

/// `oracle_id, printing_id, name, french_name, set_code, collector_number, search_names`, here and in decks.
pub fn card_columns(card: &EntryCard) -> [String; 7] {
    [
        card.oracle_id.to_string(),
        card.printing_id.to_string(),
        card.name.clone(),
        card.french_name.clone().unwrap_or_default(),
        card.set.clone(),
        card.number.clone(),
        card.search_names(),
    ]
}

pub fn read_card(row: &Row) -> DbResult<EntryCard> {
    Ok(EntryCard {
        oracle_id: row.word("oracle_id")?,
        printing_id: row.word("printing_id")?,
        name: row.get("name")?,
        french_name: Some(row.get::<String>("french_name")?).filter(|name| !name.is_empty()),
        set: row.get("set_code")?,
        number: row.get("collector_number")?,
        ..EntryCard::default()
    })
}

fn read_entry(row: &Row) -> DbResult<Entry> {
    let copies = Copies {
        card: read_card(row)?,
        condition: row.word("condition")?,
        language: row.word("language")?,
        finish: row.word("finish")?,
        quantity: row.small("quantity")?,
    };
    Ok(Entry { id: EntryId(row.get("id")?), copies })
}

/// Gives whether the write is new, rather than a retry. A rollback gives the key back.
pub async fn claim(conn: &mut Conn, member: MemberId, key: &WriteKey, now: Timestamp) -> DbResult<bool> {
    let old = sql("DELETE FROM write_keys WHERE member_id = $1 AND written_at < $2");
    old.int(member).int(now.minus_seconds(KEYS_KEPT_SECONDS)).run(conn).await?;
    let new =
        sql("INSERT INTO write_keys (member_id, write_key, written_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    Ok(new.int(member).text(key.as_str()).int(now).run(conn).await? > 0)
}

/// Makes the collection's other writers wait for this transaction.
pub async fn lock(conn: &mut Conn, member: MemberId, now: Timestamp) -> DbResult<()> {
    let query = sql("INSERT INTO collections (member_id, changed_at) VALUES ($1, $2)
                     ON CONFLICT (member_id) DO UPDATE SET changed_at = excluded.changed_at");
    query.int(member).int(now).run(conn).await.map(drop)
}

/// The number of entries, and of copies.
pub async fn totals(conn: &mut Conn, member: MemberId, filter: &NameFilter) -> DbResult<(u32, u64)> {
    let query =
        matching!(member, filter, "COUNT(*) AS entries, CAST(COALESCE(SUM(quantity), 0) AS BIGINT) AS copies", "");
    query.one(conn, |row| Ok((row.small("entries")?, row.small("copies")?))).await
}

pub async fn page(
    conn: &mut Conn,
    member: MemberId,
    filter: &NameFilter,
    lang: Lang,
    page: u32,
) -> DbResult<Vec<Entry>> {
    let query = match lang {
        Lang::En => matching!(member, filter, "*", "ORDER BY english_order, id LIMIT $11 OFFSET $12"),
        Lang::Fr => matching!(member, filter, "*", "ORDER BY french_order, id LIMIT $11 OFFSET $12"),
    };
    query.int(PAGE_SIZE).int((page - 1) * PAGE_SIZE).all(conn, read_entry).await
}

/// Whole names, then beginnings, then the rest.
pub async fn best(conn: &mut Conn, member: MemberId, filter: &NameFilter, most: u32) -> DbResult<Vec<Entry>> {
    let query = matching!(
        member,
        filter,
        "id",
        "ORDER BY search_names LIKE $11 DESC, search_names LIKE $12 DESC, length(search_names), quantity DESC, id LIMIT $13"
    );
    let query = query.text(filter.whole.as_str()).text(filter.beginning.as_str()).int(most);
    let ids = query.all(conn, |row| row.get("id").map(EntryId)).await?;
    let mut entries = Vec::new();
    for id in ids {
        entries.extend(find(conn, member, id).await?);
    }
    Ok(entries)
}

pub async fn count(conn: &mut Conn, member: MemberId) -> DbResult<u32> {
    let query = sql("SELECT COUNT(*) AS entries FROM collection_entries WHERE member_id = $1");
    query.int(member).one(conn, |row| row.small("entries")).await
}

pub async fn copies_of(conn: &mut Conn, member: MemberId, oracle_id: Uuid) -> DbResult<u32> {
    let query = sql("SELECT CAST(COALESCE(SUM(quantity), 0) AS BIGINT) AS copies FROM collection_entries
                     WHERE member_id = $1 AND oracle_id = $2");
    query.int(member).word(oracle_id).one(conn, |row| row.small("copies")).await
}

pub async fn find(conn: &mut Conn, member: MemberId, id: EntryId) -> DbResult<Option<Entry>> {
    let query = sql("SELECT * FROM collection_entries WHERE member_id = $1 AND id = $2");
    query.int(member).int(id).first(conn, read_entry).await
}

/// The entry that has the key of `copies`.
pub async fn find_alike(conn: &mut Conn, member: MemberId, copies: &Copies) -> DbResult<Option<Entry>> {
    let query = sql("SELECT * FROM collection_entries
                     WHERE member_id = $1 AND printing_id = $2 AND condition = $3 AND language = $4 AND finish = $5");
    let query = query.int(member).word(copies.card.printing_id);
    query.word(copies.condition).word(copies.language).word(copies.finish).first(conn, read_entry).await
}

pub async fn insert(conn: &mut Conn, member: MemberId, copies: &Copies) -> DbResult<()> {
    let query = with_copies!(
        "INSERT INTO collection_entries (member_id, condition, language, finish, quantity, oracle_id, printing_id, name,
                                         french_name, set_code, collector_number, search_names, english_order, french_order)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)",
        member,
        copies
    );
    query.run(conn).await.map(drop)
}

pub async fn save(conn: &mut Conn, member: MemberId, id: EntryId, copies: &Copies) -> DbResult<()> {
    let query = with_copies!(
        "UPDATE collection_entries
         SET condition = $2, language = $3, finish = $4, quantity = $5, oracle_id = $6, printing_id = $7, name = $8,
             french_name = $9, set_code = $10, collector_number = $11, search_names = $12, english_order = $13,
             french_order = $14
         WHERE member_id = $1 AND id = $15",
        member,
        copies
    );
    query.int(id).run(conn).await.map(drop)
}

pub async fn remove(conn: &mut Conn, member: MemberId, id: EntryId) -> DbResult<()> {
    sql("DELETE FROM collection_entries WHERE member_id = $1 AND id = $2").int(member).int(id).run(conn).await.map(drop)
}
