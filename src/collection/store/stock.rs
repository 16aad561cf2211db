//! How many copies of each card a member has, and where. Built decks are read through the view `built_cards`.

use crate::{
    base::MemberId,
    collection::rules::{DeckUse, Place, Stock},
    entries::rules::Kind,
    platform::db::{Conn, DbResult, Query, Row, sql},
};
use std::collections::HashMap;
use uuid::Uuid;

const CARDS_PER_STATEMENT: usize = 100;

/// Reads the rows of these cards, or of all. `$1` is the member, and `start` ends in a condition.
async fn of_cards<T>(
    conn: &mut Conn,
    [start, end]: [&'static str; 2],
    member: MemberId,
    cards: Option<&[Uuid]>,
    read: fn(&Row) -> DbResult<T>,
) -> DbResult<Vec<T>> {
    let among = |cards: &[Uuid]| sql(start).int(member).then(" AND oracle_id IN ").list(cards, Query::word);
    let queries = cards
        .map_or_else(|| vec![sql(start).int(member)], |cards| cards.chunks(CARDS_PER_STATEMENT).map(among).collect());
    let mut rows = Vec::new();
    for query in queries {
        rows.extend(query.then(end).all(conn, read).await?);
    }
    Ok(rows)
}

pub(super) fn read_copies(row: &Row) -> DbResult<u32> {
    Ok(row.get::<i64>("copies")?.try_into().unwrap_or(u32::MAX))
}

/// Of these cards, or of all that the member has.
pub async fn counts(conn: &mut Conn, member: MemberId, cards: Option<&[Uuid]>) -> DbResult<HashMap<Uuid, Stock>> {
    let query = [
        "SELECT oracle_id, kind, CAST(SUM(quantity) AS BIGINT) AS copies FROM current_entries WHERE member_id = $1",
        " GROUP BY oracle_id, kind",
    ];
    let read = |row: &Row| Ok((row.word("oracle_id")?, row.word("kind")?, read_copies(row)?));
    let mut counts = HashMap::<Uuid, Stock>::new();
    for (card, kind, copies) in of_cards(conn, query, member, cards, read).await? {
        match kind {
            Kind::Paper => counts.entry(card).or_default().paper = copies,
            Kind::Kept => counts.entry(card).or_default().kept = copies,
            Kind::Wishlist => counts.entry(card).or_default().wished = copies,
            Kind::Proxy | Kind::Digital => {}
        }
    }
    let built = sql("SELECT oracle_id, CAST(SUM(quantity) AS BIGINT) AS copies FROM built_cards
                     WHERE member_id = $1 GROUP BY oracle_id");
    for (card, copies) in built.int(member).all(conn, |row| Ok((row.word("oracle_id")?, read_copies(row)?))).await? {
        counts.entry(card).and_modify(|stock| stock.in_decks = copies);
    }
    Ok(counts)
}

/// The built decks that take each card.
pub async fn in_decks(conn: &mut Conn, member: MemberId) -> DbResult<HashMap<Uuid, Vec<DeckUse>>> {
    let query = sql("SELECT oracle_id, deck_id, deck_name, CAST(SUM(quantity) AS BIGINT) AS copies FROM built_cards
                     WHERE member_id = $1 GROUP BY deck_id, deck_name, oracle_id ORDER BY deck_id");
    let read = |row: &Row| {
        let deck = DeckUse { deck_id: row.get("deck_id")?, name: row.get("deck_name")?, quantity: read_copies(row)? };
        Ok((row.word("oracle_id")?, deck))
    };
    let mut decks = HashMap::<Uuid, Vec<DeckUse>>::new();
    query
        .int(member)
        .all(conn, read)
        .await?
        .into_iter()
        .for_each(|(card, deck)| decks.entry(card).or_default().push(deck));
    Ok(decks)
}

pub async fn places(conn: &mut Conn, member: MemberId, cards: &[Uuid]) -> DbResult<Vec<Place>> {
    let query = [
        "SELECT oracle_id, printing_id, binder, set_code, collector_number, language, finish, kind, CAST(SUM(quantity) AS BIGINT) AS copies
         FROM current_entries WHERE member_id = $1",
        " GROUP BY oracle_id, binder, printing_id, set_code, collector_number, language, finish, kind
          ORDER BY oracle_id, binder, printing_id, set_code, collector_number, language, finish, kind",
    ];
    let read = |row: &Row| {
        Ok(Place {
            oracle_id: row.word("oracle_id")?,
            printing_id: row.word("printing_id")?,
            binder: row.get("binder")?,
            set: row.get("set_code")?,
            number: row.get("collector_number")?,
            language: row.word("language")?,
            finish: row.word("finish")?,
            kind: row.word("kind")?,
            quantity: read_copies(row)?,
        })
    };
    of_cards(conn, query, member, Some(cards), read).await
}
