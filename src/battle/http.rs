//! The WebSockets, which follow a battle, a race's screen or a member's activity.

use super::{
    rules::{Activity, Battle, BattleId},
    service::{self, activity, watch},
};
use crate::{
    base::{ApiResult, MemberId, wire},
    platform::{
        self,
        db::{Db, DbResult},
        feed::{Feed, Feeds},
        request::Call,
        security,
        socket::{self, Upgrade},
    },
    state::AppState,
};
use axum::{
    Extension,
    extract::{RawQuery, State, ws::Utf8Bytes},
    http::HeaderMap,
    response::Response,
};
use serde::Deserialize;
use std::{sync::Arc, time::Duration};

/// Between two states of a race under way. Each racer adds moves, a socket and a line to every message, so the pace
/// slows as they grow: 32 get about two states a second, however fast they play.
const REST_PER_RACER: Duration = Duration::from_millis(15);

/// The latest state of each battle and member's activity that someone follows.
#[derive(Default)]
pub struct BattleFeeds {
    battles: Feeds<Option<Snapshot>>,
    activities: Feeds<Activity>,
}

struct Snapshot {
    battle: Battle,
    /// Serialised once for all of them. A private battle has none.
    for_spectators: Option<Utf8Bytes>,
}

#[derive(Deserialize)]
struct LiveQuery {
    battle_id: BattleId,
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
    let id = wire::from_form::<LiveQuery>(query.unwrap_or_default().as_bytes())?.battle_id;
    let battle = service::find(&call, id).await?;
    service::shown_to_caller(&call, &battle)?;
    let upgrade = socket::accept(upgrade)?;

    let feed = follow(&call, &state, id);
    let viewer = call.member_id();
    let mut on_arrival = Some(Box::new(battle));
    socket::push(upgrade, call, feed, move |latest: &Option<Snapshot>| {
        let latest = latest.as_ref()?;
        // The first message is made afresh: the shared one tells the time of the last change.
        if let Some(found) = on_arrival.take() {
            return message(if found.version >= latest.battle.version { &found } else { &latest.battle }, viewer);
        }
        let is_inside = viewer.is_some_and(|member| latest.battle.admit(member).is_ok());
        if is_inside { message(&latest.battle, viewer) } else { latest.for_spectators.clone() }
    })
}

/// It closes when the token passes to a rematch, which the next connection then finds.
pub async fn screen_live(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    security::same_site_socket(&headers, &call.platform.settings)?;
    let typed = wire::from_form::<ScreenQuery>(query.unwrap_or_default().as_bytes())?.token;
    let (battle, token) = watch::on_screen(&call, &typed).await?;
    let upgrade = socket::accept(upgrade)?;
    let feed = follow(&call, &state, battle.id);
    socket::push(upgrade, call, feed, move |latest: &Option<Snapshot>| {
        let screen = latest.as_ref()?.battle.on_screen(&token, platform::now()).ok()?;
        serde_json::to_string(&screen).ok().map(Utf8Bytes::from)
    })
}

pub async fn activity_live(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    security::same_site_socket(&headers, &call.platform.settings)?;
    let member = call.signed_in()?.id;
    let upgrade = socket::accept(upgrade)?;
    let db = call.platform.db.clone();
    let load_activity = move || activity::load(db.clone(), member);
    let feed = state.battle_feeds.activities.follow(&call.platform, activity::topic(member), load_activity);
    socket::push(upgrade, call, feed, move |activity: &Activity| {
        serde_json::to_string(&activity.seen_by(member, platform::now())).ok().map(Utf8Bytes::from)
    })
}

fn follow(call: &Call, state: &AppState, id: BattleId) -> Feed<Option<Snapshot>> {
    let db = call.platform.db.clone();
    let rest = |latest: &Option<Snapshot>| {
        let battle = &latest.as_ref()?.battle;
        let is_racing = battle.race_start().is_some() && battle.close.is_none();
        is_racing.then(|| REST_PER_RACER * battle.players.len() as u32)
    };
    state.battle_feeds.battles.follow_paced(&call.platform, service::topic(id), move || load(db.clone(), id), rest)
}

async fn load(db: Db, id: BattleId) -> DbResult<Option<Snapshot>> {
    let battle = service::load(&db, id).await?;
    Ok(battle.map(|battle| Snapshot { for_spectators: message(&battle, None), battle }))
}

fn message(battle: &Battle, viewer: Option<MemberId>) -> Option<Utf8Bytes> {
    let state = battle.seen_by(viewer, platform::now()).ok()?;
    serde_json::to_string(&state).ok().map(Utf8Bytes::from)
}
