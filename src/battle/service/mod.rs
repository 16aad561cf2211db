//! Every write locks, applies a rule, saves, commits and publishes, in that order. Locks are taken
//! on the member first, then on battles from the oldest.

pub mod activity;
pub mod lobby;
pub mod play;
pub mod race;
pub mod record;
pub mod solo;
pub mod watch;

use super::{
    rules::{Battle, BattleError, BattleId, BattleState},
    store,
};
use crate::{
    base::{ApiResult, JoinCode, Timestamp},
    platform::{
        self, Platform,
        db::{Conn, Db, DbResult},
        limits::Limited,
        request::Call,
    },
};

pub fn topic(id: BattleId) -> String {
    format!("battle/{id}")
}

pub async fn load(db: &Db, id: BattleId) -> DbResult<Option<Battle>> {
    store::find(&mut db.read().await?, id).await
}

pub async fn find(call: &Call, id: BattleId) -> ApiResult<Battle> {
    Ok(load(&call.platform.db, id).await?.ok_or(BattleError::NotFound)?)
}

pub fn shown_to_caller(call: &Call, battle: &Battle) -> ApiResult<BattleState> {
    Ok(battle.seen_by(call.member_id(), platform::now())?)
}

/// Applies a rule to a battle, all or nothing.
async fn change<T>(
    call: &Call,
    id: BattleId,
    rule: impl FnOnce(&mut Battle) -> Result<T, BattleError>,
) -> ApiResult<(Battle, T)> {
    change_in(&call.platform, call.write().await?, id, call.arrived, rule).await
}

async fn change_in<T>(
    platform: &Platform,
    mut conn: Conn,
    id: BattleId,
    now: Timestamp,
    rule: impl FnOnce(&mut Battle) -> Result<T, BattleError>,
) -> ApiResult<(Battle, T)> {
    let before = store::lock(&mut conn, id).await?.ok_or(BattleError::NotFound)?;
    let mut battle = before.clone();
    let reply = rule(&mut battle)?;
    if battle == before {
        // A retry: the version that the lock took is rolled back, and nobody is woken.
        battle.version -= 1;
    } else {
        let mut topics = save(&mut conn, &battle, now).await?;
        topics.extend(before.inside_and_invited().map(activity::topic));
        platform.commit_and_publish(conn, topics).await?;
    }
    Ok((battle, reply))
}

/// Gives the topics to publish.
async fn save(conn: &mut Conn, battle: &Battle, now: Timestamp) -> DbResult<Vec<String>> {
    store::save(conn, battle, now).await?;
    Ok(battle.inside_and_invited().map(activity::topic).chain([topic(battle.id)]).collect())
}

/// Finds the battle that a request names, by its code or else by its id.
async fn locate(
    call: &Call,
    id: Option<BattleId>,
    typed_code: Option<String>,
) -> ApiResult<(BattleId, Option<JoinCode>)> {
    let Some(typed) = typed_code.filter(|typed| !typed.trim().is_empty()) else {
        return Ok((id.ok_or(BattleError::NoBattleNamed)?, None));
    };
    call.check(Limited::WrongCode)?;
    let code = JoinCode::parse(&typed);
    let id = match &code {
        Some(code) => store::id_of(&mut call.platform.db.read().await?, code).await?,
        None => None,
    };
    if id.is_none() {
        call.spend(Limited::WrongCode)?;
    }
    Ok((id.ok_or(BattleError::WrongCode)?, code))
}
