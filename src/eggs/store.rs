use super::rules::StoredFind;
use crate::{
    base::{MemberId, Timestamp},
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, sql},
        visitor::{GuestId, Visitor},
    },
};

pub const BELONGINGS: &[Belonging] = &[Belonging::own("egg_finds", "slug, found_at")];

/// Gives whether the find is new.
pub async fn add(conn: &mut Conn, visitor: &Visitor, slug: &str, now: Timestamp) -> DbResult<bool> {
    sql("INSERT INTO egg_finds (slug, member_id, guest_id, found_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
        .text(slug)
        .maybe_int(visitor.member_id())
        .maybe_text(visitor.guest_id())
        .int(now)
        .run(conn)
        .await
        .map(|added| added > 0)
}

pub async fn finds(conn: &mut Conn, visitor: &Visitor) -> DbResult<Vec<StoredFind>> {
    sql("SELECT slug, found_at FROM egg_finds WHERE member_id = $1 OR guest_id = $2")
        .maybe_int(visitor.member_id())
        .maybe_text(visitor.guest_id())
        .all(conn, |row| Ok(StoredFind { slug: row.get("slug")?, at: Timestamp(row.get("found_at")?) }))
        .await
}

pub async fn finders(conn: &mut Conn) -> DbResult<Vec<(String, u32)>> {
    sql("SELECT slug, COUNT(*) AS finders FROM egg_finds WHERE member_id IS NOT NULL GROUP BY slug")
        .all(conn, |row| Ok((row.get("slug")?, row.small("finders")?)))
        .await
}

pub async fn count_of_guest(conn: &mut Conn, guest: &GuestId) -> DbResult<u32> {
    sql("SELECT COUNT(*) AS finds FROM egg_finds WHERE guest_id = $1")
        .text(guest.as_str())
        .one(conn, |row| row.small("finds"))
        .await
}

/// Moves a guest's finds into an account. An egg that both have keeps the member's date.
pub async fn adopt(conn: &mut Conn, guest: &GuestId, member: MemberId) -> DbResult<()> {
    sql("INSERT INTO egg_finds (slug, member_id, found_at)
         SELECT slug, $1, found_at FROM egg_finds WHERE guest_id = $2 ON CONFLICT DO NOTHING")
    .int(member)
    .text(guest.as_str())
    .run(conn)
    .await?;
    sql("DELETE FROM egg_finds WHERE guest_id = $1").text(guest.as_str()).run(conn).await.map(drop)
}

pub async fn sweep_guests(conn: &mut Conn, before: Timestamp) -> DbResult<()> {
    sql("DELETE FROM egg_finds WHERE guest_id IS NOT NULL AND found_at < $1").int(before).run(conn).await.map(drop)
}
