//! The entries that a member has.

use super::{OWN_AMONG, rows::VALUES_PER_STATEMENT};
use crate::{
    base::MemberId,
    cards::rules::catalogue::Catalogue,
    collection::rules::{Copies, Entry, EntryId, EntrySummary, Inventory, SharedDetails},
    entries::{
        rules::{Annotations, Finish, Kind, Language, NameFilter},
        service::read_card,
    },
    platform::db::{Conn, DbResult, Query, Row, sql},
};
use foldhash::HashMap;
use futures_util::{Stream, StreamExt};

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

/// As one string: the driver takes several times longer to return 100,000 rows. No stored text has a tab or a line break.
pub async fn inventory_text(conn: &mut Conn, member: MemberId) -> DbResult<String> {
    let query = sql("SELECT COALESCE(string_agg(
          CAST(id AS TEXT) || '\t' || printing_id || '\t' || CAST(quantity AS TEXT) || '\t' || COALESCE(CAST(paid_cents AS TEXT), '')
            || '\t' || CASE WHEN written IS NULL THEN '' ELSE oracle_id END
            || '\t' || CASE WHEN written IS NULL THEN '' ELSE set_code END
            || '\t' || language || '\t' || finish || '\t' || kind || '\t' || paid_currency || '\t' || binder,
          '\n'), '') AS inventory
        FROM current_entries WHERE member_id = $1");
    query.int(member).one(conn, |row| row.get("inventory")).await
}

pub fn read_inventory(text: &str, catalogue: &Catalogue) -> Inventory {
    let mut cheapest = HashMap::default();
    let mut places = HashMap::<(&str, Option<&str>), u32>::default();
    let mut details = Vec::<SharedDetails>::new();
    let mut entries = Vec::new();
    for line in text.split('\n') {
        let mut words = line.splitn(7, '\t');
        let [id, printing, quantity, paid, card, set, shared] =
            std::array::from_fn(|_| words.next().unwrap_or_default());
        let (Ok(id), Ok(quantity)) = (id.parse(), quantity.parse()) else { continue };
        let listed = printing.parse().ok().and_then(|id| catalogue.printing_by_id(id));
        let unlisted = card.parse().ok().filter(|_| listed.is_none()).and_then(|id| catalogue.card_by_oracle_id(id));
        let stand_in = unlisted.map(|card| *cheapest.entry(card).or_insert_with(|| catalogue.cheapest_printing(card)));
        let unlisted_set = stand_in.map(|_| set);
        let place = *places.entry((shared, unlisted_set)).or_insert_with(|| {
            details.push(read_shared_details(shared, unlisted_set));
            details.len() as u32 - 1
        });
        let printing = listed.or(stand_in);
        let price = printing.and_then(|printing| details[place as usize].price(catalogue, printing));
        entries.push(EntrySummary { id, printing, details: place, quantity, price, paid_cents: paid.parse().ok() });
    }
    Inventory::new(entries, details, catalogue)
}

fn read_shared_details(text: &str, unlisted_set: Option<&str>) -> SharedDetails {
    let mut words = text.splitn(5, '\t');
    let [language, finish, kind, paid_currency, binder] = std::array::from_fn(|_| words.next().unwrap_or_default());
    SharedDetails {
        language: Language::ALL.into_iter().find(|each| each.code() == language).unwrap_or(Language::En),
        finish: Finish::ALL.into_iter().find(|each| each.code() == finish).unwrap_or_default(),
        kind: Kind::ALL.into_iter().find(|each| each.code() == kind).unwrap_or_default(),
        binder: binder.to_owned(),
        paid_currency: paid_currency.to_owned(),
        unlisted_set: unlisted_set.map(str::to_lowercase),
    }
}

pub async fn search_names(conn: &mut Conn, member: MemberId, ids: &[EntryId]) -> DbResult<HashMap<EntryId, String>> {
    let mut names = HashMap::default();
    for some in ids.chunks(VALUES_PER_STATEMENT) {
        let query = sql("SELECT id, search_names FROM collection_entries").then(OWN_AMONG).int(member);
        let read = |row: &Row| Ok((EntryId(row.get("id")?), row.get::<String>("search_names")?));
        names.extend(query.list(some.iter().copied(), Query::int).all(conn, read).await?);
    }
    Ok(names)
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
