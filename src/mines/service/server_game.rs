//! A member's try at a daily board.

use super::{daily::require_open, progress};
use crate::{
    base::{ApiResult, Day, Timestamp},
    mines::{
        rules::{
            MinesError,
            daily::GRACE_SECONDS,
            review,
            server_game::{GameId, ServerGame, ServerGameView},
        },
        store,
    },
    platform::{request::Call, zone::Zone},
};

/// Plays on one of the caller's games, all or nothing. When that ends it, it joins their history.
pub async fn play<T>(
    call: &Call,
    zone: &Zone,
    id: GameId,
    moves: impl FnOnce(&mut ServerGame) -> Result<T, MinesError>,
) -> ApiResult<(T, ServerGameView)> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    let mut game = store::server_game::lock(&mut conn, member, id).await?.ok_or(MinesError::UnknownGame)?;
    let day = store::daily::day_of(&mut conn, id).await?.ok_or(MinesError::UnknownGame)?;
    let steps_before = game.recorded.log().steps.len();
    let reply = moves(&mut game)?;
    let mut view = view(&game, id, day, zone, call.arrived);
    if game.recorded.log().steps.len() == steps_before {
        return Ok((reply, view));
    }
    require_open(&mut conn, zone, day, call.arrived).await?;
    store::server_game::save(&mut conn, id, &game).await?;
    if let Some(outcome) = &mut view.outcome {
        outcome.needless_guesses = review::needless_guesses(game.recorded.log());
        progress::count(&mut conn, member, outcome, game.recorded.log()).await?;
    }
    conn.commit().await?;
    Ok((reply, view))
}

pub(super) fn view(game: &ServerGame, id: GameId, day: Day, zone: &Zone, now: Timestamp) -> ServerGameView {
    let mut view = game.view(id, now);
    if let Some(outcome) = &mut view.outcome {
        outcome.daily = Some(day);
        outcome.sealed_until = Some(zone.end_of_day(game.started_at).plus_seconds(GRACE_SECONDS));
    }
    view
}
