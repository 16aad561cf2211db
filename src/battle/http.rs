//! The WebSockets, which follow a battle or a member's activity, and the worker that shows notifications.

use super::{
    rules::{Activity, Battle, BattleId},
    service::{self, activity},
};
use crate::{
    base::{ApiResult, MemberId, wire},
    platform::{
        self,
        db::{Db, DbResult},
        feed::Feeds,
        request::Call,
        security,
        socket::{self, Upgrade},
    },
    state::AppState,
};
use axum::{
    Extension,
    extract::{RawQuery, State, ws::Utf8Bytes},
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use std::sync::Arc;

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

    let db = call.platform.db.clone();
    let feed = state.battle_feeds.battles.follow(&call.platform, service::topic(id), move || load(db.clone(), id));
    let viewer = call.member_id();
    let mut on_arrival = Some(Box::new(battle));
    socket::push(upgrade, call, feed, move |latest: &Option<Snapshot>| {
        let latest = latest.as_ref()?;
        // The first message is made afresh: the shared one tells the time of the last change.
        if let Some(found) = on_arrival.take() {
            return message(if found.version >= latest.battle.version { &found } else { &latest.battle }, viewer);
        }
        let is_player = viewer.is_some_and(|member| latest.battle.index_of(member).is_ok());
        if is_player { message(&latest.battle, viewer) } else { latest.for_spectators.clone() }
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

pub async fn notification_worker() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/javascript")], include_str!("scripts/worker.js"))
}

async fn load(db: Db, id: BattleId) -> DbResult<Option<Snapshot>> {
    let battle = service::load(&db, id).await?;
    Ok(battle.map(|battle| Snapshot { for_spectators: message(&battle, None), battle }))
}

fn message(battle: &Battle, viewer: Option<MemberId>) -> Option<Utf8Bytes> {
    let state = battle.seen_by(viewer, platform::now()).ok()?;
    serde_json::to_string(&state).ok().map(Utf8Bytes::from)
}
