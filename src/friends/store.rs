//! A pair of members has one row, with the lower id first.

use super::rules::{Friend, FriendList, Relation};
use crate::{
    base::MemberId,
    platform::{
        belongings::Belonging,
        db::{Conn, DbResult, sql},
    },
};

pub const BELONGINGS: &[Belonging] =
    &[Belonging::own("friendships", "low_id, high_id, asker_id, is_accepted").found_by("low_id = $1 OR high_id = $1")];

pub async fn friend_list(conn: &mut Conn, member: MemberId) -> DbResult<FriendList> {
    let query = sql("SELECT m.id, m.name, f.asker_id, f.is_accepted
         FROM friendships f JOIN members m ON m.id = f.low_id + f.high_id - $1
         WHERE f.low_id = $1 OR f.high_id = $1 ORDER BY m.name_key");
    let mut list = FriendList::default();
    for row in query.int(member).rows(conn).await? {
        let group = match (row.get("is_accepted")?, MemberId(row.get("asker_id")?) == member) {
            (true, _) => &mut list.friends,
            (false, true) => &mut list.outgoing,
            (false, false) => &mut list.incoming,
        };
        group.push(Friend { user_id: MemberId(row.get("id")?), name: row.get("name")? });
    }
    Ok(list)
}

pub async fn are_friends(conn: &mut Conn, member: MemberId, other: MemberId) -> DbResult<bool> {
    Ok(friend_list(conn, member).await?.relation_to(other) == Some(Relation::Friend))
}

/// Two members who ask each other are friends, even when they do so at the same instant.
pub async fn ask(conn: &mut Conn, asker: MemberId, asked: MemberId) -> DbResult<()> {
    let query = sql("INSERT INTO friendships (low_id, high_id, asker_id, is_accepted) VALUES ($1, $2, $3, FALSE)
         ON CONFLICT (low_id, high_id) DO UPDATE SET is_accepted = TRUE WHERE friendships.asker_id <> $3");
    query.int(asker.min(asked)).int(asker.max(asked)).int(asker).run(conn).await.map(drop)
}

/// Gives whether they are friends now.
pub async fn accept(conn: &mut Conn, member: MemberId, asker: MemberId) -> DbResult<bool> {
    let query = sql("UPDATE friendships SET is_accepted = TRUE
         WHERE low_id = $1 AND high_id = $2 AND (asker_id = $3 OR is_accepted)");
    Ok(query.int(member.min(asker)).int(member.max(asker)).int(asker).run(conn).await? > 0)
}

pub async fn decline(conn: &mut Conn, member: MemberId, asker: MemberId) -> DbResult<()> {
    let query = sql("DELETE FROM friendships WHERE low_id = $1 AND high_id = $2 AND asker_id = $3 AND NOT is_accepted");
    query.int(member.min(asker)).int(member.max(asker)).int(asker).run(conn).await.map(drop)
}

pub async fn remove(conn: &mut Conn, member: MemberId, other: MemberId) -> DbResult<()> {
    let query = sql("DELETE FROM friendships WHERE low_id = $1 AND high_id = $2");
    query.int(member.min(other)).int(member.max(other)).run(conn).await.map(drop)
}
