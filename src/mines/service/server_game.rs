use super::progress;
use crate::{
    base::ApiResult,
    mines::{
        rules::{
            MinesError, Outcome,
            server_game::{GameId, ServerGame},
        },
        store,
    },
    platform::request::Call,
};

/// Plays on one of the caller's games, all or nothing. When that ends it, it joins their history.
pub async fn play<T>(
    call: &Call,
    id: GameId,
    moves: impl FnOnce(&mut ServerGame) -> Result<T, MinesError>,
) -> ApiResult<T> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    let mut game = store::server_game::lock(&mut conn, member, id).await?.ok_or(MinesError::UnknownGame)?;
    let steps_before = game.recorded.log().steps.len();
    let reply = moves(&mut game)?;
    if game.recorded.log().steps.len() == steps_before {
        return Ok(reply);
    }
    store::server_game::save(&mut conn, id, &game).await?;
    if game.recorded.status().is_over() {
        let outcome = Outcome { daily: store::daily::day_of(&mut conn, id).await?, ..game.recorded.outcome() };
        progress::count(&mut conn, member, &outcome, game.recorded.log()).await?;
    }
    conn.commit().await?;
    Ok(reply)
}
