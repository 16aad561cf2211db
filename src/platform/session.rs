use super::{
    db::{Conn, Db, DbResult, sql},
    token_hash,
};
use crate::base::{DAY_SECONDS, Member, MemberId, Timestamp};

/// How long a session may go unused. Two days outlast the longest battle.
fn idle_limit(is_remembered: bool) -> u32 {
    if is_remembered { 90 * DAY_SECONDS } else { 2 * DAY_SECONDS }
}

/// Gives the token for the cookie.
pub async fn open(conn: &mut Conn, member: MemberId, is_remembered: bool, now: Timestamp) -> DbResult<String> {
    let token = super::random_token();
    sql("INSERT INTO sessions (token_hash, member_id, remembered, expires_at) VALUES ($1, $2, $3, $4)")
        .text(token_hash(&token))
        .int(member)
        .flag(is_remembered)
        .int(now.plus_seconds(idle_limit(is_remembered)))
        .run(conn)
        .await?;
    Ok(token)
}

pub async fn member_of(db: &Db, token: &str, now: Timestamp) -> DbResult<Option<Member>> {
    let found = sql("SELECT m.id, m.name, COALESCE(c.owner_id = m.id, FALSE) AS is_owner, m.is_organiser,
                            s.remembered, s.expires_at
         FROM sessions s JOIN members m ON m.id = s.member_id CROSS JOIN club c
         WHERE s.token_hash = $1 AND s.expires_at > $2")
    .text(token_hash(token))
    .int(now)
    .first(&mut db.read().await?, |row| {
        let is_owner = row.get("is_owner")?;
        let is_organiser = is_owner || row.get("is_organiser")?;
        let member = Member { id: MemberId(row.get("id")?), name: row.get("name")?, is_owner, is_organiser };
        Ok((member, row.get("remembered")?, Timestamp(row.get("expires_at")?)))
    })
    .await?;
    let Some((member, is_remembered, expires_at)) = found else { return Ok(None) };
    // Extended twice a day at most, so that reading pages seldom writes.
    let extended = now.plus_seconds(idle_limit(is_remembered));
    if extended.seconds_since(expires_at) > DAY_SECONDS / 2 {
        // In the background, so that a database that cannot be written to can still be read from.
        let db = db.clone();
        let stored = token_hash(token);
        tokio::spawn(async move {
            if let Err(error) = extend(&db, stored, extended).await {
                tracing::warn!(%error, "a session could not be extended");
            }
        });
    }
    Ok(Some(member))
}

/// False once they are deleted or suspended.
pub async fn is_active(conn: &mut Conn, member: MemberId) -> DbResult<bool> {
    let query = sql("SELECT 1 FROM members WHERE id = $1 AND name_key IS NOT NULL AND NOT is_suspended");
    query.int(member).exists(conn).await
}

async fn extend(db: &Db, token_hash: String, until: Timestamp) -> DbResult<()> {
    let mut conn = db.write().await?;
    sql("UPDATE sessions SET expires_at = $1 WHERE token_hash = $2").int(until).text(token_hash).run(&mut conn).await?;
    conn.commit().await
}

pub async fn close(conn: &mut Conn, token: &str) -> DbResult<()> {
    sql("DELETE FROM sessions WHERE token_hash = $1").text(token_hash(token)).run(conn).await.map(drop)
}

/// Ends all of a member's sessions, but for the one with this token.
pub async fn close_all(conn: &mut Conn, member: MemberId, kept_token: Option<&str>) -> DbResult<()> {
    let query = sql("DELETE FROM sessions WHERE member_id = $1 AND token_hash <> $2");
    query.int(member).text(kept_token.map(token_hash).unwrap_or_default()).run(conn).await.map(drop)
}

pub async fn sweep(conn: &mut Conn, now: Timestamp) -> DbResult<()> {
    sql("DELETE FROM sessions WHERE expires_at <= $1").int(now).run(conn).await.map(drop)
}
