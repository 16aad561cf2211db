use super::rules::{EntryCard, WriteKey};
use crate::{
    base::{MemberId, Timestamp},
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Row, sql},
    },
};

pub const BELONGINGS: &[Belonging] = &[Belonging::own("write_keys", "")];

const KEYS_KEPT_SECONDS: u32 = 24 * 3600;

/// `oracle_id, printing_id, name, french_name, set_code, collector_number, search_names`, in any table of entries.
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

/// Gives whether the write is new, rather than a retry. A rollback gives the key back.
pub async fn claim_write_key(conn: &mut Conn, member: MemberId, key: &WriteKey, now: Timestamp) -> DbResult<bool> {
    let old = sql("DELETE FROM write_keys WHERE member_id = $1 AND written_at < $2");
    old.int(member).int(now.minus_seconds(KEYS_KEPT_SECONDS)).run(conn).await?;
    let new =
        sql("INSERT INTO write_keys (member_id, write_key, written_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    Ok(new.int(member).text(key.as_str()).int(now).run(conn).await? > 0)
}
