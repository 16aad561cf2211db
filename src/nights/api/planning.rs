#[cfg(feature = "ssr")]
use crate::{
    accounts::service::require_organiser,
    nights::{
        rules::{Plan, PodPoints},
        service::planning::{self, LaterWeeks},
    },
    platform::request::call,
    state::state,
};
use crate::{
    base::{
        ApiResult,
        wire::{Done, Write},
    },
    nights::rules::{Kind, NightId, Status},
};
use leptos::prelude::server;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Planned {
    pub night_id: NightId,
}

/// With `night_id`, it replaces that night's plan, and with `also_later_weeks` those of the weeks after.
#[server(endpoint = "nights/create", protocol = Write)]
pub async fn plan_night(
    night_id: Option<NightId>,
    title: String,
    starts_at: String,
    kind: Kind,
    place: Option<String>,
    format: Option<String>,
    seats: Option<u32>,
    round_minutes: Option<u32>,
    rounds: Option<u32>,
    win_points: Option<u32>,
    draw_points: Option<u32>,
    #[server(default)] is_weekly: bool,
    #[server(default)] also_later_weeks: bool,
    key: Option<String>,
) -> ApiResult<Planned> {
    let (call, state) = (call()?, state()?);
    require_organiser(&call)?;
    let zone = &state.site.time_zone;
    let usual = PodPoints::default();
    let plan = Plan {
        title,
        starts_at: planning::parse_start(zone, &starts_at)?,
        place: place.unwrap_or_default(),
        kind,
        format: format.unwrap_or_default(),
        seats,
        round_minutes: round_minutes.unwrap_or(kind.usual_minutes()),
        rounds,
        pod_points: PodPoints { win: win_points.unwrap_or(usual.win), draw: draw_points.unwrap_or(usual.draw) },
    };
    let Some(night_id) = night_id else {
        let night_id = planning::create(&call, zone, plan, is_weekly, key).await?;
        call.redirect_to(&super::page_of(night_id));
        return Ok(Planned { night_id });
    };
    let later_weeks = match (is_weekly, also_later_weeks) {
        (false, _) => LaterWeeks::Ended,
        (true, false) => LaterWeeks::Kept,
        (true, true) => LaterWeeks::Changed,
    };
    planning::edit(&call, zone, night_id, plan, later_weeks).await.map(|()| Planned { night_id })
}

#[server(endpoint = "nights/set-status", protocol = Write)]
pub async fn set_night_status(night_id: NightId, status: Status) -> ApiResult<Done> {
    planning::set_status(&*call()?, night_id, status).await.map(|()| Done {})
}
