//! A member's history, statistics and preferences.

use crate::{
    base::{ApiResult, MemberId, Timestamp},
    mines::{
        rules::{Key, Log, MinesError, Outcome, Preferences, Progress, Run, Tally},
        store::progress as store,
    },
    platform::{
        self,
        db::{Conn, DbResult},
        request::Call,
        zone::Zone,
    },
};

/// What waited in a browser names its member, as another may have signed in there since.
fn sender(call: &Call, claimed: MemberId) -> ApiResult<MemberId> {
    if call.signed_in()?.id == claimed { Ok(claimed) } else { Err(MinesError::OtherMember.into()) }
}

pub async fn load(call: &Call, member: MemberId) -> ApiResult<Progress> {
    let member = sender(call, member)?;
    Ok(store::load(&mut call.platform.db.read().await?, member).await?)
}

/// `is_counted` is for a game whose figures came with an adopted tally.
pub async fn record(call: &Call, member: MemberId, mut log: Log, is_counted: bool) -> ApiResult<()> {
    let member = sender(call, member)?;
    log.at = log.at.clamp(Timestamp(0), call.arrived);
    let (outcome, log) = platform::blocking(move || Run::judge(&log).map(|outcome| (outcome, log))).await?;
    let mut conn = call.platform.db.write().await?;
    keep(&mut conn, member, &outcome, &log, is_counted).await?;
    Ok(conn.commit().await?)
}

pub async fn keep(conn: &mut Conn, member: MemberId, outcome: &Outcome, log: &Log, is_counted: bool) -> DbResult<()> {
    let mut tally = store::lock_tally(conn, member).await?;
    if !store::add_receipt(conn, member, &outcome.id).await? {
        return Ok(());
    }
    if !is_counted {
        tally.count(outcome);
        store::save_tally(conn, member, &tally).await?;
    }
    store::add_to_history(conn, member, outcome, log).await
}

pub async fn adopt(call: &Call, member: MemberId, key: &Key, guest: &Tally, preferences: Preferences) -> ApiResult<()> {
    let member = sender(call, member)?;
    let mut conn = call.platform.db.write().await?;
    let mut tally = store::lock_tally(&mut conn, member).await?;
    if store::add_receipt(&mut conn, member, key).await? {
        tally.adopt(guest)?;
        store::save_tally(&mut conn, member, &tally).await?;
        store::save_preferences(&mut conn, member, &preferences, false).await?;
    }
    Ok(conn.commit().await?)
}

pub async fn prefer(call: &Call, member: MemberId, preferences: Preferences) -> ApiResult<()> {
    let member = sender(call, member)?;
    let mut conn = call.platform.db.write().await?;
    store::save_preferences(&mut conn, member, &preferences, true).await?;
    Ok(conn.commit().await?)
}

pub async fn clear_history(call: &Call, member: MemberId, until: Timestamp) -> ApiResult<()> {
    let member = sender(call, member)?;
    let mut conn = call.platform.db.write().await?;
    store::clear_history(&mut conn, member, until).await?;
    Ok(conn.commit().await?)
}

/// A log holds its seed, so that of a daily board waits until the day is over.
pub async fn replay(call: &Call, zone: &Zone, id: &Key) -> ApiResult<Log> {
    let member = call.signed_in()?.id;
    let found = store::past_game(&mut call.platform.db.read().await?, member, id).await?;
    let (outcome, log) = found.ok_or(MinesError::UnknownGame)?;
    if outcome.daily >= Some(zone.day(call.arrived)) { Err(MinesError::ReplaySealed.into()) } else { Ok(log) }
}
