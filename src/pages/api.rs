use super::rules::{Page, PageKind};
use crate::base::{ApiError, wire::Read};
#[cfg(feature = "ssr")]
use crate::{base::text::lang, pages::markdown, state::state};
use leptos::prelude::server;

#[server(prefix = "/api/pages", endpoint = "page", protocol = Read)]
pub async fn load_page(kind: PageKind) -> Result<Page, ApiError> {
    let pages = &state()?.site.pages;
    Ok(pages.at(kind.path()).ok_or_else(ApiError::page_not_found)?.render(lang(), markdown::to_html))
}
