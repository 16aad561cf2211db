//! The next night, and what a member should have in their bag for it.

use super::viewing;
use crate::{
    base::{ApiResult, MemberId},
    collection::{
        self,
        rules::{Loan, LoanStatus},
    },
    nights::{
        rules::{CardErrand, NextNight, Night},
        store,
    },
    platform::{request::Call, zone::Zone},
};
use std::collections::BTreeMap;

/// Several nights may run at once, and a member wants the one that they play in.
const NIGHTS_AT_ONCE: u32 = 4;
const EVENING_SECONDS: u32 = 6 * 3600;
const DAY_SECONDS: u32 = 24 * 3600;
/// A card lent longer ago has surely been handed over.
const PROMISE_DAYS: u32 = 28;

pub async fn load(call: &Call, zone: &Zone) -> ApiResult<Option<NextNight>> {
    let member = call.member_id();
    let most = if member.is_some() { NIGHTS_AT_ONCE } else { 1 };
    let nights = store::upcoming(&mut call.platform.db.snapshot().await?, call.arrived, false, most).await?;
    let own = |night: &Night| Some(night.player_of(member?)?.player_id);
    let Some(night) = nights.iter().find(|night| own(night).is_some()).or(nights.first()) else { return Ok(None) };
    let table = night.tables_of(night.round()).find(|table| own(night).is_some_and(|own| table.players.contains(&own)));
    let (to_bring, to_give_back) = match member {
        Some(member) => errands(call, zone, night, member).await?,
        None => Default::default(),
    };
    Ok(Some(NextNight {
        summary: viewing::summary(night, zone),
        answer: night.attendee(member),
        is_checked_in: own(night).is_some(),
        table_number: table.map(|table| table.number),
        to_bring,
        to_give_back,
    }))
}

/// To bring: what they have agreed to lend since the last night that they came to. To give back: what they have
/// borrowed, unless it can wait for the week after.
async fn errands(
    call: &Call,
    zone: &Zone,
    night: &Night,
    member: MemberId,
) -> ApiResult<(Vec<CardErrand>, Vec<CardErrand>)> {
    let last = store::last_attended(&mut call.platform.db.read().await?, member, night.plan.starts_at).await?;
    let promised_since = last
        .unwrap_or_default()
        .plus_seconds(EVENING_SECONDS)
        .max(call.arrived.minus_seconds(PROMISE_DAYS * DAY_SECONDS));
    let week_after = zone.day(zone.weeks_later(night.plan.starts_at, 1));
    let mut loans = collection::service::loans::current(call, zone).await?;
    loans.retain(|loan| loan.status == LoanStatus::Lent && !loan.other_has_left);
    let to_bring = loans.iter().filter(|loan| loan.is_lender && loan.changed_at > promised_since);
    let to_give_back = loans.iter().filter(|loan| !loan.is_lender && loan.due_on.is_none_or(|day| day < week_after));
    Ok((by_member(to_bring), by_member(to_give_back)))
}

fn by_member<'a>(loans: impl Iterator<Item = &'a Loan>) -> Vec<CardErrand> {
    let mut cards: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    loans.for_each(|loan| cards.entry(&loan.other_name).or_default().push(collection::text::loans::card(loan)));
    cards.into_iter().map(|(name, cards)| CardErrand { name: name.to_owned(), cards }).collect()
}
