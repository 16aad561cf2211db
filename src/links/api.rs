use super::rules::{Link, LinkId, LinkList};
#[cfg(feature = "ssr")]
use super::service;
use crate::base::{
    ApiError,
    wire::{Done, Read, Write},
};
#[cfg(feature = "ssr")]
use crate::platform::request::call;
use leptos::prelude::server;

pub fn page_of(id: LinkId) -> String {
    format!("/links/{id}")
}

#[server(prefix = "/api/links", endpoint = "list", protocol = Read)]
pub async fn list_links(
    #[server(default)] q: String,
    #[server(default)] favourites: bool,
    page: Option<usize>,
) -> Result<LinkList, ApiError> {
    Ok(LinkList::search(service::all(&*call()?, favourites).await?, &q, page.unwrap_or(1)))
}

#[server(prefix = "/api/links", endpoint = "link", protocol = Read)]
pub async fn load_link(link_id: LinkId) -> Result<Link, ApiError> {
    service::find(&*call()?, link_id).await
}

#[server(prefix = "/api/links", endpoint = "random", protocol = Read)]
pub async fn random_link() -> Result<Link, ApiError> {
    service::random(&*call()?).await
}

#[server(prefix = "/api/links", endpoint = "favourites", protocol = Read)]
pub async fn favourite_links() -> Result<Vec<Link>, ApiError> {
    let call = call()?;
    call.signed_in()?;
    service::all(&call, true).await
}

#[server(prefix = "/api/links", endpoint = "add", protocol = Write)]
pub async fn add_link(title: String, url: String, #[server(default)] description: String) -> Result<Link, ApiError> {
    let call = call()?;
    service::add(&call, &title, &url, &description).await.inspect(|link| call.redirect_to(&page_of(link.id)))
}

#[server(prefix = "/api/links", endpoint = "edit", protocol = Write)]
pub async fn edit_link(
    link_id: LinkId,
    title: String,
    url: String,
    #[server(default)] description: String,
) -> Result<Link, ApiError> {
    service::edit(&*call()?, link_id, &title, &url, &description).await
}

#[server(prefix = "/api/links", endpoint = "delete", protocol = Write)]
pub async fn delete_link(link_id: LinkId) -> Result<Done, ApiError> {
    service::delete(&*call()?, link_id).await.map(|()| Done {})
}

#[server(prefix = "/api/links", endpoint = "favourite", protocol = Write)]
pub async fn set_favourite_link(link_id: LinkId, on: bool) -> Result<Link, ApiError> {
    service::set_favourite(&*call()?, link_id, on).await
}
