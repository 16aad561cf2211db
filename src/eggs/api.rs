use super::rules::{Context, Detector, Entry, Find, Script};
#[cfg(feature = "ssr")]
use super::{rules::EggList, service};
use crate::base::{
    ApiError,
    wire::{Read, Write},
};
#[cfg(feature = "ssr")]
use crate::platform::request;
use leptos::prelude::*;

#[server(prefix = "/api/eggs", endpoint = "list", protocol = Read)]
pub async fn list_eggs() -> Result<Vec<Entry>, ApiError> {
    let (call, eggs) = (request::call()?, request::shared::<EggList>()?);
    service::collection(&call, &eggs).await
}

#[server(prefix = "/api/eggs", endpoint = "find", protocol = Write)]
pub async fn find_egg(slug: String) -> Result<Find, ApiError> {
    let (call, eggs) = (request::call()?, request::shared::<EggList>()?);
    service::find(&call, &eggs, slug).await
}

/// `slug` asks about one egg, and `page` says where the visitor is.
#[server(prefix = "/api/eggs", endpoint = "narrator", protocol = Read)]
pub async fn ask_narrator(context: Context, page: Option<String>, slug: Option<String>) -> Result<Script, ApiError> {
    let (call, eggs) = (request::call()?, request::shared::<EggList>()?);
    service::narrate(&call, &eggs, context, &page.unwrap_or_default(), slug).await
}

/// Written into the page by the server, and read back at hydration with no request.
pub fn detectors() -> Vec<Detector> {
    let from_site_file = || {
        // A test lists the routes, by rendering the app for no request.
        #[cfg(feature = "ssr")]
        if !leptos_router::RouteList::is_generating() {
            return request::shared::<EggList>().map(|eggs| eggs.detectors()).unwrap_or_default();
        }
        Vec::new()
    };
    crate::ui::carried::from_server(from_site_file)
}
