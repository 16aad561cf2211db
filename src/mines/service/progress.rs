//! A member's history, statistics and preferences.

use super::daily::{close_for_good, oldest_open_day};
use crate::{
    base::{ApiResult, MemberId, Timestamp},
    mines::{
        rules::{
            Key, Level, Log, MinesError, Outcome, Preference, Preferences, Progress, RecordedGame, Tally, Variant,
        },
        store::progress as store,
    },
    platform::{
        self,
        db::{Conn, DbResult},
        request::Call,
        zone::Zone,
    },
};

/// A write queued in a browser names its member, as another may have signed in there since.
fn sender(call: &Call, claimed: MemberId) -> ApiResult<MemberId> {
    if call.signed_in()?.id == claimed { Ok(claimed) } else { Err(MinesError::OtherMember.into()) }
}

pub async fn load(call: &Call, member: MemberId) -> ApiResult<Progress> {
    let member = sender(call, member)?;
    Ok(store::load(&mut call.platform.db.read().await?, member).await?)
}

/// The member's best time at each size that they have won, in milliseconds.
pub async fn bests(conn: &mut Conn, member: MemberId) -> DbResult<Vec<(Variant, u32)>> {
    let tally = store::load(conn, member).await?.tally;
    let variants =
        Level::ALL.into_iter().flat_map(|level| [false, true].map(|no_guess| Variant { size: level.into(), no_guess }));
    Ok(variants.filter_map(|variant| Some((variant, tally.best(variant)?))).collect())
}

/// `is_counted` is for a game whose figures came with an adopted tally.
pub async fn record(call: &Call, member: MemberId, mut log: Log, is_counted: bool) -> ApiResult<()> {
    let member = sender(call, member)?;
    log.at = log.at.clamp(Timestamp(0), call.arrived);
    let (outcome, log) = platform::blocking(move || RecordedGame::verify(&log).map(|outcome| (outcome, log))).await?;
    let mut conn = call.write().await?;
    if is_counted {
        add_once(&mut conn, member, &outcome, &log).await?;
    } else {
        count(&mut conn, member, &outcome, &log).await?;
    }
    Ok(conn.commit().await?)
}

pub async fn count(conn: &mut Conn, member: MemberId, outcome: &Outcome, log: &Log) -> DbResult<()> {
    let mut player = store::lock(conn, member).await?;
    if add_once(conn, member, outcome, log).await? {
        player.tally.count(outcome);
        store::save(conn, member, &player).await?;
    }
    Ok(())
}

/// Gives whether the game is new.
async fn add_once(conn: &mut Conn, member: MemberId, outcome: &Outcome, log: &Log) -> DbResult<bool> {
    let is_new = store::add_receipt(conn, member, &outcome.id).await?;
    if is_new {
        store::add_to_history(conn, member, outcome, log).await?;
    }
    Ok(is_new)
}

pub async fn adopt(call: &Call, member: MemberId, key: &Key, guest: &Tally, preferences: Preferences) -> ApiResult<()> {
    let member = sender(call, member)?;
    let mut conn = call.write().await?;
    let mut player = store::lock(&mut conn, member).await?;
    if store::add_receipt(&mut conn, member, key).await? {
        player.tally.adopt(guest)?;
        player.preferences.get_or_insert(preferences);
        store::save(&mut conn, member, &player).await?;
    }
    Ok(conn.commit().await?)
}

pub async fn prefer(call: &Call, member: MemberId, choice: Preference) -> ApiResult<()> {
    let member = sender(call, member)?;
    let mut conn = call.write().await?;
    let mut player = store::lock(&mut conn, member).await?;
    player.preferences = Some(player.preferences.unwrap_or_default().with(choice));
    store::save(&mut conn, member, &player).await?;
    Ok(conn.commit().await?)
}

pub async fn clear_history(call: &Call, member: MemberId, until: Timestamp) -> ApiResult<()> {
    let member = sender(call, member)?;
    let mut conn = call.write().await?;
    // This keeps the statistics by level that only the history held.
    let player = store::lock(&mut conn, member).await?;
    store::save(&mut conn, member, &player).await?;
    store::clear_history(&mut conn, member, until).await?;
    Ok(conn.commit().await?)
}

/// A log holds its seed, so that of a daily board waits until nobody can play it.
pub async fn replay(call: &Call, zone: &Zone, id: &Key) -> ApiResult<Log> {
    let member = call.signed_in()?.id;
    let found = store::past_game(&mut call.platform.db.read().await?, member, id).await?;
    let (outcome, log) = found.ok_or(MinesError::UnknownGame)?;
    if let Some(day) = outcome.daily {
        if day >= oldest_open_day(zone, call.arrived) {
            return Err(MinesError::ReviewSealed.into());
        }
        close_for_good(call, &(day..day.next())).await?;
    }
    Ok(log)
}
