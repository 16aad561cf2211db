//! Every write locks the night, applies a rule, saves, commits and publishes.

pub mod attendance;
pub mod next;
pub mod planning;
pub mod room;
pub mod rounds;
pub mod seasons;
pub mod series;
pub mod viewing;

use super::{
    rules::{Night, NightError, NightId, Plan},
    store,
};
use crate::{
    accounts::service::require_organiser,
    base::{ApiResult, JoinCode, ScreenToken, Timestamp},
    platform::{
        Platform,
        db::{Conn, Db, DbResult},
        request::Call,
    },
};

pub fn topic(id: NightId) -> String {
    format!("night/{id}")
}

pub async fn load(db: &Db, id: NightId) -> DbResult<Option<Night>> {
    store::find(&mut db.snapshot().await?, id).await
}

pub async fn find(call: &Call, id: NightId) -> ApiResult<Night> {
    Ok(load(&call.platform.db, id).await?.ok_or(NightError::NotFound)?)
}

/// Like [`change`], for organisers only.
async fn organise<T>(
    call: &Call,
    id: NightId,
    rule: impl FnOnce(&mut Night) -> Result<T, NightError>,
) -> ApiResult<(Night, T)> {
    require_organiser(call)?;
    change(&call.platform, call.write().await?, id, rule).await
}

/// Applies a rule to a night, all or nothing. A retry changes nothing, and wakes nobody.
async fn change<T>(
    platform: &Platform,
    mut conn: Conn,
    id: NightId,
    rule: impl FnOnce(&mut Night) -> Result<T, NightError>,
) -> ApiResult<(Night, T)> {
    let before = lock(&mut conn, id).await?;
    let mut night = before.clone();
    let reply = rule(&mut night)?;
    if night != before {
        store::save(&mut conn, &before, &mut night).await?;
        platform.commit_and_publish(conn, vec![topic(id)]).await?;
    }
    Ok((night, reply))
}

async fn lock(conn: &mut Conn, id: NightId) -> ApiResult<Night> {
    Ok(store::lock(conn, id).await?.ok_or(NightError::NotFound)?)
}

/// Not stored yet.
async fn new_night(conn: &mut Conn, plan: Plan, now: Timestamp) -> DbResult<Night> {
    Ok(Night::new(plan, unused_code(conn).await?, ScreenToken::draw(&mut rand::rng()), now))
}

async fn unused_code(conn: &mut Conn) -> DbResult<JoinCode> {
    loop {
        let code = JoinCode::draw(&mut rand::rng());
        if store::id_of_code(conn, &code).await?.is_none() {
            return Ok(code);
        }
    }
}
