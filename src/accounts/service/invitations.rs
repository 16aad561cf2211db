//! Links that let people sign up. An organiser has their own, and the owner sees everyone's.

use super::require_organiser;
use crate::{
    accounts::{
        rules::{AccountError, INVITATIONS_MAX, Invitation, InvitationId, InvitationTerms},
        store::{self, invitations},
    },
    base::{ApiResult, MemberId, Timestamp},
    platform::{failure::bug, request::Call, zone::Zone},
};

pub use crate::accounts::store::invitations::revoke_all_of;

fn only_those_of(call: &Call) -> ApiResult<Option<MemberId>> {
    require_organiser(call)?;
    Ok(Some(call.signed_in()?).filter(|member| !member.is_owner).map(|member| member.id))
}

pub async fn list(call: &Call, zone: &Zone) -> ApiResult<Vec<Invitation>> {
    let maker = only_those_of(call)?;
    Ok(invitations::list(&mut call.platform.db.read().await?, maker, zone, call.arrived).await?)
}

pub async fn make(call: &Call, zone: &Zone, label: &str, last_day: &str, uses: Option<u32>) -> ApiResult<Invitation> {
    require_organiser(call)?;
    let maker = call.signed_in()?.id;
    let terms = InvitationTerms::parse(label, last_day, uses, zone.day(call.arrived))?;
    let midnight =
        zone.parse_time(&format!("{}T00:00", terms.last_day.next().iso())).ok_or(AccountError::InvitationDay)?;
    let mut conn = call.write().await?;
    store::lock_member(&mut conn, maker).await?;
    // They may have lost their role or been suspended since the request arrived, and their invitations with it.
    if !store::find_member(&mut conn, maker).await?.is_organiser || store::is_suspended(&mut conn, maker).await? {
        return Err(AccountError::NotOrganiser.into());
    }
    let id = invitations::insert(&mut conn, maker, &terms, Timestamp(midnight.0 - 1)).await?;
    let own = invitations::list(&mut conn, Some(maker), zone, call.arrived).await?;
    if own.len() > INVITATIONS_MAX {
        return Err(AccountError::TooManyInvitations.into());
    }
    conn.commit().await?;
    own.into_iter().find(|made| made.invitation_id == id).ok_or_else(|| bug("a new invitation is not listed"))
}

pub async fn revoke(call: &Call, id: InvitationId) -> ApiResult<()> {
    let maker = only_those_of(call)?;
    let mut conn = call.write().await?;
    invitations::delete(&mut conn, id, maker).await?;
    Ok(conn.commit().await?)
}
