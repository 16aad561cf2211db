//! Puts the server together: its routes, its layers and its background jobs.

mod logging;
mod page;
mod preview;
mod shortener;

pub use logging::init as init_logging;

use super::{demo, membership, room_race, service, site::Site};
use crate::{
    accounts,
    base::ApiError,
    battle,
    cards::{self, service::CardService},
    collection, decks, eggs, links, mines, nights,
    platform::{Platform, assets, client, gateway, now, qr, request, security, settings::Settings},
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
use std::{sync::Arc, time::Duration};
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
        let site = Site::load(settings.site.as_deref())?;
        site.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        let platform = Platform::open(settings).await?;
        let card_service = CardService::open(&platform.db).await?;
        links::service::follow_site_file(&platform.db, &site.links).await?;
        battle::service::race::fill_in_boards(&platform.db).await?;
        battle::service::record::fill_in_outcomes(&platform.db).await?;
        if platform.settings.is_demo {
            demo::add_nights(&platform, &site.time_zone).await?;
        }
        let state = Arc::new(AppState {
            site,
            card_service,
            collection_cache: Default::default(),
            battle_feeds: Default::default(),
            night_feeds: Default::default(),
            after_friendship: |call, other| Box::pin(service::after_friendship(call, other)),
        });
        start_background_jobs(&platform, &state);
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
pub fn plain_routes() -> [(&'static str, MethodRouter<Arc<AppState>>); 24] {
    let post_only = async || gateway::wrong_method(&Method::POST);
    [
        ("/api/accounts/export", get(super::membership::download)),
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

fn start_background_jobs(platform: &Platform, state: &AppState) {
    let second = Duration::from_secs(1);
    let minute = Duration::from_secs(60);
    let card_service = state.card_service.clone();
    platform.every(2 * second, "match collections' lines", move |platform| {
        collection::service::rematch::rematch_all(platform, card_service.clone())
    });
    let card_service = state.card_service.clone();
    platform.every(2 * second, "match decks' lines", move |platform| {
        decks::service::rematch::rematch_all(platform, card_service.clone())
    });
    let card_service = state.card_service.clone();
    let collection_cache = state.collection_cache.clone();
    platform.every(5 * second, "count open collections", move |platform| {
        collection_cache.clone().refresh(platform.db, card_service.catalogue())
    });
    platform.every(minute, "sweep collections' history", collection::service::history::sweep);
    platform.every(10 * minute, "finish deleting accounts", membership::finish_deletions);
    let card_service = state.card_service.clone();
    platform.every(second, "relay other nodes' changes", async |platform| platform.bus.relay().await);
    platform.every(2 * second, "poll for changes", async |platform| platform.bus.poll_if_deaf().await);
    platform.every(second, "settle battles", battle::service::play::settle_due);
    platform.every(second, "refresh the catalogue", move |platform| {
        let card_service = card_service.clone();
        async move { card_service.refresh(&platform.db).await }
    });
    let zone = state.site.time_zone.clone();
    platform.every(10 * minute, "plan weekly nights", move |platform| {
        nights::service::series::extend_all(platform, zone.clone())
    });
    platform.every(5 * second, "give nights their screens back", room_race::clear_screens);
    platform.every(10 * minute, "sweep old catalogues", async |platform| cards::import::sweep(&platform.db).await);
    platform.every(10 * minute, "sweep sessions", accounts::service::sweep);
    platform.every(60 * minute, "sweep write keys", crate::entries::service::sweep_write_keys);
    platform.every(60 * minute, "sweep guests' finds", eggs::service::sweep);
    if platform.settings.card_refresh.is_on() {
        platform.every(10 * minute, "sync the cards", |platform| cards::sync::refresh_if_due(platform, now()));
    }
}
