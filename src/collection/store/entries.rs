//! The entries that a member has.

use super::OWN_AMONG;
use crate::{
    base::MemberId,
    cards::rules::catalogue::Catalogue,
    collection::rules::{Copies, Entry, EntryId, EntrySummary},
    entries::{
        rules::{Annotations, Finish, Kind, Language, NameFilter},
        service::read_card,
    },
    platform::db::{Conn, DbResult, Query, Row, sql},
};
use futures_util::{Stream, StreamExt};
use std::collections::HashMap;

pub(super) fn read_entry(row: &Row) -> DbResult<Entry> {
    let annotations = Annotations {
        binder: row.get("binder")?,
        paid_cents: row.get::<Option<i64>>("paid_cents")?.and_then(|cents| cents.try_into().ok()),
        paid_currency: row.get("paid_currency")?,
        note: row.get("note")?,
    };
    let copies = Copies {
        card: read_card(row)?,
        condition: row.word("condition")?,
        language: row.word("language")?,
        finish: row.word("finish")?,
        kind: row.word("kind")?,
        quantity: row.small("quantity")?,
        annotations,
    };
    Ok(Entry { id: EntryId(row.get("id")?), copies })
}

pub fn by_name(conn: &mut Conn, member: MemberId) -> impl Stream<Item = DbResult<Entry>> + Unpin {
    let query = sql("SELECT * FROM current_entries WHERE member_id = $1 ORDER BY name, entry_key");
    query.int(member).stream(conn).map(|row| read_entry(&row?))
}

/// Those whose printing the catalogue did not have.
pub async fn unlisted(conn: &mut Conn, member: MemberId) -> DbResult<Vec<EntryId>> {
    let query = sql("SELECT id FROM current_entries WHERE member_id = $1 AND written IS NOT NULL");
    query.int(member).all(conn, |row| row.get("id").map(EntryId)).await
}

/// As one string: the driver takes several times longer to return 100,000 rows.
pub async fn summary_text(conn: &mut Conn, member: MemberId) -> DbResult<String> {
    let query = sql("SELECT COALESCE(string_agg(
                       CAST(id AS TEXT) || ' ' || printing_id || ' ' || language || ' ' || finish || ' ' || kind || ' '
                         || CAST(quantity AS TEXT)
                         || CASE WHEN written IS NULL THEN '' ELSE ' ' || oracle_id || ' ' || replace(set_code, ',', '') END,
                       ','), '') AS summaries
                     FROM current_entries WHERE member_id = $1");
    query.int(member).one(conn, |row| row.get("summaries")).await
}

pub fn read_summaries(text: &str, catalogue: &Catalogue) -> Vec<EntrySummary> {
    let mut cheapest = HashMap::new();
    let read = |line: &str| {
        let mut words = line.splitn(8, ' ');
        let [id, printing, language, finish, kind, quantity, card, set] =
            std::array::from_fn(|_| words.next().unwrap_or_default());
        let listed = catalogue.printing_by_id(printing.parse().ok()?);
        let unlisted = card.parse().ok().filter(|_| listed.is_none()).and_then(|id| catalogue.card_by_oracle_id(id));
        let stand_in = unlisted.map(|card| *cheapest.entry(card).or_insert_with(|| catalogue.cheapest_printing(card)));
        Some(EntrySummary {
            id: id.parse().ok()?,
            printing: listed.or(stand_in),
            unlisted_set: stand_in.map(|_| set.to_lowercase().into()),
            language: Language::ALL.into_iter().find(|each| each.code() == language)?,
            finish: Finish::ALL.into_iter().find(|each| each.code() == finish)?,
            kind: Kind::ALL.into_iter().find(|each| each.code() == kind)?,
            quantity: quantity.parse().ok()?,
        })
    };
    text.split(',').filter_map(read).collect()
}

/// The entries that pass a name filter: whole names, then beginnings, then the rest.
pub async fn named(conn: &mut Conn, member: MemberId, filter: &NameFilter, most: u32) -> DbResult<Vec<EntryId>> {
    let query = sql("SELECT id FROM current_entries
                     WHERE member_id = $1 AND (search_names LIKE $2 OR oracle_id IN ($3, $4, $5, $6, $7, $8, $9, $10))
                     ORDER BY search_names LIKE $11 DESC, search_names LIKE $12 DESC, length(search_names), quantity DESC, id LIMIT $13");
    let query = filter.cards.iter().fold(query.int(member).text(&filter.anywhere), Query::text);
    query.text(&filter.whole).text(&filter.beginning).int(most).all(conn, |row| row.get("id").map(EntryId)).await
}

/// In the order of `ids`.
pub async fn find(conn: &mut Conn, member: MemberId, ids: &[EntryId]) -> DbResult<Vec<Entry>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let query = sql("SELECT * FROM current_entries").then(OWN_AMONG).int(member);
    let mut entries = query.list(ids.iter().copied(), Query::int).all(conn, read_entry).await?;
    entries.sort_by_cached_key(|entry| ids.iter().position(|&id| id == entry.id));
    Ok(entries)
}
