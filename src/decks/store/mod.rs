pub mod contents;
pub mod history;

use super::rules::{Audience, Contents, DeckId, DeckSummary, DeckWithCard, SharedDeck};
use crate::{
    base::{MemberId, Timestamp},
    cards::rules::catalogue::Catalogue,
    entries::rules::{NameFilter, WriteKey},
    platform::{
        self,
        belongings::Belonging,
        db::{Conn, DbResult, Row, sql},
    },
};

/// The generation of no catalogue, not even the starter.
pub const NOT_MATCHED: i64 = -1;
const IN_OWN_DECKS: &str = "deck_id IN (SELECT id FROM decks WHERE member_id = $1)";
pub const BELONGINGS: &[Belonging] = &[
    Belonging::own(
        "deck_entries",
        "deck_id, zone, quantity, name, set_code, collector_number, printing_id, finish, tags",
    )
    .found_by(IN_OWN_DECKS)
    .in_batches_of(1000),
    Belonging::own("deck_strays", "deck_id, zone, line").found_by(IN_OWN_DECKS).in_batches_of(1000),
    Belonging::own("deck_undo", "").found_by(IN_OWN_DECKS).in_batches_of(1000),
    Belonging::own("decks", "id, name, format, audience, changed_at, notes, is_built"),
];
/// Without the notes, which a list has no use for.
const SUMMARIES: &str = "SELECT id, name, format, colors, card_count, is_built FROM decks ";

fn read_deck(row: &Row) -> DbResult<DeckSummary> {
    let id = DeckId(row.get("id")?);
    Ok(DeckSummary {
        id,
        name: row.get("name")?,
        format: row.get("format")?,
        colors: row.get("colors")?,
        cards: row.small("card_count")?,
        is_built: row.get("is_built")?,
    })
}

/// The last changed first.
pub async fn decks_of(conn: &mut Conn, member: MemberId) -> DbResult<Vec<DeckSummary>> {
    let query = sql(SUMMARIES).then("WHERE member_id = $1 ORDER BY changed_at DESC, id DESC");
    query.int(member).all(conn, read_deck).await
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

/// The last changed first.
pub async fn holding(conn: &mut Conn, member: MemberId, card: uuid::Uuid) -> DbResult<Vec<DeckWithCard>> {
    let query = sql("SELECT d.id, d.name, d.is_built, CAST(SUM(e.quantity) AS BIGINT) AS copies
                     FROM decks d JOIN deck_entries e ON e.deck_id = d.id WHERE d.member_id = $1 AND e.oracle_id = $2
                     GROUP BY d.id, d.name, d.is_built, d.changed_at ORDER BY d.changed_at DESC, d.id DESC");
    let read = |row: &Row| {
        Ok(DeckWithCard {
            id: DeckId(row.get("id")?),
            name: row.get("name")?,
            quantity: row.small("copies")?,
            is_built: row.get("is_built")?,
        })
    };
    query.int(member).word(card).all(conn, read).await
}

pub struct DeckRecord {
    pub summary: DeckSummary,
    pub notes: String,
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
            notes: row.get("notes")?,
            owner,
            owner_name,
            audience: row.word("audience")?,
            share_token: row.get("share_token")?,
        })
    };
    sql("SELECT d.*, m.name AS owner_name FROM decks d JOIN members m ON m.id = d.member_id WHERE d.id = $1 AND m.name <> ''")
        .int(id)
        .first(conn, read)
        .await
}

/// Those that a friend, or any other member, may see. The last changed first.
pub async fn shared_by(conn: &mut Conn, member: MemberId, is_friend: bool) -> DbResult<Vec<DeckSummary>> {
    let query = sql(SUMMARIES)
        .then("WHERE member_id = $1 AND (audience = 'club' OR audience = 'friends' AND $2) ORDER BY changed_at DESC");
    query.int(member).flag(is_friend).all(conn, read_deck).await
}

/// With their owners. The last changed first.
pub async fn for_club(conn: &mut Conn) -> DbResult<Vec<(MemberId, SharedDeck)>> {
    let query = sql("SELECT d.id, d.member_id, d.name, d.format, m.name AS owner FROM decks d JOIN members m ON m.id = d.member_id
                     WHERE d.audience = 'club' AND m.name <> '' AND NOT m.is_suspended ORDER BY d.changed_at DESC, d.id DESC");
    query.all(conn, |row| Ok((MemberId(row.get("member_id")?), read_shared(row)?))).await
}

pub async fn count_for_club(conn: &mut Conn) -> DbResult<u64> {
    let query = sql("SELECT COUNT(*) AS decks FROM decks d JOIN members m ON m.id = d.member_id
                     WHERE d.audience = 'club' AND m.name <> '' AND NOT m.is_suspended");
    query.one(conn, |row| row.small("decks")).await
}

/// Those open to friends or to the club, with their owner, audience and time of change. The last changed first.
pub async fn shared_since(
    conn: &mut Conn,
    since: Timestamp,
) -> DbResult<Vec<(MemberId, Audience, Timestamp, SharedDeck)>> {
    let query = sql("SELECT d.id, d.member_id, d.name, d.format, d.audience, d.changed_at, m.name AS owner
                     FROM decks d JOIN members m ON m.id = d.member_id
                     WHERE d.audience IN ('club', 'friends') AND d.changed_at > $1 AND m.name <> '' AND NOT m.is_suspended
                     ORDER BY d.changed_at DESC, d.id DESC");
    let read = |row: &Row| {
        Ok((
            MemberId(row.get("member_id")?),
            row.word("audience")?,
            Timestamp(row.get("changed_at")?),
            read_shared(row)?,
        ))
    };
    query.int(since).all(conn, read).await
}

fn read_shared(row: &Row) -> DbResult<SharedDeck> {
    Ok(SharedDeck {
        id: DeckId(row.get("id")?),
        name: row.get("name")?,
        format: row.get("format")?,
        owner: row.get("owner")?,
    })
}

/// `matched_with` is the generation of the catalogue that its lines were last tried against, if that changes.
pub async fn save(
    conn: &mut Conn,
    id: DeckId,
    catalogue: &Catalogue,
    [before, after]: [&Contents; 2],
    matched_with: Option<i64>,
) -> DbResult<()> {
    contents::save(conn, id, before, after).await?;
    // A link that is still shared keeps its token. One that was closed never works again.
    let query =
        sql("UPDATE decks SET name = $2, format = $3, audience = $4, card_count = $5, colors = $6, notes = $10, is_built = $11,
                                      matched_with = CASE WHEN $7 THEN COALESCE($9, matched_with, -1) END,
                                      share_token = CASE WHEN $4 = 'link' THEN COALESCE(share_token, $8) END
                     WHERE id = $1");
    let (cards, colors) = after.size_and_colors(catalogue);
    let query = query.int(id).text(&after.name).text(&after.format).word(after.audience).int(cards).text(colors);
    query
        .flag(after.awaits_catalogue(catalogue))
        .text(platform::random_token())
        .maybe_int(matched_with)
        .text(&after.notes)
        .flag(after.is_built)
        .run(conn)
        .await
        .map(drop)
}

pub async fn to_rematch(conn: &mut Conn, catalogue: i64) -> DbResult<Vec<DeckId>> {
    sql("SELECT id FROM decks WHERE matched_with < $1").int(catalogue).all(conn, |row| row.get("id").map(DeckId)).await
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

pub async fn count_built(conn: &mut Conn, member: MemberId) -> DbResult<u32> {
    let query = sql("SELECT COUNT(*) AS decks FROM decks WHERE member_id = $1 AND is_built");
    query.int(member).one(conn, |row| row.small("decks")).await
}

/// Makes the deck's other writers wait for this transaction. Gives whether the member has such a deck.
pub async fn lock(conn: &mut Conn, member: MemberId, id: DeckId, now: Timestamp) -> DbResult<bool> {
    let query = sql("UPDATE decks SET changed_at = $1 WHERE member_id = $2 AND id = $3");
    Ok(query.int(now).int(member).int(id).run(conn).await? > 0)
}

/// It also locks the deck, without counting as a change.
pub async fn set_matched_with(conn: &mut Conn, id: DeckId, catalogue: i64) -> DbResult<()> {
    sql("UPDATE decks SET matched_with = $2 WHERE id = $1").int(id).int(catalogue).run(conn).await.map(drop)
}

pub async fn delete(conn: &mut Conn, id: DeckId) -> DbResult<()> {
    for table in ["deck_entries", "deck_strays", "deck_undo"] {
        sql("DELETE FROM ").then(table).then(" WHERE deck_id = $1").int(id).run(conn).await?;
    }
    sql("DELETE FROM decks WHERE id = $1").int(id).run(conn).await.map(drop)
}
