//! Planning a night, changing its plan, and ending it.

use super::{lock, new_night, organise, series, topic};
use crate::{
    accounts::{self, service::require_organiser},
    base::{ApiResult, Timestamp},
    decks::rules::parse_format,
    nights::{
        rules::{LaterWeeks, NightError, NightId, Plan, Status, YEARS},
        store,
    },
    platform::{self, request::Call, zone::Zone},
};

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
    let before = new_night(&mut conn, plan, call.arrived).await?;
    let mut night = before.clone();
    night.id = store::insert(&mut conn, &night, key.as_deref()).await?;
    if is_weekly {
        series::start(&mut conn, zone, &mut night, call.arrived).await?;
        store::save(&mut conn, &before, &mut night).await?;
    }
    conn.commit().await?;
    Ok(night.id)
}

pub async fn edit(call: &Call, zone: &Zone, id: NightId, plan: Plan, later_weeks: LaterWeeks) -> ApiResult<()> {
    require_organiser(call)?;
    let plan = checked(plan)?;
    // It may lock a series and several nights, which others lock in another order.
    let mut transaction = call.platform.db.write_alone().await?;
    let conn = &mut transaction;
    let before = lock(conn, id).await?;
    let mut night = before.clone();
    night.replan(plan)?;
    let mut changed = vec![id];
    match (before.series, later_weeks) {
        (_, LaterWeeks::Kept) | (None, LaterWeeks::Ended) => {}
        (None, LaterWeeks::Same) => series::start(conn, zone, &mut night, call.arrived).await?,
        (Some(series), LaterWeeks::Same) => {
            changed.extend(series::change_after(conn, zone, series, &night, call.arrived).await?)
        }
        (Some(series), LaterWeeks::Ended) => {
            changed.extend(series::end_after(conn, series, night.week, call.arrived).await?);
            night.series = None;
        }
    }
    store::save(conn, &before, &mut night).await?;
    call.platform.commit_and_publish(transaction, changed.into_iter().map(topic).collect()).await
}

pub async fn set_status(call: &Call, id: NightId, status: Status) -> ApiResult<()> {
    organise(call, id, |night| night.set_status(status, call.arrived)).await.map(drop)
}
