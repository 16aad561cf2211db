//! The WebSockets: one follows a battle, the other a member's desk.

use super::{
    rules::{Battle, BattleId, Desk},
    service::{self, desk},
};
use crate::state::AppState;
use crate::{
    base::{ApiError, ApiResult, MemberId, text, wire},
    platform::{
        self,
        db::{Db, DbResult},
        feed::Feeds,
        request::Call,
        security, socket,
    },
};
use axum::extract::State;
use axum::{
    Extension,
    extract::{
        RawQuery,
        ws::{Utf8Bytes, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::HeaderMap,
    response::Response,
};
use serde::Deserialize;
use std::sync::Arc;

/// The latest state of each battle and desk that someone follows.
#[derive(Clone, Default)]
pub struct Watched {
    battles: Feeds<Option<Snapshot>>,
    desks: Feeds<Desk>,
}

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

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
    let upgrade = upgrade.map_err(socket_only)?;

    let db = call.platform.db.clone();
    let feed = state.watched.battles.follow(&call.platform, service::topic(id), move || load(db.clone(), id));
    let viewer = call.member_id();
    let mut on_arrival = Some(Box::new(battle));
    socket::push(upgrade, call, feed, move |latest: &Option<Snapshot>| {
        let latest = latest.as_ref()?;
        // The first message is made afresh: the shared one tells the time of the last change.
        if let Some(found) = on_arrival.take() {
            return message(if found.version >= latest.battle.version { &found } else { &latest.battle }, viewer);
        }
        let is_player = viewer.is_some_and(|member| latest.battle.place_of(member).is_ok());
        if is_player { message(&latest.battle, viewer) } else { latest.for_spectators.clone() }
    })
}

pub async fn desk_live(
    Extension(call): Extension<Arc<Call>>,
    State(state): State<Arc<AppState>>,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    security::same_site_socket(&headers, &call.platform.settings)?;
    let member = call.signed_in()?.id;
    let upgrade = upgrade.map_err(socket_only)?;
    let db = call.platform.db.clone();
    let feed = state.watched.desks.follow(&call.platform, desk::topic(member), move || desk::load(db.clone(), member));
    socket::push(upgrade, call, feed, move |desk: &Desk| {
        serde_json::to_string(&desk.seen_by(member, platform::now())).ok().map(Utf8Bytes::from)
    })
}

fn socket_only(_: WebSocketUpgradeRejection) -> ApiError {
    ApiError::new(426, "upgrade_required", text::socket_only())
}

async fn load(db: Db, id: BattleId) -> DbResult<Option<Snapshot>> {
    let battle = service::load(&db, id).await?;
    Ok(battle.map(|battle| Snapshot { for_spectators: message(&battle, None), battle }))
}

fn message(battle: &Battle, viewer: Option<MemberId>) -> Option<Utf8Bytes> {
    let state = battle.seen_by(viewer, platform::now()).ok()?;
    serde_json::to_string(&state).ok().map(Utf8Bytes::from)
}
