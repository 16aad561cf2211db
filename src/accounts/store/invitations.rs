use crate::{
    accounts::rules::{Invitation, InvitationId, InvitationTerms, Purpose},
    base::{MemberId, Timestamp},
    platform::{
        self,
        db::{Conn, DbResult, Row, sql},
        zone::Zone,
    },
};

const WORKS: &str = " WHERE token_hash = $1 AND expires_at > $2 AND used < uses";

pub async fn insert(
    conn: &mut Conn,
    maker: MemberId,
    terms: &InvitationTerms,
    expires_at: Timestamp,
) -> DbResult<InvitationId> {
    let token = platform::random_token();
    sql("INSERT INTO invitations (member_id, token_hash, token, label, expires_at, uses, used)
         VALUES ($1, $2, $3, $4, $5, $6, 0) RETURNING id")
    .int(maker)
    .text(platform::token_hash(&token))
    .text(token)
    .text(&terms.label)
    .int(expires_at)
    .int(terms.uses)
    .one(conn, |row| row.get("id").map(InvitationId))
    .await
}

/// Those that have not expired, of one member or of all. Newest first.
pub async fn list(conn: &mut Conn, maker: Option<MemberId>, zone: &Zone, now: Timestamp) -> DbResult<Vec<Invitation>> {
    let read = |row: &Row| {
        Ok(Invitation {
            invitation_id: InvitationId(row.get("id")?),
            path: row.get::<Option<&str>>("token")?.map(|token| Purpose::Invitation.path(token)),
            label: row.get("label")?,
            maker: row.get("name")?,
            last_day: zone.day(Timestamp(row.get("expires_at")?)),
            uses: row.small("uses")?,
            used: row.small("used")?,
        })
    };
    let query = sql("SELECT i.*, m.name FROM invitations i JOIN members m ON m.id = i.member_id
                     WHERE expires_at > $1 AND member_id = COALESCE($2, member_id) ORDER BY i.id DESC");
    query.int(now).maybe_int(maker).all(conn, read).await
}

pub async fn works(conn: &mut Conn, token: &str, now: Timestamp) -> DbResult<bool> {
    sql("SELECT 1 FROM invitations").then(WORKS).text(platform::token_hash(token)).int(now).exists(conn).await
}

/// Counts one use. Gives whether there was one left.
pub async fn redeem(conn: &mut Conn, token: &str, now: Timestamp) -> DbResult<bool> {
    let query = sql("UPDATE invitations SET used = used + 1").then(WORKS);
    Ok(query.text(platform::token_hash(token)).int(now).run(conn).await? == 1)
}

/// With a `maker`, only if it is theirs.
pub async fn delete(conn: &mut Conn, id: InvitationId, maker: Option<MemberId>) -> DbResult<()> {
    let query = sql("DELETE FROM invitations WHERE id = $1 AND member_id = COALESCE($2, member_id)");
    query.int(id).maybe_int(maker).run(conn).await.map(drop)
}

pub async fn revoke_all_of(conn: &mut Conn, maker: MemberId) -> DbResult<()> {
    sql("DELETE FROM invitations WHERE member_id = $1").int(maker).run(conn).await.map(drop)
}

pub async fn sweep(conn: &mut Conn, now: Timestamp) -> DbResult<()> {
    sql("DELETE FROM invitations WHERE expires_at <= $1").int(now).run(conn).await.map(drop)
}
