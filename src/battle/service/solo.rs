//! Solo chronos, and stopping any chrono from its QR code.

use super::{activity, find, play::act_as};
use crate::{
    accounts,
    base::{ApiResult, MemberId, Timestamp},
    battle::{
        rules::{
            BattleError, BattleId, Command, RunStatus, Solo, SoloId, StopToken, StoppableChrono, TimerRange,
            parse_title,
        },
        store,
    },
    platform::request::Call,
};

/// Gives the chrono that is already running, if there is one.
pub async fn start(call: &Call, title: Option<String>, timer: TimerRange) -> ApiResult<Solo> {
    let member = call.signed_in()?.id;
    let title = parse_title(title.as_deref())?;
    let mut conn = call.write().await?;
    accounts::service::lock_member(&mut conn, member).await?;
    let latest = store::solo::latest(&mut conn, member, 1).await?.pop();
    if let Some(running) = latest.filter(|solo| solo.run(call.arrived) == RunStatus::Running) {
        return Ok(running);
    }
    let mut solo = Solo {
        chrono_id: SoloId(0),
        title,
        started_at: call.arrived,
        timer_seconds: timer.draw(&mut rand::rng()),
        stopped_at: None,
        stop_token: StopToken::draw(&mut rand::rng()),
    };
    solo.chrono_id = store::solo::insert(&mut conn, member, &solo).await?;
    call.platform.commit_and_publish(conn, vec![activity::topic(member)]).await?;
    Ok(solo)
}

pub async fn stop(call: &Call, member: MemberId, id: SoloId, pressed_at: Option<Timestamp>) -> ApiResult<Solo> {
    let mut conn = call.write().await?;
    accounts::service::lock_member(&mut conn, member).await?;
    let mut solo = store::solo::find(&mut conn, member, id).await?.ok_or(BattleError::NoSuchChrono)?;
    solo.stop(pressed_at, call.arrived);
    store::solo::save_stop(&mut conn, &solo).await?;
    call.platform.commit_and_publish(conn, vec![activity::topic(member)]).await?;
    Ok(solo)
}

enum TokenChrono {
    Solo(Solo, MemberId),
    InBattle(BattleId, MemberId),
}

async fn with_token(call: &Call, token: &str) -> ApiResult<TokenChrono> {
    let token = StopToken::parse(token).ok_or(BattleError::NoSuchChrono)?;
    let mut conn = call.platform.db.read().await?;
    if let Some((solo, member)) = store::solo::with_token(&mut conn, &token).await? {
        return Ok(TokenChrono::Solo(solo, member));
    }
    let (id, member) = store::player_with_token(&mut conn, &token).await?.ok_or(BattleError::NoSuchChrono)?;
    Ok(TokenChrono::InBattle(id, member))
}

pub async fn read_by_token(call: &Call, token: &str) -> ApiResult<StoppableChrono> {
    let chrono = match with_token(call, token).await? {
        TokenChrono::Solo(solo, _) => Some(StoppableChrono::of_solo(&solo, call.arrived)),
        TokenChrono::InBattle(id, member) => StoppableChrono::of_player(&find(call, id).await?, member, call.arrived),
    };
    Ok(chrono.ok_or(BattleError::NoSuchChrono)?)
}

pub async fn stop_by_token(call: &Call, token: &str) -> ApiResult<StoppableChrono> {
    match with_token(call, token).await? {
        TokenChrono::Solo(solo, member) => drop(stop(call, member, solo.chrono_id, None).await?),
        TokenChrono::InBattle(id, member) => drop(act_as(call, member, id, Command::StopChrono(None)).await?),
    }
    read_by_token(call, token).await
}
