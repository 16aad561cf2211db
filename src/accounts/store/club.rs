//! Who owns the site, who may sign up, and the one-time links.

use crate::{
    accounts::rules::{CheckedLink, Purpose},
    base::{DAY_SECONDS, MemberId, Timestamp},
    platform::{
        self,
        db::{Conn, DbResult, sql},
    },
};

pub struct Club {
    pub owner: Option<MemberId>,
    pub is_invitation_only: bool,
}

pub async fn read(conn: &mut Conn) -> DbResult<Club> {
    sql("SELECT owner_id, is_invitation_only FROM club")
        .one(conn, |row| {
            Ok(Club {
                owner: row.get::<Option<i64>>("owner_id")?.map(MemberId),
                is_invitation_only: row.get("is_invitation_only")?,
            })
        })
        .await
}

/// Revokes every link, as one made by a former owner could take the site back.
pub async fn set_owner(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    sql("UPDATE club SET owner_id = $1").int(member).run(conn).await?;
    sql("DELETE FROM invitations").run(conn).await?;
    sql("DELETE FROM passes").run(conn).await.map(drop)
}

pub async fn set_invitation_only(conn: &mut Conn, is_on: bool) -> DbResult<()> {
    sql("UPDATE club SET is_invitation_only = $1").flag(is_on).run(conn).await.map(drop)
}

/// Gives the token for the link.
pub async fn issue(conn: &mut Conn, purpose: Purpose, member: Option<MemberId>, now: Timestamp) -> DbResult<String> {
    let token = platform::random_token();
    let query = sql("INSERT INTO passes (token_hash, purpose, member_id, expires_at) VALUES ($1, $2, $3, $4)");
    let query = query.text(platform::token_hash(&token)).word(purpose).maybe_int(member);
    query.int(now.plus_seconds(purpose.days() * DAY_SECONDS)).run(conn).await.map(|_| token)
}

/// Gives nothing for a link that is unknown, used or expired, and else the member that it is for, if any.
pub async fn redeem(
    conn: &mut Conn,
    purpose: Purpose,
    token: &str,
    now: Timestamp,
) -> DbResult<Option<Option<MemberId>>> {
    let query =
        sql("DELETE FROM passes WHERE token_hash = $1 AND purpose = $2 AND expires_at > $3 RETURNING member_id");
    let query = query.text(platform::token_hash(token)).word(purpose).int(now);
    query.first(conn, |row| Ok(row.get::<Option<i64>>("member_id")?.map(MemberId))).await
}

/// Like [`redeem`], without using the link up, and with the member's name.
pub async fn look_up(conn: &mut Conn, purpose: Purpose, token: &str, now: Timestamp) -> DbResult<CheckedLink> {
    let query = sql("SELECT name FROM passes LEFT JOIN members ON id = member_id
                     WHERE token_hash = $1 AND purpose = $2 AND expires_at > $3");
    let found =
        query.text(platform::token_hash(token)).word(purpose).int(now).first(conn, |row| row.get("name")).await?;
    Ok(CheckedLink { is_valid: found.is_some(), name: found.flatten() })
}

pub async fn revoke_links(conn: &mut Conn, member: MemberId) -> DbResult<()> {
    sql("DELETE FROM passes WHERE member_id = $1").int(member).run(conn).await.map(drop)
}

pub async fn sweep_links(conn: &mut Conn, now: Timestamp) -> DbResult<()> {
    sql("DELETE FROM passes WHERE expires_at <= $1").int(now).run(conn).await.map(drop)
}
