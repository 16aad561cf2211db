use super::progress;
use crate::{
    base::ApiResult,
    mines::{
        rules::{
            MinesError, Outcome,
            held::{GameId, Held},
        },
        store,
    },
    platform::request::Call,
};

/// Plays on one of the caller's games, all or nothing. When that ends it, it joins their history.
pub async fn play<T>(call: &Call, id: GameId, moves: impl FnOnce(&mut Held) -> Result<T, MinesError>) -> ApiResult<T> {
    let member = call.signed_in()?.id;
    let mut conn = call.platform.db.write().await?;
    let mut held = store::held::lock(&mut conn, member, id).await?.ok_or(MinesError::UnknownGame)?;
    let steps_before = held.run.log().steps.len();
    let reply = moves(&mut held)?;
    if held.run.log().steps.len() == steps_before {
        return Ok(reply);
    }
    store::held::save(&mut conn, id, &held).await?;
    if held.run.status().is_over() {
        let outcome = Outcome { daily: store::daily::day_of(&mut conn, id).await?, ..held.run.outcome() };
        progress::count(&mut conn, member, &outcome, held.run.log()).await?;
    }
    conn.commit().await?;
    Ok(reply)
}
