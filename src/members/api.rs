use super::rules::Profile;
#[cfg(feature = "ssr")]
use super::{rules::Choices, service};
use crate::{
    base::{
        ApiResult, MemberId,
        wire::{Done, Read, Write},
    },
    friends::rules::{Circle, Friend},
};
#[cfg(feature = "ssr")]
use crate::{platform::request::call, state::state};
use leptos::prelude::server;

#[server(endpoint = "members", protocol = Read)]
pub async fn list_members(#[server(default)] q: String) -> ApiResult<Vec<Friend>> {
    service::list(&*call()?, &q).await
}

#[server(endpoint = "members/profile", protocol = Read)]
pub async fn load_profile(user_id: MemberId) -> ApiResult<Profile> {
    service::profile(&*call()?, &state()?.site().time_zone, user_id).await
}

/// What is left out stays as it is.
#[server(endpoint = "members/choose", protocol = Write)]
pub async fn choose_profile(is_listed: Option<bool>, record: Option<Circle>, bests: Option<Circle>) -> ApiResult<Done> {
    let change = |before: Choices| Choices {
        is_listed: is_listed.unwrap_or(before.is_listed),
        record: record.unwrap_or(before.record),
        bests: bests.unwrap_or(before.bests),
    };
    service::choose(&*call()?, change).await.map(|()| Done {})
}
