//! What organisers may do too: invite, and post the notice.

use crate::{
    accounts::rules::{Invitation, InvitationId},
    admin::rules::{Bilingual, Notice, Version},
    base::{
        ApiResult, Day,
        wire::{Done, Read, Write},
    },
};
#[cfg(feature = "ssr")]
use crate::{accounts::service::invitations, admin::service::notice, platform::request::call, state::state};
use leptos::prelude::server;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InvitationList {
    /// In the club's time zone.
    pub today: Day,
    pub invitations: Vec<Invitation>,
}

#[server(endpoint = "admin/invitations", protocol = Read)]
pub async fn list_invitations() -> ApiResult<InvitationList> {
    let (call, zone) = (call()?, &state()?.site().time_zone);
    Ok(InvitationList { today: zone.day(call.arrived), invitations: invitations::list(&call, zone).await? })
}

#[server(endpoint = "admin/invite", protocol = Write)]
pub async fn make_invitation(
    #[server(default)] label: String,
    #[server(default)] last_day: String,
    uses: Option<u32>,
) -> ApiResult<Invitation> {
    invitations::make(&*call()?, &state()?.site().time_zone, &label, &last_day, uses).await
}

#[server(endpoint = "admin/revoke-invitation", protocol = Write)]
pub async fn revoke_invitation(invitation_id: InvitationId) -> ApiResult<Done> {
    invitations::revoke(&*call()?, invitation_id).await.map(|()| Done {})
}

#[server(endpoint = "notice", protocol = Read)]
pub async fn load_notice() -> ApiResult<Option<Notice>> {
    notice::load(&*call()?).await
}

#[server(endpoint = "admin/post-notice", protocol = Write)]
pub async fn post_notice(
    text: Bilingual,
    #[server(default)] is_public: bool,
    seen: Option<Version>,
) -> ApiResult<Done> {
    notice::post(&*call()?, text, is_public, seen).await.map(|()| Done {})
}
