//! Members, their roles, their lobbies and their links.

use super::{read, require_owner, write};
use crate::{
    accounts::{
        self,
        rules::{Account, AccountError},
        service::{invitations, passwords},
    },
    admin::rules::LIST_LIMIT,
    base::{ApiResult, MemberId, label::fold},
    battle::{
        self,
        rules::{BattleId, LobbySummary},
    },
    links::{
        self,
        rules::{LinkId, MemberLink},
    },
    nights,
    platform::{db::Conn, request::Call, session},
};

pub async fn find(call: &Call, typed: &str) -> ApiResult<Vec<Account>> {
    let mut members = accounts::service::search_members(&mut read(call).await?, typed).await?;
    members.truncate(LIST_LIMIT);
    Ok(members)
}

pub async fn reset_link(call: &Call, member: MemberId) -> ApiResult<String> {
    let mut conn = write(call).await?;
    // An owner's session left open must not be enough to take their password.
    require_other_member(call, &mut conn, member).await?;
    let path = passwords::reset_link(&mut conn, member).await?;
    conn.commit().await?;
    Ok(path)
}

pub async fn set_suspended(call: &Call, member: MemberId, is_suspended: bool) -> ApiResult<()> {
    let mut conn = write(call).await?;
    require_other_member(call, &mut conn, member).await?;
    accounts::service::set_suspended(&mut conn, member, is_suspended).await?;
    if !is_suspended {
        return Ok(conn.commit().await?);
    }
    session::close_all(&mut conn, member, None).await?;
    invitations::revoke_all_of(&mut conn, member).await?;
    let changed = nights::service::attendance::withdraw(&mut conn, member, call.arrived).await?;
    call.platform.commit_and_publish(conn, changed).await?;
    battle::service::play::withdraw(&call.platform, member).await
}

pub async fn set_organiser(call: &Call, member: MemberId, is_organiser: bool) -> ApiResult<()> {
    let mut conn = write(call).await?;
    require_other_member(call, &mut conn, member).await?;
    accounts::service::set_organiser(&mut conn, member, is_organiser).await?;
    if !is_organiser {
        invitations::revoke_all_of(&mut conn, member).await?;
    }
    Ok(conn.commit().await?)
}

pub async fn lobbies(call: &Call) -> ApiResult<Vec<LobbySummary>> {
    Ok(battle::service::lobby::all_open(&mut read(call).await?).await?)
}

pub async fn close_lobby(call: &Call, id: BattleId) -> ApiResult<()> {
    require_owner(call)?;
    battle::service::lobby::close_for_owner(call, id).await
}

async fn require_other_member(call: &Call, conn: &mut Conn, member: MemberId) -> ApiResult<()> {
    if member == call.signed_in()?.id {
        return Err(AccountError::IsOwner.into());
    }
    if accounts::service::member_exists(conn, member).await? { Ok(()) } else { Err(AccountError::NoSuchMember.into()) }
}

pub async fn links(call: &Call, typed: &str) -> ApiResult<Vec<MemberLink>> {
    let mut links = links::service::links_of_members(&mut read(call).await?).await?;
    let typed = fold(typed.trim());
    links.retain(|link| [&link.title, &link.url, &link.author].iter().any(|text| fold(text).contains(&typed)));
    links.truncate(LIST_LIMIT);
    Ok(links)
}

pub async fn remove_link(call: &Call, id: LinkId) -> ApiResult<()> {
    let mut conn = write(call).await?;
    links::service::delete_link(&mut conn, id).await?;
    Ok(conn.commit().await?)
}
