//! Looking at a battle, and reacting to it.

use super::{find, locate, shown_to_caller, topic};
use crate::{
    base::{ApiResult, ScreenToken, Timestamp},
    battle::{
        rules::{Battle, BattleError, BattleId, BattleState, Emoji, Reaction, Status},
        store,
    },
    platform::{
        self,
        db::{Db, DbResult},
        limits::Limited,
        request::Call,
    },
};

pub async fn status(call: &Call, id: BattleId) -> ApiResult<BattleState> {
    let member = call.signed_in()?.id;
    let battle = find(call, id).await?;
    battle.admit(member)?;
    shown_to_caller(call, &battle)
}

pub async fn spectate(call: &Call, id: Option<BattleId>, typed_code: Option<String>) -> ApiResult<BattleState> {
    let (id, code) = locate(call, id, typed_code).await?;
    let state = find(call, id).await?.seen_by(None, platform::now());
    // A private battle's code must look like any wrong one, and cost as much.
    if state.is_err() && code.is_some() {
        call.spend(Limited::WrongCode)?;
        return Err(BattleError::WrongCode.into());
    }
    Ok(state?)
}

/// The public battles in each of these statuses, as a spectator sees them.
pub async fn listed(call: &Call, statuses: &[Status]) -> ApiResult<Vec<BattleState>> {
    let mut conn = call.platform.db.read().await?;
    let mut listed: Vec<BattleState> = Vec::new();
    for &status in statuses {
        let battles = store::public_battles(&mut conn, status == Status::Active).await?;
        let states = battles.iter().filter_map(|battle| battle.seen_by(None, call.arrived).ok());
        listed.extend(states.filter(|state| state.status == status));
    }
    Ok(listed)
}

/// The race that a projector's link shows.
pub async fn on_screen(call: &Call, typed: &str) -> ApiResult<(Battle, ScreenToken)> {
    let token = ScreenToken::parse(typed).ok_or(BattleError::NoSuchScreen)?;
    let battle = store::on_screen(&mut call.platform.db.read().await?, &token).await?;
    Ok((battle.ok_or(BattleError::NoSuchScreen)?, token))
}

pub async fn own_reactions(call: &Call, id: BattleId) -> ApiResult<Vec<Emoji>> {
    let Some(visitor) = call.visitor() else { return Ok(Vec::new()) };
    Ok(store::reactions::of_visitor(&mut call.platform.db.read().await?, id, &visitor).await?)
}

/// With no `wanted` state, it toggles. Gives the new state, and all the counts.
pub async fn react(call: &Call, id: BattleId, emoji: &str, wanted: Option<bool>) -> ApiResult<(bool, Vec<Reaction>)> {
    let emoji = Emoji::parse(emoji)?;
    call.spend(Limited::Reaction)?;
    let mut conn = call.write().await?;
    let mut battle = store::lock(&mut conn, id).await?.ok_or(BattleError::NotFound)?;
    if shown_to_caller(call, &battle)?.status == Status::Cancelled {
        return Err(BattleError::Closed.into());
    }
    let visitor = call.writer()?;
    let was_on = store::reactions::of_visitor(&mut conn, id, &visitor).await?.contains(&emoji);
    let is_on = wanted.unwrap_or(!was_on);
    if is_on != was_on {
        battle.reactions.count(emoji, is_on);
        store::reactions::save(&mut conn, &battle, &visitor, emoji, is_on).await?;
        call.platform.commit_and_publish(conn, vec![topic(id)]).await?;
    }
    Ok((is_on, battle.reactions.listed()))
}

/// Whether a projector has nothing left to show: its race was cancelled, or finished before this time.
pub async fn is_screen_over(db: &Db, token: &ScreenToken, finished_by: Timestamp) -> DbResult<bool> {
    let Some(battle) = store::on_screen(&mut db.read().await?, token).await? else { return Ok(true) };
    Ok(battle.status() == Status::Cancelled || battle.close.is_some_and(|close| close.at <= finished_by))
}
