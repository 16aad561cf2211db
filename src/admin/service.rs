use super::{
    download,
    rules::{LIST_LIMIT, Overview},
    store,
};
use crate::{
    accounts::{
        self,
        rules::{Account, AccountError},
        service::passwords,
    },
    base::{ApiResult, MemberId, label::fold},
    battle::{
        self,
        rules::{BattleId, LobbySummary},
    },
    cards::service::CardService,
    links::{
        self,
        rules::{LinkId, MemberLink},
    },
    nights,
    platform::{db::Conn, request::Call, session},
};

fn require_owner(call: &Call) -> ApiResult<()> {
    if call.signed_in()?.is_owner { Ok(()) } else { Err(AccountError::NotOwner.into()) }
}

async fn read(call: &Call) -> ApiResult<Conn> {
    require_owner(call)?;
    Ok(call.platform.db.read().await?)
}

async fn write(call: &Call) -> ApiResult<Conn> {
    require_owner(call)?;
    call.write().await
}

pub async fn claim(call: &Call, token: &str) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    // Each start prints a link, and only the first to be used counts.
    store::lock(&mut conn).await?;
    accounts::service::claim_ownership(&mut conn, member, token, call.arrived).await?;
    Ok(conn.commit().await?)
}

pub async fn overview(call: &Call, card_service: &CardService) -> ApiResult<Overview> {
    let download = store::download(&mut read(call).await?).await?;
    let (catalogue, generation) = card_service.with_generation();
    Ok(Overview {
        cards: catalogue.cards().len() as u32,
        is_starter: generation == 0,
        download: download.map(|download| download.seen_at(call.arrived)),
        is_invitation_only: accounts::service::is_invitation_only(call).await?,
    })
}

pub async fn download_catalogue(call: &Call) -> ApiResult<()> {
    require_owner(call)?;
    Ok(download::start(&call.platform).await?)
}

pub async fn set_invitation_only(call: &Call, is_on: bool) -> ApiResult<()> {
    let mut conn = write(call).await?;
    accounts::service::set_invitation_only(&mut conn, is_on).await?;
    Ok(conn.commit().await?)
}

/// Gives the link's path.
pub async fn invite(call: &Call) -> ApiResult<String> {
    let mut conn = write(call).await?;
    let path = accounts::service::invitation_link(&mut conn, call.arrived).await?;
    conn.commit().await?;
    Ok(path)
}

pub async fn members(call: &Call, typed: &str) -> ApiResult<Vec<Account>> {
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
    let changed = nights::service::attendance::withdraw(&mut conn, member, call.arrived).await?;
    call.platform.commit_and_publish(conn, changed).await?;
    battle::service::play::withdraw(&call.platform, member).await
}

pub async fn set_organiser(call: &Call, member: MemberId, is_organiser: bool) -> ApiResult<()> {
    let mut conn = write(call).await?;
    require_other_member(call, &mut conn, member).await?;
    accounts::service::set_organiser(&mut conn, member, is_organiser).await?;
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
