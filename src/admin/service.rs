use super::{
    download,
    rules::{Overview, SHOWN},
    store,
};
use crate::{
    accounts::{
        self,
        rules::{Account, AccountError, Purpose},
        service::passwords,
        store::club,
    },
    base::{ApiResult, MemberId},
    cards::service::Library,
    links::{
        self,
        rules::{LinkId, Posted},
    },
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
    Ok(call.platform.db.write().await?)
}

pub async fn claim(call: &Call, token: &str) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    // Each start prints a link, and only the first to be used counts.
    store::lock(&mut conn).await?;
    club::redeem(&mut conn, Purpose::Ownership, token, call.arrived).await?.ok_or(AccountError::DeadLink)?;
    club::set_owner(&mut conn, member).await?;
    Ok(conn.commit().await?)
}

pub async fn overview(call: &Call, library: &Library) -> ApiResult<Overview> {
    let (mut conn, (catalogue, generation)) = (read(call).await?, library.with_generation());
    Ok(Overview {
        cards: catalogue.cards().len() as u32,
        is_starter: generation == 0,
        download: store::download(&mut conn).await?.map(|download| download.seen_at(call.arrived)),
        is_invitation_only: club::read(&mut conn).await?.is_invitation_only,
    })
}

pub async fn download_catalogue(call: &Call) -> ApiResult<()> {
    require_owner(call)?;
    Ok(download::start(&call.platform).await?)
}

pub async fn set_invitation_only(call: &Call, is_on: bool) -> ApiResult<()> {
    let mut conn = write(call).await?;
    club::set_invitation_only(&mut conn, is_on).await?;
    Ok(conn.commit().await?)
}

/// Gives the link's path.
pub async fn invite(call: &Call) -> ApiResult<String> {
    let mut conn = write(call).await?;
    let token = club::issue(&mut conn, Purpose::Invitation, None, call.arrived).await?;
    conn.commit().await?;
    Ok(Purpose::Invitation.path(&token))
}

pub async fn members(call: &Call, typed: &str) -> ApiResult<Vec<Account>> {
    Ok(accounts::store::search(&mut read(call).await?, typed, SHOWN).await?)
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
    accounts::store::set_suspended(&mut conn, member, is_suspended).await?;
    if is_suspended {
        session::close_all(&mut conn, member, None).await?;
    }
    Ok(conn.commit().await?)
}

async fn require_other_member(call: &Call, conn: &mut Conn, member: MemberId) -> ApiResult<()> {
    if member == call.signed_in()?.id {
        return Err(AccountError::IsOwner.into());
    }
    if accounts::store::exists(conn, member).await? { Ok(()) } else { Err(AccountError::NoSuchMember.into()) }
}

pub async fn links(call: &Call, typed: &str) -> ApiResult<Vec<Posted>> {
    let mut posted = links::store::of_members(&mut read(call).await?).await?;
    let typed = typed.trim().to_lowercase();
    posted
        .retain(|link| [&link.title, &link.url, &link.author].iter().any(|text| text.to_lowercase().contains(&typed)));
    posted.truncate(SHOWN);
    Ok(posted)
}

pub async fn remove_link(call: &Call, id: LinkId) -> ApiResult<()> {
    let mut conn = write(call).await?;
    links::store::delete(&mut conn, id).await?;
    Ok(conn.commit().await?)
}
