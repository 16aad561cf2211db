//! The WebSockets of a night and of its screen, and its downloads.

use super::{
    api, files,
    rules::{Night, NightId},
    service::{self, room, viewing},
};
use crate::{
    base::{ApiResult, text::lang, wire},
    platform::{
        failure::bug,
        feed::Feeds,
        request::Call,
        security,
        socket::{self, Upgrade},
    },
    state::AppState,
};
use axum::{
    Extension,
    extract::{RawQuery, State},
    response::{IntoResponse, Response},
};
use http::{HeaderMap, header};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The latest state of each night that someone follows.
pub type NightFeeds = Feeds<Option<Night>>;

#[derive(Deserialize)]
struct NightQuery {
    night_id: NightId,
}

#[derive(Deserialize)]
struct ScreenQuery {
    token: String,
}

pub async fn live(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    security::same_site_socket(&headers, &call.platform.settings)?;
    call.signed_in()?;
    let NightQuery { night_id } = wire::from_form(query.unwrap_or_default().as_bytes())?;
    service::find(&call, night_id).await?;
    let zone = state.site.time_zone.clone();
    follow(call, &state, night_id, upgrade, move |night| Some(viewing::state(night, &zone, true)))
}

pub async fn screen_live(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    security::same_site_socket(&headers, &call.platform.settings)?;
    let ScreenQuery { token } = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let id = room::on_screen(&call, &token).await?.id;
    let zone = state.site.time_zone.clone();
    follow(call, &state, id, upgrade, move |night| (night.screen_token == token).then(|| viewing::screen(night, &zone)))
}

/// The socket closes when `view` gives nothing.
fn follow<T: Serialize>(
    call: Arc<Call>,
    state: &AppState,
    id: NightId,
    upgrade: Upgrade,
    view: impl Fn(&Night) -> Option<T> + Send + 'static,
) -> ApiResult<Response> {
    let upgrade = socket::accept(upgrade)?;
    let db = call.platform.db.clone();
    let load = move || {
        let db = db.clone();
        async move { service::load(&db, id).await }
    };
    let feed = state.night_feeds.follow(&call.platform, service::topic(id), load);
    socket::push(upgrade, call, feed, move |night: &Option<Night>| {
        serde_json::to_string(&view(night.as_ref()?)?).ok().map(Into::into)
    })
}

pub async fn calendar(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
) -> ApiResult<impl IntoResponse> {
    let origin = call.platform.settings.public_url.as_deref();
    let link = |night: &Night| Some(format!("{}{}", origin?, api::page_of(night.id)));
    let calendar = files::calendar(state.site.name.get(lang()), &viewing::for_calendar(&call).await?, link);
    Ok(([(header::CONTENT_TYPE, "text/calendar; charset=utf-8")], calendar))
}

pub async fn standings_csv(
    Extension(call): Extension<Arc<Call>>,
    RawQuery(query): RawQuery,
) -> ApiResult<impl IntoResponse> {
    let NightQuery { night_id } = wire::from_form(query.unwrap_or_default().as_bytes())?;
    let sheet = files::standings(viewing::standings(&call, night_id).await?).map_err(bug)?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"standings-{night_id}.csv\"")),
    ];
    Ok((headers, sheet))
}
