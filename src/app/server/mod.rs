//! Puts the server together: its state, its routes and its layers.

mod jobs;
mod logging;
mod page;
mod preview;
mod shortener;

pub use logging::init as init_logging;

use super::{
    demo, service,
    site::{LiveSite, SiteFiles},
};
use crate::{
    admin,
    base::ApiError,
    battle,
    cards::{rules::starter, service::CardService},
    collection, decks, eggs, links, mines, nights,
    platform::{
        Platform, assets, client, gateway, qr, request, security,
        settings::{Settings, Switch},
    },
    state::AppState,
    ui::notifier::{NOTIFICATION_WORKER, WORKER_SCRIPT},
};
use axum::{
    Router,
    extract::Request,
    middleware::{from_fn, from_fn_with_state, map_request},
    response::IntoResponse,
    routing::{MethodRouter, any, get, post},
};
use http::{Method, header};
use std::sync::Arc;
use tower_http::{
    catch_panic::CatchPanicLayer,
    compression::{CompressionLayer, predicate::SizeAbove},
};

/// A dev build's compressor is slower than the network.
const COMPRESSES: bool = !cfg!(debug_assertions);

pub struct Server {
    pub platform: Platform,
    pub router: Router,
}

impl Server {
    /// Returns once the site can serve searches.
    pub async fn start(settings: Settings) -> anyhow::Result<Self> {
        // It only fails when already done, as in tests.
        _ = any_spawner::Executor::init_tokio();
        let mut files = SiteFiles::read(settings.site.as_deref())?;
        files.layers.file.card_refresh = settings.card_refresh.map(Switch::is_on);
        if settings.is_demo {
            demo::name_and_place(&mut files.layers.built_in);
        }
        files.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        let platform = Platform::open(settings).await?;
        let starter = if platform.settings.is_demo { starter::demo_catalogue() } else { starter::catalogue() };
        let card_service = CardService::open(&platform.db, starter).await?;
        links::service::follow_site_file(&platform.db, &files.links).await?;
        battle::service::race::fill_in_boards(&platform.db).await?;
        battle::service::record::fill_in_outcomes(&platform.db).await?;
        let state = Arc::new(AppState {
            live_site: LiveSite::open(files, &platform.db).await?,
            card_service,
            collection_cache: Default::default(),
            battle_feeds: Default::default(),
            night_feeds: Default::default(),
            after_friendship: |call, other| Box::pin(service::after_friendship(call, other)),
        });
        if platform.settings.is_demo {
            demo::open_club(&platform, &state).await?;
        }
        jobs::start(&platform, &state);
        Ok(Self { router: router(&platform, state)?, platform })
    }
}

pub fn leptos_options() -> anyhow::Result<leptos::config::LeptosOptions> {
    Ok(leptos::config::get_config_from_str(include_str!("../../../Leptos.toml"))?)
}

/// Routes that need no visitor, and so never wait for the database.
pub fn open_routes<S: Clone + Send + Sync + 'static>() -> [(&'static str, MethodRouter<S>); 2] {
    [("/healthz", get(async || "ok")), ("/v/{version}/{*name}", get(assets::serve))]
}

/// Routes that are neither pages nor server functions.
pub fn plain_routes() -> [(&'static str, MethodRouter<Arc<AppState>>); 25] {
    let post_only = async || gateway::wrong_method(&Method::POST);
    [
        ("/api/accounts/export", get(super::membership::download)),
        (admin::api::UPLOAD_LOGO, post(admin::http::upload_logo).fallback(post_only)),
        ("/api/battle/live", get(battle::http::live)),
        ("/api/battle/screen-live", get(battle::http::screen_live)),
        ("/api/battle/desk-live", get(battle::http::activity_live)),
        ("/api/collection/import", post(collection::http::import).fallback(post_only)),
        ("/api/collection/export", get(collection::http::export)),
        ("/api/decks/import", post(decks::http::import).fallback(post_only)),
        ("/api/decks/export", get(decks::http::export)),
        ("/api/decks/set-text", post(decks::http::set_text).fallback(post_only)),
        ("/api/decks/shopping-list", get(decks::http::shopping_list)),
        ("/api/eggs/picture", get(eggs::http::picture)),
        ("/api/nights/live", get(nights::http::live)),
        ("/api/nights/seat-live", get(nights::http::seat_live)),
        ("/api/nights/screen-live", get(nights::http::screen_live)),
        ("/api/nights/standings.csv", get(nights::http::standings_csv)),
        (nights::api::CALENDAR, get(nights::http::calendar)),
        ("/ads.txt", get(mines::http::ads_txt)),
        (NOTIFICATION_WORKER, get(([(header::CONTENT_TYPE, "text/javascript")], WORKER_SCRIPT))),
        ("/logo", get(preview::logo)),
        ("/l/{code}", get(shortener::follow)),
        ("/qr.svg", get(qr::serve)),
        (mines::paths::MANIFEST, get(mines::http::manifest)),
        (mines::paths::WORKER, get(mines::http::worker)),
        (mines::paths::AD_FRAME, get(mines::http::ad_frame)),
    ]
}

/// A request passes through the layers from the last to the first.
fn router(platform: &Platform, state: Arc<AppState>) -> anyhow::Result<Router> {
    let pages = page::Pages::new(state.clone(), platform.settings.clone())?;
    let get_only = async || gateway::wrong_method(&Method::GET);
    let for_visitors = plain_routes()
        .into_iter()
        .fold(Router::new(), |router, (path, handler)| router.route(path, handler))
        .method_not_allowed_fallback(get_only)
        .route("/api/{*action}", any(gateway::serve::<Arc<AppState>>))
        .with_state(state)
        .fallback_service(get(page::serve).fallback(get_only).with_state(pages.clone()))
        .layer(from_fn_with_state(platform.clone(), request::identify))
        .layer(security::same_site_writes(&platform.settings)?)
        .layer(CompressionLayer::new().br(COMPRESSES).gzip(COMPRESSES).compress_when(SizeAbove::new(4096)));
    Ok(open_routes()
        .into_iter()
        .fold(Router::new(), |router, (path, handler)| router.route(path, handler))
        .method_not_allowed_fallback(get_only)
        .fallback_service(tower::Layer::layer(&map_request(resolve_alias), for_visitors))
        .layer(CatchPanicLayer::custom(|_| ApiError::internal().into_response()))
        .layer(from_fn_with_state(pages, page::show_failures))
        .layer(from_fn(request::set_language))
        .layer(from_fn(security::add_headers))
        .layer(from_fn_with_state(platform.settings.clone(), client::identify))
        .layer(from_fn_with_state(platform.metrics.clone(), logging::log_request)))
}

/// Server functions are found by their exact path, so an alias has to be rewritten.
async fn resolve_alias(mut request: Request) -> Request {
    let action = request.uri().path_and_query().and_then(|target| target.as_str().strip_prefix("/api/gooning-battle/"));
    if let Some(Ok(uri)) = action.map(|action| format!("/api/battle/{action}").parse()) {
        *request.uri_mut() = uri;
    }
    request
}
