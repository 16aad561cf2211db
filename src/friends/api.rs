use super::rules::FriendList;
#[cfg(feature = "ssr")]
use super::service;
use crate::base::{
    ApiError, MemberId,
    wire::{Read, Write},
};
#[cfg(feature = "ssr")]
use crate::platform::request::call;
use leptos::prelude::server;

#[server(prefix = "/api", endpoint = "friends", protocol = Read)]
pub async fn list_friends() -> Result<FriendList, ApiError> {
    service::list(&*call()?).await
}

#[server(prefix = "/api/friends", endpoint = "request", protocol = Write)]
pub async fn request_friend(name: String) -> Result<FriendList, ApiError> {
    service::request(&*call()?, &name).await
}

#[server(prefix = "/api/friends", endpoint = "accept", protocol = Write)]
pub async fn accept_friend(user_id: MemberId) -> Result<FriendList, ApiError> {
    service::accept(&*call()?, user_id).await
}

#[server(prefix = "/api/friends", endpoint = "decline", protocol = Write)]
pub async fn decline_friend(user_id: MemberId) -> Result<FriendList, ApiError> {
    service::decline(&*call()?, user_id).await
}

#[server(prefix = "/api/friends", endpoint = "remove", protocol = Write)]
pub async fn remove_friend(user_id: MemberId) -> Result<FriendList, ApiError> {
    service::remove(&*call()?, user_id).await
}
