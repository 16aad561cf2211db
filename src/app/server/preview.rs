//! How the site shows itself elsewhere: its logo, and what a chat or a search engine makes of a link.

use crate::{
    app::site::Site,
    base::{ApiError, ApiResult, PageFacts, text::lang},
    pages::rules::PageKind,
    platform::{
        client::Client,
        request::{Call, header_text},
    },
    state::AppState,
};
use axum::{
    Extension,
    extract::{Request, State},
    response::IntoResponse,
};
use http::header;
use leptos::{attr::custom::custom_attribute, html::meta, prelude::*};
use std::sync::Arc;

/// Pages ask for it with its digest in the query, so it can be kept. Another node may have just changed it.
pub async fn logo(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
) -> ApiResult<impl IntoResponse> {
    let logo = state.live_site.refresh(&call.platform.db).await?.logo.clone();
    Ok(([(header::CACHE_CONTROL, "public, max-age=604800")], logo.ok_or_else(ApiError::page_not_found)?))
}

#[derive(Clone)]
pub struct Preview {
    description: String,
    open_graph: Vec<(&'static str, String)>,
    is_wide: bool,
}

impl Preview {
    /// Only the club's own pages name their title here. Readers take any other's from `<title>`.
    pub fn of(request: &Request, site: &Site, facts: &PageFacts) -> Self {
        let page = site.pages.at(request.uri().path());
        let description = page.map(|page| page.description.get(lang())).filter(|words| !words.is_empty());
        let description = description.unwrap_or(&facts.tagline);
        let description = if description.is_empty() { &facts.site_name } else { description }.to_owned();
        let title =
            page.map(|page| if page.kind == PageKind::Home { &facts.site_name } else { page.title.get(lang()) });
        // Chats show no SVG.
        let logo = facts.logo.clone().filter(|_| site.logo.as_ref().is_some_and(|logo| !logo.is_vector()));
        let scheme = if Client::of(request).is_https { "https" } else { "http" };
        let origin = facts
            .public_url
            .clone()
            .unwrap_or_else(|| format!("{scheme}://{}", header_text(request.headers(), header::HOST)));
        let is_wide = logo.is_none();
        let mut open_graph = vec![
            ("og:type", "website".to_owned()),
            ("og:site_name", facts.site_name.clone()),
            ("og:description", description.clone()),
            ("og:image", origin + &logo.unwrap_or_else(|| format!("{}/preview.jpg", facts.assets))),
        ];
        open_graph.extend(title.map(|title| ("og:title", title.to_owned())));
        Self { description, open_graph, is_wide }
    }

    pub fn tags(self) -> impl IntoView {
        let tag = |(property, content): (&'static str, String)| {
            meta().content(content).add_any_attr(custom_attribute("property", property))
        };
        view! {
            <meta name="description" content=self.description />
            <meta name="twitter:card" content=if self.is_wide { "summary_large_image" } else { "summary" } />
            {self.open_graph.into_iter().map(tag).collect_view()}
        }
    }
}
