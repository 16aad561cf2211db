//! What players do in a battle, and its deadlines.

use super::{change, change_in, save};
use crate::{
    base::{ApiResult, MemberId, Timestamp},
    battle::{
        rules::{Battle, BattleId, Command},
        store,
    },
    links::rules::Link,
    platform::{self, Platform, request::Call},
};
use std::time::Duration;

/// Lets an action that arrived just before a deadline reach the lock ahead of [`settle_due`].
const SETTLE_DELAY_MS: i64 = 250;

pub async fn act(call: &Call, id: BattleId, command: Command) -> ApiResult<Battle> {
    act_as(call, call.signed_in()?.id, id, command).await
}

pub(super) async fn act_as(call: &Call, member: MemberId, id: BattleId, command: Command) -> ApiResult<Battle> {
    let rule = |battle: &mut Battle| battle.apply(member, command, call.arrived, &mut rand::rng());
    Ok(change(call, id, rule).await?.0)
}

pub async fn launch(call: &Call, id: BattleId) -> ApiResult<Battle> {
    let battle = act(call, id, Command::Launch).await?;
    // `settle_due` would send the opening board too, but up to a second late.
    if let Some(start) = battle.race_start().filter(|&start| start > call.arrived) {
        let platform = call.platform.clone();
        call.platform.spawn(async move {
            tokio::time::sleep(Duration::from_millis(u64::from(start.millis_since(platform::now())) + 1)).await;
            _ = settle(&platform, id, start).await;
        });
    }
    Ok(battle)
}

/// Takes a member who can no longer sign in out of their lobby, or gives up for them, so that nobody waits. A race
/// goes on to its end without a host who was not playing.
pub async fn withdraw(platform: &Platform, member: MemberId) -> ApiResult<()> {
    let now = platform::now();
    let battles = store::recent_with(&mut platform.db.read().await?, member).await?;
    let rule = |battle: &mut Battle| {
        if !battle.holds(member, now) || battle.launch.is_some() && battle.is_watching_host(member) {
            return Ok(());
        }
        let command = if battle.launch.is_some() { Command::GiveUp } else { Command::Leave };
        battle.apply(member, command, now, &mut rand::rng())
    };
    for battle in battles.iter().filter(|battle| battle.holds(member, now)) {
        change_in(platform, platform.db.write().await?, battle.id, now, rule).await?;
    }
    Ok(())
}

/// Tells the caller's battle, if they are in one.
pub async fn note_link_opened(call: &Call, link: &Link) -> ApiResult<()> {
    let Some(member) = call.member_id() else { return Ok(()) };
    let battles = store::recent_with(&mut call.platform.db.read().await?, member).await?;
    let is_playing = |battle: &&Battle| battle.holds(member, call.arrived) && !battle.is_watching_host(member);
    let current = battles.iter().filter(is_playing).find(|battle| battle.launch.is_some());
    if let Some(battle) = current {
        act(call, battle.id, Command::OpenLink { id: link.id, created_at: link.created_at }).await?;
    }
    Ok(())
}

/// Closes the battles whose time is up, and announces each chrono that has run out.
pub async fn settle_due(platform: Platform) -> ApiResult<()> {
    let now = Timestamp(platform::now().0 - SETTLE_DELAY_MS);
    let due = store::due(&mut platform.db.read().await?, now).await?;
    let mut outcome = Ok(());
    for id in due {
        // One battle's failure must not hold up the others.
        outcome = outcome.and(settle(&platform, id, now).await);
    }
    outcome
}

async fn settle(platform: &Platform, id: BattleId, now: Timestamp) -> ApiResult<()> {
    let mut conn = platform.db.write().await?;
    // Another node may have closed it meanwhile.
    let Some(mut battle) = store::lock(&mut conn, id).await?.filter(|battle| battle.close.is_none()) else {
        return Ok(());
    };
    battle.settle(now);
    let topics = save(&mut conn, &battle, now).await?;
    platform.commit_and_publish(conn, topics).await
}
