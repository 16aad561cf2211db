use super::rules::{Detector, EggEntry, Find, NarratorLines, NarratorRequest};
#[cfg(feature = "ssr")]
use super::service;
use crate::base::{
    ApiResult,
    wire::{Read, Write},
};
#[cfg(feature = "ssr")]
use crate::{platform::request::call, state::state};
use leptos::prelude::*;

#[server(endpoint = "eggs/list", protocol = Read)]
pub async fn list_eggs() -> ApiResult<Vec<EggEntry>> {
    service::collection(&*call()?, &state()?.site().eggs).await
}

#[server(endpoint = "eggs/find", protocol = Write)]
pub async fn find_egg(slug: String) -> ApiResult<Find> {
    service::find(&*call()?, &state()?.site().eggs, slug).await
}

/// `slug` asks about one egg, and `page` says where the visitor is.
#[server(endpoint = "eggs/narrator", protocol = Read)]
pub async fn ask_narrator(
    context: NarratorRequest,
    page: Option<String>,
    slug: Option<String>,
) -> ApiResult<NarratorLines> {
    service::narrate(&*call()?, &state()?.site().eggs, context, &page.unwrap_or_default(), slug).await
}

/// Written into the page by the server, and read back at hydration with no request.
pub fn detectors() -> Vec<Detector> {
    let from_site_file = || {
        // A test lists the routes, by rendering the app for no request.
        #[cfg(feature = "ssr")]
        if !leptos_router::RouteList::is_generating() {
            return state().map(|state| state.site().eggs.detectors()).unwrap_or_default();
        }
        Vec::new()
    };
    SharedValue::new(from_site_file).into_inner()
}
