//! A member's current activity, and whether spectators see their name.

use crate::{
    accounts,
    base::{ApiResult, MemberId},
    battle::{
        rules::{Activity, ActivityState},
        store,
    },
    platform::{
        db::{Db, DbResult},
        request::Call,
    },
};

/// Servers exchange this name over PostgreSQL. It is also that of the routes, `desk` and `desk-live`.
pub fn topic(member: MemberId) -> String {
    format!("desk/{member}")
}

pub async fn load(db: Db, member: MemberId) -> DbResult<Activity> {
    let mut conn = db.read().await?;
    Ok(Activity {
        battles: store::recent_with(&mut conn, member).await?,
        inviting: store::inviting(&mut conn, member).await?,
        solo: store::solo::latest(&mut conn, member, 1).await?.pop(),
    })
}

pub async fn of_caller(call: &Call) -> ApiResult<ActivityState> {
    let member = call.signed_in()?.id;
    // Dated before it is read, so that it never passes for newer than a change pushed meanwhile.
    Ok(load(call.platform.db.clone(), member).await?.seen_by(member, call.arrived))
}

pub async fn shows_name(call: &Call) -> ApiResult<bool> {
    let member = call.signed_in()?.id;
    Ok(store::shows_name(&mut call.platform.db.read().await?, member).await?)
}

/// Those who are watching the member's battles see the change at once.
pub async fn set_shows_name(call: &Call, is_shown: bool) -> ApiResult<()> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    accounts::service::lock_member(&mut conn, member).await?;
    store::set_shows_name(&mut conn, member, is_shown).await?;
    let mut topics = vec![topic(member)];
    for battle in store::recent_with(&mut conn, member).await?.iter().rev() {
        store::lock(&mut conn, battle.id).await?;
        topics.push(super::topic(battle.id));
    }
    call.platform.commit_and_publish(conn, topics).await
}
