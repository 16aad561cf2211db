use crate::{
    base::{
        ApiResult,
        wire::{Done, Write},
    },
    nights::rules::{Kind, LaterWeeks, NightId, Status},
};
#[cfg(feature = "ssr")]
use crate::{
    nights::{
        rules::{Plan, PodPoints},
        service::planning,
    },
    platform::{request::call, zone::Zone},
    state::state,
};
use leptos::prelude::server;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Planned {
    pub night_id: NightId,
}

#[server(endpoint = "nights/create", protocol = Write)]
pub async fn plan_night(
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
    key: Option<String>,
) -> ApiResult<Planned> {
    let (call, zone) = (call()?, &state()?.site().time_zone);
    let plan =
        plan(zone, title, &starts_at, kind, [place, format], [seats, round_minutes, rounds, win_points, draw_points])?;
    let night_id = planning::create(&call, zone, plan, is_weekly, key).await?;
    call.redirect_to(&super::page_of(night_id));
    Ok(Planned { night_id })
}

/// It replaces the whole plan.
#[server(endpoint = "nights/edit", protocol = Write)]
pub async fn edit_night(
    night_id: NightId,
    #[server(default)] later_weeks: LaterWeeks,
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
) -> ApiResult<Done> {
    let zone = &state()?.site().time_zone;
    let plan =
        plan(zone, title, &starts_at, kind, [place, format], [seats, round_minutes, rounds, win_points, draw_points])?;
    planning::edit(&*call()?, zone, night_id, plan, later_weeks).await.map(|()| Done {})
}

/// What is left out takes its usual value.
#[cfg(feature = "ssr")]
fn plan(
    zone: &Zone,
    title: String,
    starts_at: &str,
    kind: Kind,
    [place, format]: [Option<String>; 2],
    [seats, round_minutes, rounds, win, draw]: [Option<u32>; 5],
) -> ApiResult<Plan> {
    let usual = PodPoints::default();
    Ok(Plan {
        title,
        starts_at: planning::parse_start(zone, starts_at)?,
        place: place.unwrap_or_default(),
        kind,
        format: format.unwrap_or_default(),
        seats,
        round_minutes: round_minutes.unwrap_or(kind.usual_minutes()),
        rounds,
        pod_points: PodPoints { win: win.unwrap_or(usual.win), draw: draw.unwrap_or(usual.draw) },
    })
}

#[server(endpoint = "nights/set-status", protocol = Write)]
pub async fn set_night_status(night_id: NightId, status: Status) -> ApiResult<Done> {
    planning::set_status(&*call()?, night_id, status).await.map(|()| Done {})
}
