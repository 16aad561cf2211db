//! The weeks that follow a night that repeats.

use super::{lock, new_night};
use crate::{
    base::{ApiResult, Timestamp},
    nights::{
        rules::{Night, NightId, Plan, SeriesId, Status, Week},
        store::{self, series},
    },
    platform::{
        self, Platform,
        db::{Conn, DbResult},
        zone::Zone,
    },
};

/// How far ahead its nights exist.
const WEEKS_AHEAD: i32 = 4;

/// Plans the weeks that have come within sight.
pub async fn extend_all(platform: Platform, zone: Zone) -> DbResult<()> {
    let now = platform::now();
    let all = series::running(&mut platform.db.read().await?).await?;
    for (id, _) in all.into_iter().filter(|(_, next)| is_in_sight(&zone, next, now)) {
        let mut conn = platform.db.write().await?;
        // Another node may have got there first.
        if let Some(next) = series::lock(&mut conn, id).await? {
            extend(&mut conn, &zone, id, next, now).await?;
            conn.commit().await?;
        }
    }
    Ok(())
}

fn is_in_sight(zone: &Zone, week: &Week, now: Timestamp) -> bool {
    week.plan.starts_at < zone.weeks_later(now, WEEKS_AHEAD)
}

/// The week of this number, given the plan of another.
fn week(zone: &Zone, (known, plan): (i32, &Plan), number: i32) -> Week {
    Week { number, plan: Plan { starts_at: zone.weeks_later(plan.starts_at, number - known), ..plan.clone() } }
}

/// Makes this night, which the caller stores, the first of a series.
pub(super) async fn start(conn: &mut Conn, zone: &Zone, first: &mut Night, now: Timestamp) -> DbResult<()> {
    let id = series::insert(conn).await?;
    (first.series, first.week) = (Some(id), 0);
    extend(conn, zone, id, week(zone, (0, &first.plan), 1), now).await
}

/// A week that has already gone by is skipped.
async fn extend(conn: &mut Conn, zone: &Zone, id: SeriesId, mut next: Week, now: Timestamp) -> DbResult<()> {
    while is_in_sight(zone, &next, now) {
        if next.plan.starts_at > now {
            let night = new_night(conn, next.plan.clone(), now).await?;
            store::insert(conn, &Night { series: Some(id), week: next.number, ..night }, None).await?;
        }
        next = week(zone, (next.number, &next.plan), next.number + 1);
    }
    series::save(conn, id, Some(&next)).await
}

/// Gives the plan of `edited` to each later week that is still to come. Gives those nights.
pub(super) async fn change_after(
    conn: &mut Conn,
    zone: &Zone,
    id: SeriesId,
    edited: &Night,
    now: Timestamp,
) -> ApiResult<Vec<NightId>> {
    let planned = |number| week(zone, (edited.week, &edited.plan), number);
    let next = series::lock(conn, id).await?;
    series::save(conn, id, next.map(|next| planned(next.number)).as_ref()).await?;
    let later = to_come(conn, id, edited.week, now).await?;
    for before in &later {
        let mut night = before.clone();
        night.replan(planned(before.week).plan)?;
        store::save(conn, before, &mut night).await?;
    }
    Ok(later.iter().map(|night| night.id).collect())
}

/// Removes the later weeks, and gives them. One that somebody has answered is cancelled instead, so that they see it.
pub(super) async fn end_after(conn: &mut Conn, id: SeriesId, week: i32, now: Timestamp) -> ApiResult<Vec<NightId>> {
    series::save(conn, id, None).await?;
    let later = to_come(conn, id, week, now).await?;
    for before in &later {
        if before.players.is_empty() && before.answers.is_empty() {
            store::delete(conn, before.id).await?;
        } else {
            store::save(conn, before, &mut Night { status: Status::Cancelled, series: None, ..before.clone() }).await?;
        }
    }
    Ok(later.iter().map(|night| night.id).collect())
}

/// Locks the nights after a week, and gives those that have not begun.
async fn to_come(conn: &mut Conn, id: SeriesId, week: i32, now: Timestamp) -> ApiResult<Vec<Night>> {
    let mut nights = Vec::new();
    for id in series::nights_after(conn, id, week).await? {
        nights.push(lock(conn, id).await?);
    }
    nights.retain(|night| night.round() == 0 && night.plan.starts_at > now);
    Ok(nights)
}
