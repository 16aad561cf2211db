use super::{
    rules::{Choices, Profile},
    store, text,
};
use crate::{
    accounts,
    base::{ApiError, ApiResult, MemberId, Timestamp, label::fold},
    battle, decks,
    friends::{
        self,
        rules::{Circle, Friend},
    },
    mines, nights,
    platform::{request::Call, session, zone::Zone},
};

/// In the order of their names.
pub async fn list(call: &Call, typed: &str) -> ApiResult<Vec<Friend>> {
    call.signed_in()?;
    let mut conn = call.platform.db.read().await?;
    let unlisted = store::unlisted(&mut conn).await?;
    let found = accounts::service::search_members(&mut conn, typed).await?.into_iter();
    let listed = found.filter(|account| !account.is_suspended && !unlisted.contains(&account.member_id));
    let mut members: Vec<Friend> =
        listed.map(|account| Friend { user_id: account.member_id, name: account.name }).collect();
    members.sort_by_cached_key(|member| (fold(&member.name), member.user_id));
    Ok(members)
}

/// The others whose page the caller may open. Newest first.
pub async fn joined_since(call: &Call, since: Timestamp) -> ApiResult<Vec<(MemberId, String, Timestamp)>> {
    let viewer = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    let (unlisted, friends) =
        (store::unlisted(&mut conn).await?, friends::service::friend_ids(&mut conn, viewer).await?);
    let mut joined = accounts::service::joined_since(&mut conn, since).await?;
    joined.retain(|(id, ..)| *id != viewer && (!unlisted.contains(id) || friends.contains(id)));
    Ok(joined)
}

/// To anyone who may not see it, a page is the same as none.
pub async fn profile(call: &Call, zone: &Zone, member: MemberId) -> ApiResult<Profile> {
    let viewer = call.signed_in()?.id;
    let mut conn = call.platform.db.read().await?;
    let is_own = viewer == member;
    let is_friend = is_own || friends::service::are_friends(&mut conn, viewer, member).await?;
    let choices = store::choices(&mut conn, member).await?;
    if !(choices.is_listed || is_friend) || !session::is_active(&mut conn, member).await? {
        return Err(ApiError::new(404, "no_such_member", text::not_found()));
    }
    let shows = |circle: Circle| is_own || circle.admits(is_friend);
    let name = accounts::service::find_member(&mut conn, member).await?.name;
    let record = Some(battle::service::record::score(&mut conn, member).await?).filter(|_| shows(choices.record));
    let bests = Some(mines::service::progress::bests(&mut conn, member).await?).filter(|_| shows(choices.bests));
    drop(conn);
    let decks = decks::service::viewing::shared_by(call, member, is_friend).await?;
    let nights = nights::service::viewing::history(call, zone, member).await?;
    Ok(Profile {
        member: Friend { user_id: member, name },
        decks,
        nights,
        record,
        bests,
        choices: is_own.then_some(choices),
    })
}

pub async fn choose(call: &Call, change: impl FnOnce(Choices) -> Choices) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    accounts::service::lock_member(&mut conn, member).await?;
    let choices = change(store::choices(&mut conn, member).await?);
    store::save(&mut conn, member, choices).await?;
    Ok(conn.commit().await?)
}
