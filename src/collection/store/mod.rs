//! Readers use the views `current_entries` and `current_strays`. Only `rows` sees removed rows and a pending change.

pub mod changes;
pub mod entries;
pub mod imports;
pub mod leftovers;
pub mod loans;
pub mod rows;
pub mod stock;
pub mod unmatched;

use super::rules::{ChangeId, Sharing};
use crate::{
    base::MemberId,
    friends::rules::{Circle, Friend},
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Row, sql},
    },
};

/// A list of ids follows. The sum keeps SQLite from walking the whole of the member's index.
const OWN_AMONG: &str = " WHERE member_id + 0 = $1 AND id IN ";

pub const BELONGINGS: &[Belonging] = &[
    // First, which stops an import under way.
    Belonging::own("collections", "lending_audience, wishlist_audience"),
    Belonging::own(
        "collection_entries",
        "quantity, name, set_code, collector_number, printing_id, condition, language, finish, kind,
         binder, paid_cents, paid_currency, note",
    )
    .read_from("current_entries")
    .in_batches_of(1000),
    Belonging::own("collection_strays", "line").read_from("current_strays").in_batches_of(1000),
    Belonging::own("collection_undo", "").in_batches_of(5),
    Belonging::own("collection_changes", ""),
    Belonging::own("collection_imports", "imported_at"),
    Belonging::shared("loans", "lender_id, borrower_id, name, quantity, status, changed_at, due_on")
        .found_by("lender_id = $1 OR borrower_id = $1"),
];

/// A member who has never written has the default.
#[derive(Clone, Copy, Default)]
pub struct CollectionRecord {
    pub version: i64,
    /// Goes up with `version`, and at each change to the member's built decks.
    pub stock_version: i64,
    pub sharing: Sharing,
    /// With its unmatched lines.
    pub entry_count: i64,
    pub pending: Option<ChangeId>,
}

fn read_record(row: &Row) -> DbResult<CollectionRecord> {
    Ok(CollectionRecord {
        version: row.get("version")?,
        stock_version: row.get::<i64>("version")? + row.get::<i64>("built_version")?,
        sharing: Sharing { lending: row.word("lending_audience")?, wishlist: row.word("wishlist_audience")? },
        entry_count: row.get("entry_count")?,
        pending: row.get::<Option<i64>>("pending_change")?.map(ChangeId),
    })
}

pub async fn record(conn: &mut Conn, member: MemberId) -> DbResult<CollectionRecord> {
    let query = sql("SELECT * FROM collections WHERE member_id = $1");
    Ok(query.int(member).first(conn, read_record).await?.unwrap_or_default())
}

/// Makes the collection's other writers wait for this transaction. Nothing for a member who has left.
pub async fn lock(conn: &mut Conn, member: MemberId) -> DbResult<Option<CollectionRecord>> {
    let query = sql("INSERT INTO collections (member_id, version, matched_with, entry_count)
                     SELECT id, 0, 0, 0 FROM members WHERE id = $1 AND name_key IS NOT NULL
                     ON CONFLICT (member_id) DO UPDATE SET version = collections.version RETURNING *");
    query.int(member).first(conn, read_record).await
}

pub async fn members(conn: &mut Conn) -> DbResult<Vec<MemberId>> {
    sql("SELECT member_id FROM collections").all(conn, |row| row.get("member_id").map(MemberId)).await
}

pub async fn set_pending(conn: &mut Conn, member: MemberId, change: Option<ChangeId>) -> DbResult<()> {
    let query = sql("UPDATE collections SET pending_change = $2 WHERE member_id = $1");
    query.int(member).maybe_int(change).run(conn).await.map(drop)
}

/// Shows the pending change to everyone.
pub async fn publish(conn: &mut Conn, member: MemberId, entry_count: i64) -> DbResult<()> {
    let query = sql(
        "UPDATE collections SET version = version + 1, pending_change = NULL, entry_count = $2 WHERE member_id = $1",
    );
    query.int(member).int(entry_count).run(conn).await.map(drop)
}

pub async fn set_sharing(conn: &mut Conn, member: MemberId, sharing: Sharing) -> DbResult<()> {
    let query = sql("UPDATE collections SET lending_audience = $2, wishlist_audience = $3 WHERE member_id = $1");
    query.int(member).word(sharing.lending).word(sharing.wishlist).run(conn).await.map(drop)
}

/// For the transaction that changes a built deck. A loan that is being granted comes wholly before it, or after.
pub async fn note_built_change(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    let query = sql("UPDATE collections SET built_version = built_version + 1 WHERE member_id = $1");
    query.int(member).run(conn).await.map(drop)
}

/// The collections that are open to someone, by their members' names. A suspended member could not answer a request.
pub async fn open(conn: &mut Conn) -> DbResult<Vec<(Friend, CollectionRecord)>> {
    let query = sql("SELECT c.*, m.name FROM collections c JOIN members m ON m.id = c.member_id
                     WHERE (lending_audience <> $1 OR wishlist_audience <> $1) AND NOT is_suspended AND name_key IS NOT NULL
                     ORDER BY name_key");
    let read = |row: &Row| {
        Ok((Friend { user_id: MemberId(row.get("member_id")?), name: row.get("name")? }, read_record(row)?))
    };
    query.word(Circle::Private).all(conn, read).await
}

/// The members whose collection this catalogue has not been tried on.
pub async fn to_rematch(conn: &mut Conn, catalogue: i64) -> DbResult<Vec<MemberId>> {
    let query = sql("SELECT member_id FROM collections WHERE matched_with < $1 AND pending_change IS NULL");
    query.int(catalogue).all(conn, |row| row.get("member_id").map(MemberId)).await
}

/// Unless the collection has moved on from `version`.
pub async fn set_matched_with(conn: &mut Conn, member: MemberId, catalogue: i64, version: i64) -> DbResult<()> {
    let query = sql("UPDATE collections SET matched_with = $2 WHERE member_id = $1 AND version = $3");
    query.int(member).int(catalogue).int(version).run(conn).await.map(drop)
}

pub async fn lower_matched_with(conn: &mut Conn, member: MemberId, catalogue: i64) -> DbResult<()> {
    let query = sql("UPDATE collections SET matched_with = $2 WHERE member_id = $1 AND matched_with > $2");
    query.int(member).int(catalogue).run(conn).await.map(drop)
}
