use super::rules::{ClubLink, Link, LinkDraft, LinkId, MemberLink};
use crate::{
    base::{Lang, MemberId, Timestamp},
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, Query, Row, sql},
    },
};

pub const BELONGINGS: &[Belonging] = &[
    Belonging::own("link_favourites", "link_id"),
    Belonging::own("links", "id, title, url, description, created_at, clicks").found_by("owner_id = $1"),
];

/// Whose favourites and whose language.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub member: Option<MemberId>,
    pub lang: Lang,
}

fn links_where(viewer: Viewer, condition: &'static str) -> Query {
    let query = sql("SELECT l.id, l.code, l.url, l.created_at, l.clicks,
                    COALESCE(CASE WHEN $2 THEN l.french_title END, l.title) AS title,
                    COALESCE(CASE WHEN $2 THEN l.french_description END, l.description) AS description,
                    COALESCE(l.owner_id = $1, FALSE) AS is_yours, f.link_id IS NOT NULL AS is_favourite
             FROM links l LEFT JOIN link_favourites f ON f.link_id = l.id AND f.member_id = $1
             WHERE ");
    query
        .then(condition)
        .then(" ORDER BY l.created_at DESC, l.id")
        .maybe_int(viewer.member)
        .flag(viewer.lang == Lang::Fr)
}

/// Newest first.
pub async fn all(conn: &mut Conn, viewer: Viewer, only_favourites: bool) -> DbResult<Vec<Link>> {
    links_where(viewer, "NOT $3 OR f.link_id IS NOT NULL").flag(only_favourites).all(conn, read_link).await
}

pub async fn find(conn: &mut Conn, viewer: Viewer, id: LinkId) -> DbResult<Option<Link>> {
    links_where(viewer, "l.id = $3").int(id).first(conn, read_link).await
}

pub async fn with_code(conn: &mut Conn, viewer: Viewer, code: &str) -> DbResult<Option<Link>> {
    links_where(viewer, "l.code = $3").text(code).first(conn, read_link).await
}

pub async fn with_url(conn: &mut Conn, viewer: Viewer, url: &str) -> DbResult<Option<Link>> {
    links_where(viewer, "l.url = $3").text(url).first(conn, read_link).await
}

/// Newest first.
pub async fn of_members(conn: &mut Conn) -> DbResult<Vec<MemberLink>> {
    let read = |row: &Row| {
        Ok(MemberLink {
            id: LinkId(row.get("id")?),
            title: row.get("title")?,
            url: row.get("url")?,
            author: row.get("name")?,
        })
    };
    sql("SELECT l.id, l.title, l.url, m.name FROM links l JOIN members m ON m.id = l.owner_id ORDER BY l.id DESC")
        .all(conn, read)
        .await
}

pub async fn count_of(conn: &mut Conn, owner: MemberId) -> DbResult<i64> {
    sql("SELECT COUNT(*) AS links FROM links WHERE owner_id = $1").int(owner).one(conn, |row| row.get("links")).await
}

/// Gives nothing when the address is already listed.
pub async fn insert(
    conn: &mut Conn,
    owner: MemberId,
    code: &str,
    draft: &LinkDraft,
    now: Timestamp,
) -> DbResult<Option<LinkId>> {
    sql("INSERT INTO links (code, owner_id, title, url, description, created_at, clicks)
         VALUES ($1, $2, $3, $4, $5, $6, 0) ON CONFLICT (url) DO NOTHING RETURNING id")
    .text(code)
    .int(owner)
    .text(&draft.title)
    .text(&draft.url)
    .text(&draft.description)
    .int(now)
    .first(conn, |row| row.get("id").map(LinkId))
    .await
}

pub async fn update(conn: &mut Conn, id: LinkId, draft: &LinkDraft) -> DbResult<()> {
    let query = sql("UPDATE links SET title = $2, url = $3, description = $4 WHERE id = $1");
    query.int(id).text(&draft.title).text(&draft.url).text(&draft.description).run(conn).await.map(drop)
}

pub async fn delete(conn: &mut Conn, id: LinkId) -> DbResult<()> {
    sql("DELETE FROM links WHERE id = $1").int(id).run(conn).await.map(drop)
}

pub async fn set_favourite(conn: &mut Conn, member: MemberId, id: LinkId, on: bool) -> DbResult<()> {
    let query = sql(if on {
        "INSERT INTO link_favourites (member_id, link_id) SELECT $1, id FROM links WHERE id = $2 ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM link_favourites WHERE member_id = $1 AND link_id = $2"
    });
    query.int(member).int(id).run(conn).await.map(drop)
}

pub async fn count_click(conn: &mut Conn, id: LinkId) -> DbResult<()> {
    sql("UPDATE links SET clicks = clicks + 1 WHERE id = $1").int(id).run(conn).await.map(drop)
}

/// The club's own links, which have no owner, each with its address.
pub async fn of_club(conn: &mut Conn) -> DbResult<Vec<(LinkId, String)>> {
    let query = sql("SELECT id, url FROM links WHERE owner_id IS NULL");
    query.all(conn, |row| Ok((LinkId(row.get("id")?), row.get("url")?))).await
}

/// A member who listed the same address first keeps it.
pub async fn put_for_club(conn: &mut Conn, code: &str, link: &ClubLink, now: Timestamp) -> DbResult<()> {
    let query =
        sql("INSERT INTO links (code, url, title, description, french_title, french_description, created_at, clicks)
         VALUES ($1, $2, $3, $4, $5, $6, $7, 0)
         ON CONFLICT (url) DO UPDATE SET title = $3, description = $4, french_title = $5, french_description = $6
         WHERE links.owner_id IS NULL");
    let query = query.text(code).text(&link.english.url).text(&link.english.title).text(&link.english.description);
    query.text(&link.french.title).text(&link.french.description).int(now).run(conn).await.map(drop)
}

fn read_link(row: &Row) -> DbResult<Link> {
    Ok(Link {
        id: LinkId(row.get("id")?),
        code: row.get("code")?,
        title: row.get("title")?,
        url: row.get("url")?,
        description: row.get("description")?,
        created_at: Timestamp(row.get("created_at")?),
        clicks: row.small("clicks")?,
        is_yours: row.get("is_yours")?,
        is_favourite: row.get("is_favourite")?,
    })
}
