use super::rules::FriendList;
#[cfg(feature = "ssr")]
use super::service;
use crate::base::{
    ApiResult, MemberId,
    wire::{Read, Write},
};
#[cfg(feature = "ssr")]
use crate::{platform::request::call, state::state};
use leptos::prelude::server;

#[server(endpoint = "friends", protocol = Read)]
pub async fn list_friends() -> ApiResult<FriendList> {
    service::list(&*call()?).await
}

#[server(endpoint = "friends/request", protocol = Write)]
pub async fn request_friend(name: String) -> ApiResult<FriendList> {
    service::request(&*call()?, &name).await
}

#[server(endpoint = "friends/accept", protocol = Write)]
pub async fn accept_friend(user_id: MemberId) -> ApiResult<FriendList> {
    service::accept(&*call()?, user_id).await
}

#[server(endpoint = "friends/decline", protocol = Write)]
pub async fn decline_friend(user_id: MemberId) -> ApiResult<FriendList> {
    service::decline(&*call()?, user_id).await
}

#[server(endpoint = "friends/remove", protocol = Write)]
pub async fn remove_friend(user_id: MemberId) -> ApiResult<FriendList> {
    let call = call()?;
    let list = service::remove(&call, user_id).await?;
    (state()?.after_friendship)(&call, user_id).await?;
    Ok(list)
}
