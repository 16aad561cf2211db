//! Planning a night, once or every week.

use super::{lock, organise, topic, unused_code};
use crate::{
    accounts::{self, service::require_organiser},
    base::{ApiResult, Timestamp},
    decks::rules::parse_format,
    nights::{
        rules::{Night, NightError, NightId, Plan, SeriesId, Status, YEARS},
        store::{self, series},
    },
    platform::{
        self, Platform,
        db::{Conn, DbResult},
        request::Call,
        zone::Zone,
    },
};

/// How far ahead the nights of a weekly series exist.
const WEEKS_AHEAD: i32 = 4;
const WEEK_MILLIS: i64 = 7 * 24 * 3_600_000;

pub fn parse_start(zone: &Zone, typed: &str) -> Result<Timestamp, NightError> {
    let is_plausible = |&time: &Timestamp| time.0 > 0 && YEARS.contains(&zone.day(time).year());
    // A date alone would be read as its midnight.
    zone.parse_time(typed.trim()).filter(|_| typed.contains(':')).filter(is_plausible).ok_or(NightError::NoSuchTime)
}

fn checked(plan: Plan) -> ApiResult<Plan> {
    Ok(Plan { format: parse_format(plan.format.clone())?, ..plan.checked()? })
}

/// A second call with the same `key` gives the same night.
pub async fn create(call: &Call, zone: &Zone, plan: Plan, is_weekly: bool, key: Option<String>) -> ApiResult<NightId> {
    require_organiser(call)?;
    let plan = checked(plan)?;
    let member = call.signed_in()?.id;
    let key = key.filter(|key| !key.is_empty()).map(|key| platform::token_hash(&format!("{member} {key}")));
    let mut conn = call.write().await?;
    accounts::service::lock_member(&mut conn, member).await?;
    if let Some(key) = &key
        && let Some(id) = store::id_of_key(&mut conn, key).await?
    {
        return Ok(id);
    }
    let series = if is_weekly { Some(start_series(&mut conn, zone, &plan, call.arrived).await?) } else { None };
    let id = insert(&mut conn, plan, series, key.as_deref(), call.arrived).await?;
    conn.commit().await?;
    Ok(id)
}

/// What becomes of the weeks after a night that is edited.
#[derive(Clone, Copy, PartialEq)]
pub enum LaterWeeks {
    /// They keep their own plans, if they exist.
    Kept,
    Changed,
    Ended,
}

pub async fn edit(call: &Call, zone: &Zone, id: NightId, plan: Plan, later_weeks: LaterWeeks) -> ApiResult<()> {
    require_organiser(call)?;
    let plan = checked(plan)?;
    let mut conn = call.write().await?;
    let before = lock(&mut conn, id).await?;
    let mut night = before.clone();
    night.replan(plan.clone())?;
    let mut changed = Vec::new();
    match (before.series, later_weeks) {
        (None, LaterWeeks::Ended) | (Some(_), LaterWeeks::Kept) => {}
        (None, _) => night.series = Some(start_series(&mut conn, zone, &plan, call.arrived).await?),
        (Some(series), LaterWeeks::Changed) => changed = change_series(&mut conn, zone, series, &before, &plan).await?,
        (Some(series), LaterWeeks::Ended) => {
            changed = end_series(&mut conn, series, before.plan.starts_at.max(call.arrived)).await?;
            night.series = None;
        }
    }
    store::save(&mut conn, &before, &mut night).await?;
    call.platform.commit_and_publish(conn, changed.into_iter().chain([id]).map(topic).collect()).await
}

pub async fn set_status(call: &Call, id: NightId, status: Status) -> ApiResult<()> {
    organise(call, id, |night| night.set_status(status, call.arrived)).await.map(drop)
}

/// Plans the weekly nights that have come within sight.
pub async fn extend_all_series(platform: Platform, zone: Zone) -> DbResult<()> {
    let now = platform::now();
    let all = series::all(&mut platform.db.read().await?).await?;
    for (id, _) in all.into_iter().filter(|(_, next)| next.starts_at < zone.weeks_later(now, WEEKS_AHEAD)) {
        let mut conn = platform.db.write().await?;
        // Another node may have got there first.
        if let Some(next) = series::lock(&mut conn, id).await? {
            extend_series(&mut conn, &zone, id, next, now).await?;
            conn.commit().await?;
        }
    }
    Ok(())
}

async fn insert(
    conn: &mut Conn,
    plan: Plan,
    series: Option<SeriesId>,
    key: Option<&str>,
    now: Timestamp,
) -> DbResult<NightId> {
    let night = Night::new(plan, unused_code(conn).await?, platform::random_token(), now);
    store::insert(conn, &Night { series, ..night }, key).await
}

fn weeks_later(zone: &Zone, plan: &Plan, weeks: i32) -> Plan {
    Plan { starts_at: zone.weeks_later(plan.starts_at, weeks), ..plan.clone() }
}

async fn start_series(conn: &mut Conn, zone: &Zone, first: &Plan, now: Timestamp) -> DbResult<SeriesId> {
    let next = weeks_later(zone, first, 1);
    let id = series::insert(conn, &next).await?;
    extend_series(conn, zone, id, next, now).await.map(|()| id)
}

/// A week that has already gone by is skipped.
async fn extend_series(conn: &mut Conn, zone: &Zone, id: SeriesId, mut next: Plan, now: Timestamp) -> DbResult<()> {
    while next.starts_at < zone.weeks_later(now, WEEKS_AHEAD) {
        if next.starts_at > now {
            insert(conn, next.clone(), Some(id), None, now).await?;
        }
        next = weeks_later(zone, &next, 1);
    }
    series::save(conn, id, &next).await
}

/// Gives `plan` to each later night that has not been played, as many weeks on as it was. Gives those nights.
async fn change_series(
    conn: &mut Conn,
    zone: &Zone,
    id: SeriesId,
    edited: &Night,
    plan: &Plan,
) -> ApiResult<Vec<NightId>> {
    let in_place_of = |old: &Plan| {
        let weeks = (old.starts_at.0 - edited.plan.starts_at.0 + WEEK_MILLIS / 2).div_euclid(WEEK_MILLIS);
        weeks_later(zone, plan, weeks as i32)
    };
    let later = series::nights_after(conn, id, edited.plan.starts_at).await?;
    for &night in &later {
        let before = lock(conn, night).await?;
        if before.players.is_empty() {
            let mut night = before.clone();
            night.replan(in_place_of(&before.plan))?;
            store::save(conn, &before, &mut night).await?;
        }
    }
    if let Some(next) = series::lock(conn, id).await? {
        series::save(conn, id, &in_place_of(&next)).await?;
    }
    Ok(later)
}

/// Removes its nights after a time. One that somebody has answered is cancelled instead, so that they see it.
async fn end_series(conn: &mut Conn, id: SeriesId, after: Timestamp) -> ApiResult<Vec<NightId>> {
    let later = series::nights_after(conn, id, after).await?;
    for &night in &later {
        let before = lock(conn, night).await?;
        if before.players.is_empty() && before.answers.is_empty() {
            store::delete(conn, night).await?;
        } else if before.round() == 0 {
            store::save(conn, &before, &mut Night { status: Status::Cancelled, ..before.clone() }).await?;
        }
    }
    series::delete(conn, id).await?;
    Ok(later)
}
