//! The next night, and what a member should have in their bag for it.

use super::{find, viewing};
use crate::{
    base::{ApiResult, DAY_SECONDS, MemberId},
    collection::{
        self,
        rules::{Loan, LoanStatus},
    },
    nights::{
        rules::{CardErrand, NextNight, Night, NightId, Phase},
        store,
    },
    platform::{request::Call, zone::Zone},
};
use std::collections::BTreeMap;

/// A card lent longer ago has surely been handed over.
const PROMISE_DAYS: u32 = 28;

/// The night in which the caller has checked in, until it is over.
pub async fn playing(call: &Call) -> ApiResult<Option<NightId>> {
    let Some(member) = call.member_id() else { return Ok(None) };
    Ok(store::playing(&mut call.platform.db.read().await?, member, call.arrived).await?)
}

/// Several nights may be under way at once, and a member wants the one that they play in.
async fn next_for(call: &Call) -> ApiResult<Option<Night>> {
    if let Some(id) = playing(call).await?
        && let night = find(call, id).await?
        && night.phase(call.arrived) == Phase::UnderWay
    {
        return Ok(Some(night));
    }
    Ok(store::upcoming(&mut call.platform.db.snapshot().await?, call.arrived, false, 1).await?.pop())
}

pub async fn load(call: &Call, zone: &Zone) -> ApiResult<Option<NextNight>> {
    let Some(night) = &next_for(call).await? else { return Ok(None) };
    let member = call.member_id();
    let table = member.and_then(|member| night.seat_of(member, call.arrived).table);
    let (to_bring, to_give_back) = match member {
        Some(member) => errands(call, zone, night, member).await?,
        None => Default::default(),
    };
    Ok(Some(NextNight {
        summary: viewing::summary(night, zone),
        answer: night.attendee(member),
        is_checked_in: member.is_some_and(|member| night.player_of(member).is_some()),
        table_number: table.map(|(_, number)| number),
        to_bring,
        to_give_back,
    }))
}

/// To bring: what they have agreed to lend since the last night that they came to began. To give back: what they have
/// borrowed, unless it can wait for the week after.
async fn errands(
    call: &Call,
    zone: &Zone,
    night: &Night,
    member: MemberId,
) -> ApiResult<(Vec<CardErrand>, Vec<CardErrand>)> {
    let last = store::last_attended(&mut call.platform.db.read().await?, member, night.plan.starts_at).await?;
    let promised_since = last.unwrap_or_default().max(call.arrived.minus_seconds(PROMISE_DAYS * DAY_SECONDS));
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
