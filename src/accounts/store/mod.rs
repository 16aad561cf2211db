pub mod club;
pub mod invitations;

use super::{
    rules::{Account, Failures, Name},
    text,
};
use crate::{
    base::{Member, MemberId, Timestamp},
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Row, sql},
    },
};

pub const BELONGINGS: &[Belonging] = &[
    Belonging::own("sessions", "remembered, expires_at"),
    Belonging::own("passes", ""),
    Belonging::own("invitations", "label, expires_at, uses, used"),
    Belonging::own("sign_in_failures", "").found_by("name_key = (SELECT name_key FROM members WHERE id = $1)"),
    Belonging::shared("members", "id, name, created_at").found_by("id = $1"),
];

/// Reads a name, or "former member" for a row that has outlived its member.
pub fn read_name(row: &Row, column: &str) -> DbResult<String> {
    row.get::<&str>(column).map(|name| if name.is_empty() { text::former_member() } else { name }.to_owned())
}

/// Gives nothing when the name is taken.
pub async fn insert_member(
    conn: &mut Conn,
    name: &Name,
    password_hash: &str,
    now: Timestamp,
) -> DbResult<Option<MemberId>> {
    sql("INSERT INTO members (name, name_key, password_hash, created_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (name_key) DO NOTHING RETURNING id")
    .text(name.as_str())
    .text(name.key())
    .text(password_hash)
    .int(now)
    .first(conn, |row| row.get("id").map(MemberId))
    .await
}

pub async fn find_member(conn: &mut Conn, id: MemberId) -> DbResult<Member> {
    let is_owner = club::read(conn).await?.owner == Some(id);
    let read = |row: &Row| {
        Ok(Member { id, name: row.get("name")?, is_owner, is_organiser: is_owner || row.get("is_organiser")? })
    };
    sql("SELECT name, is_organiser FROM members WHERE id = $1").int(id).one(conn, read).await
}

pub async fn member_exists(conn: &mut Conn, id: MemberId) -> DbResult<bool> {
    sql("SELECT 1 FROM members WHERE id = $1 AND name_key IS NOT NULL").int(id).exists(conn).await
}

/// Newest first. They are searched in Rust, as the two databases do not fold accents alike.
pub async fn members(conn: &mut Conn) -> DbResult<Vec<Account>> {
    let read = |row: &Row| {
        Ok(Account {
            member_id: MemberId(row.get("id")?),
            name: row.get("name")?,
            is_suspended: row.get("is_suspended")?,
            is_organiser: row.get("is_organiser")?,
        })
    };
    let query =
        sql("SELECT id, name, is_suspended, is_organiser FROM members WHERE name_key IS NOT NULL ORDER BY id DESC");
    query.all(conn, read).await
}

/// Newest first, without those who are suspended.
pub async fn joined_since(conn: &mut Conn, since: Timestamp) -> DbResult<Vec<(MemberId, String, Timestamp)>> {
    let query = sql("SELECT id, name, created_at FROM members
                     WHERE created_at > $1 AND name_key IS NOT NULL AND NOT is_suspended ORDER BY created_at DESC, id DESC");
    query
        .int(since)
        .all(conn, |row| Ok((MemberId(row.get("id")?), row.get("name")?, Timestamp(row.get("created_at")?))))
        .await
}

pub async fn is_suspended(conn: &mut Conn, id: MemberId) -> DbResult<bool> {
    sql("SELECT is_suspended FROM members WHERE id = $1").int(id).one(conn, |row| row.get("is_suspended")).await
}

pub async fn set_suspended(conn: &mut Conn, id: MemberId, is_suspended: bool) -> DbResult<()> {
    sql("UPDATE members SET is_suspended = $2 WHERE id = $1").int(id).flag(is_suspended).run(conn).await.map(drop)
}

pub async fn set_organiser(conn: &mut Conn, id: MemberId, is_organiser: bool) -> DbResult<()> {
    sql("UPDATE members SET is_organiser = $2 WHERE id = $1").int(id).flag(is_organiser).run(conn).await.map(drop)
}

/// Lifts the name's lock-out too.
pub async fn set_password(conn: &mut Conn, id: MemberId, hash: &str) -> DbResult<()> {
    sql("UPDATE members SET password_hash = $2 WHERE id = $1").int(id).text(hash).run(conn).await?;
    sql("DELETE FROM sign_in_failures WHERE name_key = (SELECT name_key FROM members WHERE id = $1)")
        .int(id)
        .run(conn)
        .await
        .map(drop)
}

/// Frees the name for someone else.
pub async fn erase_name(conn: &mut Conn, id: MemberId) -> DbResult<()> {
    sql("UPDATE members SET name = '', name_key = NULL, password_hash = '' WHERE id = $1")
        .int(id)
        .run(conn)
        .await
        .map(drop)
}

pub async fn former_members(conn: &mut Conn) -> DbResult<Vec<MemberId>> {
    sql("SELECT id FROM members WHERE name_key IS NULL").all(conn, |row| row.get("id").map(MemberId)).await
}

pub async fn id_of(conn: &mut Conn, name: &Name) -> DbResult<Option<MemberId>> {
    sql("SELECT id FROM members WHERE name_key = $1")
        .text(name.key())
        .first(conn, |row| row.get("id").map(MemberId))
        .await
}

pub async fn credentials(conn: &mut Conn, name: &Name) -> DbResult<Option<(MemberId, String)>> {
    sql("SELECT id, password_hash FROM members WHERE name_key = $1")
        .text(name.key())
        .first(conn, |row| Ok((MemberId(row.get("id")?), row.get("password_hash")?)))
        .await
}

/// Makes this member's other transactions wait for ours. SQLite has no `FOR UPDATE`.
pub async fn lock_member(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    sql("UPDATE members SET created_at = created_at WHERE id = $1").int(member).run(conn).await.map(drop)
}

pub async fn failures(conn: &mut Conn, name: &Name, address: &str, since: Timestamp) -> DbResult<Failures> {
    sql("SELECT COUNT(*) FILTER (WHERE name_key = $1 AND address = $2) AS of_both,
                COUNT(*) FILTER (WHERE name_key = $1) AS of_name,
                COUNT(*) FILTER (WHERE address = $2) AS of_address
         FROM sign_in_failures WHERE (name_key = $1 OR address = $2) AND failed_at > $3")
    .text(name.key())
    .text(address)
    .int(since)
    .one(conn, |row| {
        Ok(Failures {
            of_name_from_address: row.small("of_both")?,
            of_name: row.small("of_name")?,
            from_address: row.small("of_address")?,
        })
    })
    .await
}

pub async fn add_failure(conn: &mut Conn, name: &Name, address: &str, now: Timestamp) -> DbResult<()> {
    let query = sql("INSERT INTO sign_in_failures (name_key, address, failed_at) VALUES ($1, $2, $3)");
    query.text(name.key()).text(address).int(now).run(conn).await.map(drop)
}

pub async fn clear_failures(conn: &mut Conn, name: &Name, address: &str) -> DbResult<()> {
    let query = sql("DELETE FROM sign_in_failures WHERE name_key = $1 AND address = $2");
    query.text(name.key()).text(address).run(conn).await.map(drop)
}

pub async fn sweep_failures(conn: &mut Conn, before: Timestamp) -> DbResult<()> {
    sql("DELETE FROM sign_in_failures WHERE failed_at <= $1").int(before).run(conn).await.map(drop)
}

pub async fn count_members(conn: &mut Conn) -> DbResult<u32> {
    sql("SELECT COUNT(*) AS members FROM members WHERE name_key IS NOT NULL")
        .one(conn, |row| row.small("members"))
        .await
}
