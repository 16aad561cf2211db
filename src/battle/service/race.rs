//! A race's moves and replays.

use super::{find, save, topic};
use crate::{
    base::ApiResult,
    battle::{
        rules::{BattleError, BattleId, RaceReplay, Racer},
        store,
    },
    mines::{
        self,
        rules::{
            Move, PackedGame,
            server_game::{MoveResult, ServerGameView},
        },
    },
    platform::{
        db::{Conn, Db, DbResult},
        request::Call,
    },
};

pub async fn play_move(call: &Call, id: BattleId, next: Move) -> ApiResult<MoveResult> {
    play(call, id, |racer| racer.play(next, call.arrived)).await
}

/// The moves that piled up during one round trip.
pub async fn play_moves(call: &Call, id: BattleId, moves: Vec<Move>) -> ApiResult<ServerGameView> {
    play(call, id, |racer| racer.play_all(moves, call.arrived)).await
}

/// The battle's lock puts a move wholly before or after a rival's clear, the host's end and the deadline.
async fn play<T>(call: &Call, id: BattleId, moves: impl FnOnce(&mut Racer) -> Result<T, BattleError>) -> ApiResult<T> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    let mut racer = store::lock_racer(&mut conn, id, member).await??;
    let opened = |racer: &Racer| racer.player.board.as_ref().map(PackedGame::opened);
    let opened_before = opened(&racer);
    let reply = moves(&mut racer)?;
    if racer.new_steps.is_empty() {
        return Ok(reply);
    }
    store::race::save(&mut conn, &racer).await?;
    let topics = if racer.player.stopped_at.is_some() {
        // The end of a run may be that of the race.
        let mut battle = store::find(&mut conn, id).await?.ok_or(BattleError::NotFound)?;
        battle.touch(call.arrived);
        save(&mut conn, &battle, call.arrived).await?
    } else if opened(&racer) != opened_before {
        vec![topic(id)]
    } else {
        // Nobody else sees a flag.
        Vec::new()
    };
    call.platform.commit_and_publish(conn, topics).await?;
    Ok(reply)
}

/// That of one seat, or else everyone's.
pub async fn replays(call: &Call, id: BattleId, only_seat: Option<usize>) -> ApiResult<Vec<RaceReplay>> {
    let battle = find(call, id).await?;
    battle.allow_replays(call.member_id(), call.arrived)?;
    let mut conn = call.platform.db.read().await?;
    let mut replays = Vec::new();
    for (player, seat) in battle.players.iter().zip(1..) {
        if only_seat.is_none_or(|wanted| wanted == seat) {
            let steps = store::race::steps(&mut conn, id, player.member).await?;
            replays.extend(battle.race_log(steps).map(|log| RaceReplay { seat, log }));
        }
    }
    Ok(replays)
}

/// Completes migration 0015, which SQL alone cannot: each log has to be replayed, once.
pub async fn fill_in_boards(db: &Db) -> DbResult<()> {
    let races = store::race::lacking_boards(&mut db.read().await?).await?;
    for id in races {
        let mut conn = db.write().await?;
        match replay_into_boards(&mut conn, id).await {
            Ok(()) => conn.commit().await?,
            // One damaged row must not keep the site from starting.
            Err(sqlx::Error::Decode(error)) => tracing::warn!(%id, %error, "a race is left without its boards"),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

async fn replay_into_boards(conn: &mut Conn, id: BattleId) -> DbResult<()> {
    let Some(battle) = store::lock(conn, id).await? else { return Ok(()) };
    for mut player in battle.players.iter().cloned() {
        if let Some(log) = battle.race_log(store::race::steps(conn, id, player.member).await?) {
            player.board = Some(PackedGame::of(&mines::service::replay_stored(&log)?));
            store::race::save_board(conn, id, &player).await?;
        }
    }
    Ok(())
}
