//! Each change gives the caller's circle as it then stands.

use super::{
    rules::{Circle, FriendError, MOST_PENDING},
    store,
};
use crate::{
    accounts::{self, rules::Name},
    base::{ApiResult, MemberId},
    platform::{db::Conn, request::Call},
};

pub async fn circle(call: &Call) -> ApiResult<Circle> {
    let member = call.signed_in()?.id;
    Ok(store::circle(&mut call.platform.db.read().await?, member).await?)
}

pub async fn request(call: &Call, name: &str) -> ApiResult<Circle> {
    let member = call.signed_in()?.id;
    let name = Name::parse(name)?;
    let mut conn = call.platform.db.write().await?;
    let asked = accounts::store::id_of(&mut conn, &name).await?.ok_or(FriendError::NoSuchMember)?;
    if asked == member {
        return Err(FriendError::Yourself.into());
    }
    let circle = store::circle(&mut conn, member).await?;
    if circle.bond_with(asked).is_none() && circle.outgoing.len() >= MOST_PENDING {
        return Err(FriendError::TooManyPending.into());
    }
    store::ask(&mut conn, member, asked).await?;
    commit(conn, member).await
}

pub async fn accept(call: &Call, asker: MemberId) -> ApiResult<Circle> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    if !store::accept(&mut conn, member, asker).await? {
        return Err(FriendError::NoRequest.into());
    }
    commit(conn, member).await
}

pub async fn decline(call: &Call, asker: MemberId) -> ApiResult<Circle> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    store::decline(&mut conn, member, asker).await?;
    commit(conn, member).await
}

/// Ends a friendship, or withdraws a request.
pub async fn remove(call: &Call, other: MemberId) -> ApiResult<Circle> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    store::remove(&mut conn, member, other).await?;
    commit(conn, member).await
}

async fn commit(mut conn: Conn, member: MemberId) -> ApiResult<Circle> {
    let circle = store::circle(&mut conn, member).await?;
    conn.commit().await?;
    Ok(circle)
}
