use super::rules::{EntryCard, WriteKey};
use crate::{
    base::{DAY_SECONDS, MemberId, Timestamp},
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Query, Row, sql},
    },
};

pub const BELONGINGS: &[Belonging] = &[Belonging::own("write_keys", "")];

const KEYS_KEPT_SECONDS: u32 = DAY_SECONDS;

/// The columns that [`card_values`] binds, in any table of entries.
pub const CARD_COLUMNS: &str =
    "oracle_id, printing_id, name, french_name, set_code, collector_number, search_names, written";

pub fn card_values(query: Query, card: &EntryCard) -> Query {
    let query = query.text(card.oracle_id).text(card.printing_id);
    let query = query.text(&card.name).text(card.french_name.as_deref().unwrap_or_default());
    query.text(&card.set).text(&card.number).text(card.search_names()).maybe_json(card.written.as_ref())
}

pub fn read_card(row: &Row) -> DbResult<EntryCard> {
    Ok(EntryCard {
        oracle_id: row.word("oracle_id")?,
        printing_id: row.word("printing_id")?,
        name: row.get("name")?,
        french_name: Some(row.get::<String>("french_name")?).filter(|name| !name.is_empty()),
        set: row.get("set_code")?,
        number: row.get("collector_number")?,
        written: row.maybe_json("written")?,
        ..EntryCard::default()
    })
}

/// Gives whether the write is new, rather than a retry. A rollback gives the key back.
pub async fn claim_write_key(conn: &mut Conn, member: MemberId, key: &WriteKey, now: Timestamp) -> DbResult<bool> {
    let claim = sql(
        "INSERT INTO write_keys (member_id, write_key, written_at) VALUES ($1, $2, $3)
                     ON CONFLICT (member_id, write_key) DO UPDATE SET written_at = $3 WHERE write_keys.written_at < $4",
    );
    Ok(claim.int(member).text(key.as_str()).int(now).int(now.minus_seconds(KEYS_KEPT_SECONDS)).run(conn).await? > 0)
}

pub async fn delete_old_write_keys(conn: &mut Conn, now: Timestamp) -> DbResult<()> {
    sql("DELETE FROM write_keys WHERE written_at < $1")
        .int(now.minus_seconds(KEYS_KEPT_SECONDS))
        .run(conn)
        .await
        .map(drop)
}
