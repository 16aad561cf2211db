//! Looking at nights. Names are for members, and for the room's screen.

use super::find;
use crate::{
    accounts::text::former_member,
    base::{ApiResult, DAY_SECONDS, MemberId, Timestamp},
    nights::{
        rules::{History, Night, NightId, NightList, NightState, NightSummary, Plan, ScreenState, Standing, Table},
        store,
    },
    platform::{self, request::Call, zone::Zone},
};

const UPCOMING_SHOWN: u32 = 100;
const PAST_PER_PAGE: u32 = 20;
/// A calendar forgets an event that leaves its feed, so recent ones stay.
const CALENDAR_PAST_SECONDS: u32 = 365 * DAY_SECONDS;

pub fn summary(night: &Night, zone: &Zone) -> NightSummary {
    night.summary(zone.wall_time(night.plan.starts_at), platform::now())
}

pub fn state(night: &Night, zone: &Zone, is_member: bool) -> NightState {
    let seen = if is_member { Night::for_member } else { Night::for_visitor };
    seen(night, zone.wall_time(night.plan.starts_at), platform::now())
}

pub fn screen(night: &Night, zone: &Zone) -> ScreenState {
    night.for_screen(zone.wall_time(night.plan.starts_at), platform::now())
}

/// `page` is of the past nights, from 1.
pub async fn list(call: &Call, zone: &Zone, page: u32) -> ApiResult<NightList> {
    let conn = &mut call.platform.db.snapshot().await?;
    let upcoming = store::upcoming(conn, call.arrived, true, UPCOMING_SHOWN).await?;
    let skipped = i64::from(page.saturating_sub(1)) * i64::from(PAST_PER_PAGE);
    let past = store::past(conn, call.arrived, skipped, PAST_PER_PAGE + 1).await?;
    Ok(NightList {
        upcoming: upcoming.iter().map(|night| (summary(night, zone), night.attendee(call.member_id()))).collect(),
        has_more: past.len() > PAST_PER_PAGE as usize,
        past: past.iter().take(PAST_PER_PAGE as usize).map(|night| summary(night, zone)).collect(),
    })
}

/// Soonest first, with the one under way.
pub async fn next_plans(call: &Call, most: u32) -> ApiResult<Vec<(NightId, Plan)>> {
    Ok(store::next_plans(&mut call.platform.db.read().await?, call.arrived, most).await?)
}

/// Without their answers, players and tables.
pub async fn for_calendar(call: &Call) -> ApiResult<Vec<Night>> {
    let since = call.arrived.minus_seconds(CALENDAR_PAST_SECONDS);
    Ok(store::plans_since(&mut call.platform.db.read().await?, since).await?)
}

pub async fn tables(call: &Call, id: NightId, round: u32) -> ApiResult<Vec<Table>> {
    call.signed_in()?;
    Ok(find(call, id).await?.tables_of(round).cloned().collect())
}

pub async fn standings(call: &Call, id: NightId) -> ApiResult<Vec<Standing>> {
    call.signed_in()?;
    let mut standings = find(call, id).await?.standings_with_decks(call.arrived);
    for standing in standings.iter_mut().filter(|standing| standing.player.name.is_empty()) {
        standing.player.name = former_member().to_owned();
    }
    Ok(standings)
}

/// The nights that are over and were played, latest first, with the names of those who came first.
pub async fn winners_since(call: &Call, since: Timestamp) -> ApiResult<Vec<(Night, Vec<String>)>> {
    call.signed_in()?;
    let nights = store::between(&mut call.platform.db.snapshot().await?, call.arrived, since, call.arrived).await?;
    let with_winners = nights.into_iter().filter_map(|night| {
        let first =
            night.standings().into_iter().filter(|standing| standing.rank == 1 && standing.matches.played() > 0);
        let name =
            |Standing { player, .. }| if player.name.is_empty() { former_member().to_owned() } else { player.name };
        let winners: Vec<String> = first.map(name).collect();
        (!winners.is_empty()).then_some((night, winners))
    });
    Ok(with_winners.collect())
}

/// The caller checks who may see it.
pub async fn history(call: &Call, zone: &Zone, member: MemberId) -> ApiResult<History> {
    let nights = store::attended_by(&mut call.platform.db.snapshot().await?, call.arrived, member).await?;
    Ok(History::of(member, &nights, |time| zone.day(time)))
}
