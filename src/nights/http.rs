//! The WebSockets of a night and of its screen, and its downloads.

use super::{
    api, files,
    rules::{Night, NightId},
    service::{self, room, viewing},
};
use crate::{
    base::{ApiResult, MemberId, text::lang, wire},
    platform::{
        self,
        db::{Db, DbResult},
        failure::bug,
        feed::Feeds,
        request::Call,
        security,
        socket::{self, Upgrade},
        zone::Zone,
    },
    state::AppState,
};
use axum::{
    Extension,
    extract::{RawQuery, State, ws::Utf8Bytes},
    response::{IntoResponse, Response},
};
use http::{HeaderMap, header};
use serde::{Deserialize, Serialize};
use std::{sync::Arc, time::Duration};

/// Between two states of a night. Each player adds changes, a socket and a line to every message, so the pace slows as
/// they grow: 256 get a state a second.
const REST_PER_PLAYER: Duration = Duration::from_millis(4);

/// The latest state of each night that someone follows.
pub type NightFeeds = Feeds<Option<Latest>>;

pub struct Latest {
    night: Night,
    /// Serialised once for all of them.
    for_members: Option<Utf8Bytes>,
}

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
    let (night_id, _) = admit(&call, query, &headers).await?;
    let zone = state.site().time_zone.clone();
    let mut is_first = true;
    follow(call, &state, night_id, upgrade, move |latest| match std::mem::take(&mut is_first) {
        // The shared message tells the time of the last change.
        true => message(&viewing::state(&latest.night, &zone, true)),
        false => latest.for_members.clone(),
    })
}

pub async fn seat_live(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let (night_id, member) = admit(&call, query, &headers).await?;
    follow(call, &state, night_id, upgrade, move |latest| message(&latest.night.seat_of(member, platform::now())))
}

/// For a member's socket, on a night that exists.
async fn admit(call: &Call, query: Option<String>, headers: &HeaderMap) -> ApiResult<(NightId, MemberId)> {
    security::same_site_socket(headers, &call.platform.settings)?;
    let member = call.signed_in()?.id;
    let NightQuery { night_id } = wire::from_form(query.unwrap_or_default().as_bytes())?;
    service::find(call, night_id).await.map(|_| (night_id, member))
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
    let site = state.live_site.clone();
    follow(call, &state, id, upgrade, move |Latest { night, .. }| {
        message(&viewing::screen(Some(night).filter(|night| night.screen_token.0 == token)?, &site.get().time_zone))
    })
}

/// The socket closes when `render` gives nothing.
fn follow(
    call: Arc<Call>,
    state: &AppState,
    id: NightId,
    upgrade: Upgrade,
    mut render: impl FnMut(&Latest) -> Option<Utf8Bytes> + Send + 'static,
) -> ApiResult<Response> {
    let upgrade = socket::accept(upgrade)?;
    let (db, site) = (call.platform.db.clone(), state.live_site.clone());
    let rest = |latest: &Option<Latest>| Some(REST_PER_PLAYER * latest.as_ref()?.night.players.len() as u32);
    let load = move || load(db.clone(), site.get().time_zone.clone(), id);
    let feed = state.night_feeds.follow_paced(&call.platform, service::topic(id), load, rest);
    socket::push(upgrade, call, feed, move |latest: &Option<Latest>| render(latest.as_ref()?))
}

async fn load(db: Db, zone: Zone, id: NightId) -> DbResult<Option<Latest>> {
    let night = service::load(&db, id).await?;
    Ok(night.map(|night| Latest { for_members: message(&viewing::state(&night, &zone, true)), night }))
}

fn message(state: &impl Serialize) -> Option<Utf8Bytes> {
    serde_json::to_string(state).ok().map(Utf8Bytes::from)
}

pub async fn calendar(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
) -> ApiResult<impl IntoResponse> {
    let origin = call.platform.settings.public_url.as_deref();
    let link = |night: &Night| Some(format!("{}{}", origin?, api::page_of(night.id)));
    let calendar = files::calendar(state.site().name.get(lang()), &viewing::for_calendar(&call).await?, link);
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
