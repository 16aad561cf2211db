//! Renders pages. Each is made whole before it is sent, so that its status and title are right.

use super::preview::Preview;
use crate::{
    app::{App, site::Site},
    base::{ApiError, ApiResult, GUEST_GAMES_COOKIE, PageFacts, Theme, text::lang},
    platform::{
        assets,
        cookies::{self, Lifetime},
        failure::bug,
        request::{Call, accepts_encoding, wants_page},
        security,
        settings::Settings,
    },
    state::AppState,
    ui::page::{asset, facts},
};
use axum::{
    body::to_bytes,
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use http::{HeaderValue, header};
use leptos::{
    nonce::{Nonce, use_nonce},
    prelude::*,
};
use leptos_meta::MetaTags;
use std::sync::{Arc, OnceLock};

pub struct Pages {
    state: Arc<AppState>,
    settings: Arc<Settings>,
    options: LeptosOptions,
}

pub async fn serve(State(pages): State<Arc<Pages>>, request: Request) -> ApiResult<Response> {
    pages.render(request, None).await
}

/// The layer that shows a browser a designed page where a program gets JSON.
pub async fn show_failures(State(pages): State<Arc<Pages>>, request: Request, next: Next) -> Response {
    let browser = wants_page(request.headers()).then(|| (request.uri().clone(), request.headers().clone()));
    let response = next.run(request).await;
    let Some(((uri, headers), error)) = browser.zip(response.extensions().get::<ApiError>().cloned()) else {
        return response;
    };
    let mut request = Request::default();
    (*request.uri_mut(), *request.headers_mut(), *request.extensions_mut()) =
        (uri, headers, response.extensions().clone());
    let Ok(mut page) = pages.render(request, Some(error)).await else { return response };
    page.headers_mut().extend(response.headers().get(header::ALLOW).map(|allowed| (header::ALLOW, allowed.clone())));
    *page.extensions_mut() = response.extensions().clone();
    page
}

impl Pages {
    pub fn new(state: Arc<AppState>, settings: Arc<Settings>) -> anyhow::Result<Arc<Self>> {
        Ok(Arc::new(Self { state, settings, options: super::leptos_options()? }))
    }

    fn facts(&self, site: &Site, request: &Request, failure: Option<ApiError>) -> PageFacts {
        let call = request.extensions().get::<Arc<Call>>();
        let theme = cookies::read(request.headers(), cookies::THEME);
        let refused_form =
            cookies::read(request.headers(), cookies::REFUSED_FORM).filter(|_| wants_page(request.headers()));
        if let Some(call) = call.filter(|_| refused_form.is_some()) {
            call.set_cookie(cookies::REFUSED_FORM, "", Lifetime::Expired);
        }
        let member_in = |cookie| cookies::read(request.headers(), cookie).and_then(|id| id.parse().ok());
        PageFacts {
            site_name: site.name.get(lang()).to_owned(),
            tagline: site.tagline.get(lang()).to_owned(),
            logo: site.logo_address.clone(),
            club_pages: site.pages.links(lang()),
            assets: assets::ROOT.clone(),
            public_url: self.settings.public_url.clone(),
            time_zone: site.time_zone.name().to_owned(),
            default_timer_seconds: site.battles.default_seconds(),
            is_demo: self.settings.is_demo,
            has_starter_cards: self.state.card_service.catalogue().is_starter,
            theme: Theme::ALL.into_iter().find(|each| Some(each.code()) == theme.as_deref()).unwrap_or_default(),
            card_images: self.settings.card_images.is_on(),
            member: call.and_then(|call| call.member.clone()),
            signed_out: member_in(cookies::SIGNED_OUT),
            has_guest_games: cookies::read(request.headers(), GUEST_GAMES_COOKIE).is_some(),
            adopts_guest_games: member_in(cookies::ADOPTER)
                .is_some_and(|adopter| Some(adopter) == call.and_then(|call| call.member_id())),
            refused_form: refused_form.and_then(|json| serde_json::from_str(&json).ok()),
            failure,
        }
    }

    async fn render(&self, request: Request, failure: Option<ApiError>) -> ApiResult<Response> {
        let site = self.state.site();
        let facts = Arc::new(self.facts(&site, &request, failure));
        let lang = lang();
        let nonce = Nonce::new();
        let preview = Preview::of(&request, &site, &facts);
        let policy = HeaderValue::try_from(security::content_policy(&nonce, &self.settings)).map_err(bug)?;
        let takes_brotli = super::COMPRESSES && accepts_encoding(request.headers(), "br");
        let owner = Arc::new(OnceLock::new());
        let found_owner = owner.clone();
        let state = self.state.clone();
        let context = move || {
            found_owner.get_or_init(Owner::current);
            provide_context(state.clone());
            provide_context(facts.clone());
            provide_context(lang);
            provide_context(nonce.clone());
            if let Some(manifest) = assets::SPLIT_MANIFEST.clone() {
                provide_context(manifest);
            }
        };
        let options = self.options.clone();
        let rendering =
            leptos_axum::render_app_async_with_context(context, move || document(options.clone(), preview.clone()))(
                request,
            );
        // Leptos frees a page's state only when its stream is read to the end, so a task of its own
        // reads it even if the visitor hangs up.
        let whole = tokio::spawn(crate::base::text::REQUEST_LANG.scope(lang, async move {
            let (mut parts, body) = poll_with_owner(owner, rendering).await.into_parts();
            let mut html = postpone_preloads(&to_bytes(body, usize::MAX).await.map_err(bug)?);
            if takes_brotli {
                html = compressed(&html).map_err(bug)?;
                parts.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("br"));
                parts.headers.append(header::VARY, HeaderValue::from_static("accept-encoding"));
            }
            ApiResult::Ok(Response::from_parts(parts, html.into()))
        }));
        let mut page = whole.await.map_err(bug)??;
        page.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
        Ok(page)
    }
}

/// Leptos preloads a lazy route's files at once, ahead of the first paint. `start.js` begins them after it.
fn postpone_preloads(html: &[u8]) -> Vec<u8> {
    let mut parts = Vec::new();
    let mut start = 0;
    for preload in memchr::memmem::find_iter(html, r#"rel="preload" type="application/wasm">"#) {
        parts.push(&html[std::mem::replace(&mut start, preload)..preload]);
    }
    parts.push(&html[start..]);
    parts.join(&b"data-"[..])
}

/// The compression layer has no setting for the window, and clears megabytes for each reply: three times the work.
fn compressed(mut html: &[u8]) -> std::io::Result<Vec<u8>> {
    let settings = brotli::enc::BrotliEncoderParams { quality: 2, lgwin: 17, ..Default::default() };
    let mut packed = Vec::with_capacity(html.len() / 3);
    brotli::BrotliCompress(&mut html, &mut packed, &settings)?;
    Ok(packed)
}

/// Leptos adds a lazy route's preloads to whichever page this thread last worked on, so ours is made
/// the current one each time that its rendering resumes.
async fn poll_with_owner<T>(owner: Arc<OnceLock<Option<Owner>>>, mut rendering: impl Future<Output = T> + Unpin) -> T {
    std::future::poll_fn(|context| {
        let mut resume = || std::pin::Pin::new(&mut rendering).poll(context);
        match owner.get() {
            Some(Some(owner)) => owner.with(resume),
            _ => resume(),
        }
    })
    .await
}

fn document(options: LeptosOptions, preview: Preview) -> impl IntoView {
    let facts = facts();
    let built = |extension: &str| asset(&format!("{}/{}.{extension}", options.site_pkg_dir, options.output_name));
    let stylesheet = built("css");
    // A failure's page has no routes to move between, so it stays plain HTML.
    let scripts = facts.failure.is_none().then(|| {
        view! {
            <script
                nonce=use_nonce()
                data-assets=facts.assets.clone()
                inner_html=include_str!("../scripts/release.js")
            ></script>
            <script nonce=use_nonce() inner_html=include_str!("../scripts/tap-guard.js")></script>
            <script
                id="start"
                type="module"
                nonce=use_nonce()
                data-js=built("js")
                data-wasm=built("wasm")
                inner_html=include_str!("../scripts/start.js")
            ></script>
        }
    });
    view! {
        <!DOCTYPE html>
        <html lang=lang().code() data-theme=facts.theme.code()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                {preview.tags()}
                <link rel="icon" href=facts.logo.clone().unwrap_or_else(|| asset("favicon.svg")) />
                <link id="leptos" rel="stylesheet" href=stylesheet />
                <AutoReload options />
                {scripts}
                <MetaTags />
            </head>
            <body>
                <App />
            </body>
        </html>
    }
}
