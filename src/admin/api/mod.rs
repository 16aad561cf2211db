mod members;
mod organisers;
mod settings;

pub use members::*;
pub use organisers::*;
pub use settings::*;

use super::rules::{CatalogueStatus, Health};
#[cfg(feature = "ssr")]
use super::service::{self, catalogue, health};
use crate::base::{
    ApiResult,
    wire::{Done, Read, Write},
};
#[cfg(feature = "ssr")]
use crate::{platform::request::call, state::state};
use leptos::prelude::server;

pub const SETUP_PAGE: &str = "/admin/setup";
pub const CARDS_PAGE: &str = "/admin/cards";

#[server(endpoint = "admin/claim", protocol = Write)]
pub async fn claim_site(token: String) -> ApiResult<Done> {
    let call = call()?;
    service::claim(&call, &token).await?;
    call.redirect_to(SETUP_PAGE);
    Ok(Done {})
}

#[server(endpoint = "admin/health", protocol = Read)]
pub async fn load_health() -> ApiResult<Health> {
    health::load(&*call()?, &state()?.card_service).await
}

#[server(endpoint = "admin/catalogue", protocol = Read)]
pub async fn load_catalogue_status() -> ApiResult<CatalogueStatus> {
    catalogue::status(&*call()?, &state()?.card_service).await
}

#[server(endpoint = "admin/download-cards", protocol = Write)]
pub async fn download_cards() -> ApiResult<Done> {
    let call = call()?;
    catalogue::start_download(&call).await?;
    call.redirect_to(CARDS_PAGE);
    Ok(Done {})
}
