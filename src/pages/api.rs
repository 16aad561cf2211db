use super::rules::{Page, PageKind};
use crate::base::{ApiResult, wire::Read};
#[cfg(feature = "ssr")]
use crate::{
    base::{ApiError, text::lang},
    pages::markdown,
    state::state,
};
use leptos::prelude::server;

#[server(endpoint = "pages/page", protocol = Read)]
pub async fn load_page(kind: PageKind) -> ApiResult<Page> {
    let pages = &state()?.site().pages;
    Ok(pages.at(kind.path()).ok_or_else(ApiError::page_not_found)?.render(lang(), markdown::to_html))
}
