pub mod history;
pub mod unmatched;

use super::rules::{Audience, DeckEntry, DeckEntryId, DeckId, DeckSummary, Zone};
use crate::{
    base::{MemberId, Timestamp},
    entries::{
        rules::{EntryCard, NameFilter, WriteKey},
        service::{card_columns, read_card},
    },
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Row, sql},
    },
};
use uuid::Uuid;

const IN_OWN_DECKS: &str = "deck_id IN (SELECT id FROM decks WHERE member_id = $1)";
pub const BELONGINGS: &[Belonging] = &[
    Belonging::own("deck_entries", "deck_id, zone, quantity, name, set_code, collector_number, printing_id")
        .found_by(IN_OWN_DECKS),
    Belonging::own("deck_strays", "deck_id, zone, line").found_by(IN_OWN_DECKS),
    Belonging::own("deck_undo", "").found_by(IN_OWN_DECKS),
    Belonging::own("decks", "id, name, format, audience, changed_at"),
];

/// As much of an entry as a deck's summary needs.
pub struct EntryCount {
    pub deck: DeckId,
    pub zone: Zone,
    pub oracle_id: Uuid,
    pub quantity: u32,
}

/// With none of its cards counted yet.
fn read_deck(row: &Row) -> DbResult<DeckSummary> {
    let id = DeckId(row.get("id")?);
    Ok(DeckSummary { id, name: row.get("name")?, format: row.get("format")?, colors: String::new(), cards: 0 })
}

fn read_entry(row: &Row) -> DbResult<DeckEntry> {
    let id = DeckEntryId(row.get("id")?);
    Ok(DeckEntry { id, zone: row.word("zone")?, card: read_card(row)?, quantity: row.small("quantity")?, look: None })
}

/// The last changed first.
pub async fn decks_of(conn: &mut Conn, member: MemberId) -> DbResult<Vec<DeckSummary>> {
    let query = sql("SELECT id, name, format FROM decks WHERE member_id = $1 ORDER BY changed_at DESC, id DESC");
    query.int(member).all(conn, read_deck).await
}

pub async fn entry_counts(conn: &mut Conn, member: MemberId) -> DbResult<Vec<EntryCount>> {
    let query = sql("SELECT e.deck_id, e.zone, e.oracle_id, e.quantity
                     FROM decks d JOIN deck_entries e ON e.deck_id = d.id WHERE d.member_id = $1");
    query.int(member).all(conn, read_entry_count).await
}

fn read_entry_count(row: &Row) -> DbResult<EntryCount> {
    let deck = DeckId(row.get("deck_id")?);
    Ok(EntryCount {
        deck,
        zone: row.word("zone")?,
        oracle_id: row.word("oracle_id")?,
        quantity: row.small("quantity")?,
    })
}

/// The member's decks that hold a card of that name.
pub async fn with_card(conn: &mut Conn, member: MemberId, filter: &NameFilter) -> DbResult<Vec<DeckId>> {
    let query = sql("SELECT d.id FROM decks d WHERE d.member_id = $1 AND EXISTS (
                       SELECT 1 FROM deck_entries e WHERE e.deck_id = d.id
                       AND (e.search_names LIKE $2 OR e.oracle_id IN ($3, $4, $5, $6, $7, $8, $9, $10)))");
    let query = query.int(member).text(filter.anywhere.as_str());
    let query = filter.cards.iter().fold(query, |query, card| query.text(card.as_str()));
    query.all(conn, |row| row.get("id").map(DeckId)).await
}

pub struct DeckRecord {
    pub summary: DeckSummary,
    pub owner: MemberId,
    pub owner_name: String,
    pub audience: Audience,
    pub share_token: Option<String>,
}

pub async fn find(conn: &mut Conn, id: DeckId) -> DbResult<Option<DeckRecord>> {
    let read = |row: &Row| {
        let owner = MemberId(row.get("member_id")?);
        let owner_name = row.get("owner_name")?;
        Ok(DeckRecord {
            summary: read_deck(row)?,
            owner,
            owner_name,
            audience: row.word("audience")?,
            share_token: row.get("share_token")?,
        })
    };
    sql("SELECT d.*, m.name AS owner_name FROM decks d JOIN members m ON m.id = d.member_id WHERE d.id = $1")
        .int(id)
        .first(conn, read)
        .await
}

pub async fn for_friends(conn: &mut Conn, member: MemberId) -> DbResult<Vec<DeckSummary>> {
    let query = sql(
        "SELECT id, name, format FROM decks WHERE member_id = $1 AND audience = 'friends' ORDER BY changed_at DESC",
    );
    query.int(member).all(conn, read_deck).await
}

/// A link that is still shared keeps its token. One that was closed never works again.
pub async fn set_audience(conn: &mut Conn, id: DeckId, audience: Audience, new_token: String) -> DbResult<()> {
    let query = sql(
        "UPDATE decks SET audience = $2, share_token = CASE WHEN $2 = 'link' THEN COALESCE(share_token, $3) END WHERE id = $1",
    );
    query.int(id).word(audience).text(new_token).run(conn).await.map(drop)
}

/// False for the deck that a retry finds already filled.
pub async fn is_blank(conn: &mut Conn, id: DeckId) -> DbResult<bool> {
    Ok(count_entries(conn, id).await? == 0 && unmatched::list(conn, id).await?.is_empty())
}

/// Gives the deck that the key made, now or before.
pub async fn create(
    conn: &mut Conn,
    member: MemberId,
    key: &WriteKey,
    name: &str,
    format: &str,
    now: Timestamp,
) -> DbResult<DeckId> {
    let query = sql("INSERT INTO decks (member_id, write_key, name, format, changed_at) VALUES ($1, $2, $3, $4, $5)
                     ON CONFLICT (member_id, write_key) DO UPDATE SET changed_at = excluded.changed_at RETURNING id");
    let query = query.int(member).text(key.as_str()).text(name).text(format).int(now);
    query.one(conn, |row| row.get("id").map(DeckId)).await
}

pub async fn count(conn: &mut Conn, member: MemberId) -> DbResult<u32> {
    let query = sql("SELECT COUNT(*) AS decks FROM decks WHERE member_id = $1");
    query.int(member).one(conn, |row| row.small("decks")).await
}

/// Makes the deck's other writers wait for this transaction. Gives whether the member has such a deck.
pub async fn lock(conn: &mut Conn, member: MemberId, id: DeckId, now: Timestamp) -> DbResult<bool> {
    let query = sql("UPDATE decks SET changed_at = $1 WHERE member_id = $2 AND id = $3");
    Ok(query.int(now).int(member).int(id).run(conn).await? > 0)
}

/// Like [`lock`], without counting as a change.
pub async fn lock_unchanged(conn: &mut Conn, id: DeckId) -> DbResult<()> {
    sql("UPDATE decks SET changed_at = changed_at WHERE id = $1").int(id).run(conn).await.map(drop)
}

pub async fn describe(conn: &mut Conn, id: DeckId, name: Option<String>, format: Option<String>) -> DbResult<()> {
    let query = sql("UPDATE decks SET name = COALESCE($1, name), format = COALESCE($2, format) WHERE id = $3");
    query.maybe_text(name).maybe_text(format).int(id).run(conn).await.map(drop)
}

pub async fn delete(conn: &mut Conn, id: DeckId) -> DbResult<()> {
    for table in ["deck_entries", "deck_strays", "deck_undo"] {
        sql("DELETE FROM ").then(table).then(" WHERE deck_id = $1").int(id).run(conn).await?;
    }
    sql("DELETE FROM decks WHERE id = $1").int(id).run(conn).await.map(drop)
}

pub async fn entries(conn: &mut Conn, deck: DeckId) -> DbResult<Vec<DeckEntry>> {
    sql("SELECT * FROM deck_entries WHERE deck_id = $1 ORDER BY id").int(deck).all(conn, read_entry).await
}

pub async fn count_entries(conn: &mut Conn, deck: DeckId) -> DbResult<u32> {
    let query = sql("SELECT COUNT(*) AS entries FROM deck_entries WHERE deck_id = $1");
    query.int(deck).one(conn, |row| row.small("entries")).await
}

/// The printing is enough to name the card, even if the catalogue has since given it another oracle id.
pub async fn find_alike(conn: &mut Conn, deck: DeckId, zone: Zone, printing_id: Uuid) -> DbResult<Option<DeckEntry>> {
    let query = sql("SELECT * FROM deck_entries WHERE deck_id = $1 AND zone = $2 AND printing_id = $3");
    query.int(deck).word(zone).word(printing_id).first(conn, read_entry).await
}

pub async fn insert_entry(conn: &mut Conn, deck: DeckId, zone: Zone, card: &EntryCard, quantity: u32) -> DbResult<()> {
    let query = sql("INSERT INTO deck_entries (deck_id, zone, quantity, oracle_id, printing_id, name, french_name,
                                               set_code, collector_number, search_names)
                     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)");
    let query = query.int(deck).word(zone).int(quantity);
    let query = card_columns(card).into_iter().fold(query, |query, column| query.text(column));
    query.run(conn).await.map(drop)
}

pub async fn save_entry(conn: &mut Conn, entry: &DeckEntry) -> DbResult<()> {
    let query = sql("UPDATE deck_entries
                     SET zone = $2, quantity = $3, oracle_id = $4, printing_id = $5, name = $6, french_name = $7,
                         set_code = $8, collector_number = $9, search_names = $10
                     WHERE id = $1");
    let query = query.int(entry.id).word(entry.zone).int(entry.quantity);
    let query = card_columns(&entry.card).into_iter().fold(query, |query, column| query.text(column));
    query.run(conn).await.map(drop)
}

pub async fn remove_entry(conn: &mut Conn, deck: DeckId, id: DeckEntryId) -> DbResult<()> {
    sql("DELETE FROM deck_entries WHERE deck_id = $1 AND id = $2").int(deck).int(id).run(conn).await.map(drop)
}
