use super::rules::{Failures, Name};
use crate::{
    base::{Member, MemberId, Timestamp},
    platform::db::{Conn, DbResult, sql},
};

/// Gives nothing when the name is taken.
pub async fn insert(conn: &mut Conn, name: &Name, password_hash: &str, now: Timestamp) -> DbResult<Option<MemberId>> {
    sql("INSERT INTO members (name, name_key, password_hash, created_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT (name_key) DO NOTHING RETURNING id")
    .text(name.as_str())
    .text(name.key())
    .text(password_hash)
    .int(now)
    .first(conn, |row| row.get("id").map(MemberId))
    .await
}

pub async fn find(conn: &mut Conn, id: MemberId) -> DbResult<Member> {
    sql("SELECT name FROM members WHERE id = $1")
        .int(id)
        .one(conn, |row| Ok(Member { id, name: row.get("name")? }))
        .await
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
pub async fn lock(conn: &mut Conn, member: MemberId) -> DbResult<()> {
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

pub async fn count(conn: &mut Conn) -> DbResult<u32> {
    sql("SELECT COUNT(*) AS members FROM members").one(conn, |row| row.small("members")).await
}
