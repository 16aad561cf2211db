//! Each change gives the caller's friend list as it then stands.

use super::{
    rules::{FriendError, FriendList, MOST_PENDING},
    store,
};
use crate::{
    accounts::{self, rules::Name},
    base::{ApiResult, MemberId},
    platform::{
        db::{Conn, DbResult},
        request::Call,
    },
};
use std::collections::HashSet;

pub use super::store::{are_friends, friend_list};

pub async fn list(call: &Call) -> ApiResult<FriendList> {
    let member = call.signed_in()?.id;
    Ok(store::friend_list(&mut call.platform.db.read().await?, member).await?)
}

pub async fn friend_ids(conn: &mut Conn, member: MemberId) -> DbResult<HashSet<MemberId>> {
    Ok(friend_list(conn, member).await?.friends.into_iter().map(|friend| friend.user_id).collect())
}

pub async fn request(call: &Call, name: &str) -> ApiResult<FriendList> {
    let member = call.signed_in()?.id;
    let name = Name::parse(name)?;
    let mut conn = call.write().await?;
    let found = accounts::service::members_named(&mut conn, &name).await?;
    let asked = match found[..] {
        [] => return Err(FriendError::NoSuchMember.into()),
        [(only, _)] => only,
        _ => return Err(FriendError::Ambiguous(found.into_iter().map(|(_, name)| name).collect()).into()),
    };
    if asked == member {
        return Err(FriendError::Yourself.into());
    }
    let list = store::friend_list(&mut conn, member).await?;
    if list.relation_to(asked).is_none() && list.outgoing.len() >= MOST_PENDING {
        return Err(FriendError::TooManyPending.into());
    }
    store::ask(&mut conn, member, asked).await?;
    commit(conn, member).await
}

pub async fn accept(call: &Call, asker: MemberId) -> ApiResult<FriendList> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    if !store::accept(&mut conn, member, asker).await? {
        return Err(FriendError::NoRequest.into());
    }
    commit(conn, member).await
}

pub async fn decline(call: &Call, asker: MemberId) -> ApiResult<FriendList> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    store::decline(&mut conn, member, asker).await?;
    commit(conn, member).await
}

/// Ends a friendship, or withdraws a request.
pub async fn remove(call: &Call, other: MemberId) -> ApiResult<FriendList> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    store::remove(&mut conn, member, other).await?;
    commit(conn, member).await
}

/// Sends a request and accepts it, for the demo.
pub async fn make_friends(conn: &mut Conn, asker: MemberId, asked: MemberId) -> DbResult<()> {
    store::ask(conn, asker, asked).await?;
    store::accept(conn, asked, asker).await.map(drop)
}

async fn commit(mut conn: Conn, member: MemberId) -> ApiResult<FriendList> {
    let list = store::friend_list(&mut conn, member).await?;
    conn.commit().await?;
    Ok(list)
}
