use super::rules::{Link, LinkId, LinkList};
#[cfg(feature = "ssr")]
use super::service;
use crate::base::{
    ApiResult,
    wire::{Done, Read, Write},
};
#[cfg(feature = "ssr")]
use crate::platform::request::call;
use leptos::prelude::server;

pub fn page_of(id: LinkId) -> String {
    format!("/links/{id}")
}

#[server(endpoint = "links/list", protocol = Read)]
pub async fn list_links(
    #[server(default)] q: String,
    #[server(default)] favourites: bool,
    page: Option<usize>,
) -> ApiResult<LinkList> {
    Ok(LinkList::search(service::all(&*call()?, favourites).await?, &q, page.unwrap_or(1)))
}

#[server(endpoint = "links/link", protocol = Read)]
pub async fn load_link(link_id: LinkId) -> ApiResult<Link> {
    service::find(&*call()?, link_id).await
}

#[server(endpoint = "links/random", protocol = Read)]
pub async fn random_link() -> ApiResult<Link> {
    service::random(&*call()?).await
}

#[server(endpoint = "links/favourites", protocol = Read)]
pub async fn favourite_links() -> ApiResult<Vec<Link>> {
    let call = call()?;
    call.signed_in()?;
    service::all(&call, true).await
}

#[server(endpoint = "links/add", protocol = Write)]
pub async fn add_link(title: String, url: String, #[server(default)] description: String) -> ApiResult<Link> {
    let call = call()?;
    service::add(&call, &title, &url, &description).await.inspect(|link| call.redirect_to(&page_of(link.id)))
}

#[server(endpoint = "links/edit", protocol = Write)]
pub async fn edit_link(
    link_id: LinkId,
    title: String,
    url: String,
    #[server(default)] description: String,
) -> ApiResult<Link> {
    service::edit(&*call()?, link_id, &title, &url, &description).await
}

#[server(endpoint = "links/delete", protocol = Write)]
pub async fn delete_link(link_id: LinkId) -> ApiResult<Done> {
    service::delete(&*call()?, link_id).await.map(|()| Done {})
}

#[server(endpoint = "links/favourite", protocol = Write)]
pub async fn set_favourite_link(link_id: LinkId, on: bool) -> ApiResult<Link> {
    service::set_favourite(&*call()?, link_id, on).await
}
