//! The regulars' tries at the daily boards.

use super::ago;
use crate::{
    base::{ApiResult, DAY_SECONDS, Timestamp},
    mines::{
        rules::{
            Action, Level, Move, Position, logic,
            server_game::{ServerGame, ServerGameView},
        },
        service::{daily, server_game},
    },
    platform::{request::Call, zone::Zone},
};
use rand::RngExt;

const PAST_DAYS: u32 = 3;
/// How many regulars play each of today's boards.
const TODAY: [(Level, usize); 4] = [(Level::Easy, 6), (Level::Medium, 3), (Level::Hard, 1), (Level::Expert, 1)];

pub async fn play_last_days(regulars: &[Call], zone: &Zone) -> ApiResult<()> {
    for days in (1..=PAST_DAYS).rev() {
        for regular in regulars.iter().skip(days as usize).take(3) {
            clear(&ago(regular, days * DAY_SECONDS), zone, Level::Easy).await?;
        }
    }
    play_today(regulars, zone).await
}

/// A board that is already cleared stays as it is.
pub async fn play_today(regulars: &[Call], zone: &Zone) -> ApiResult<()> {
    for (first, (level, players)) in TODAY.into_iter().enumerate() {
        for regular in regulars.iter().skip(2 * first).take(players) {
            clear(&ago(regular, 0), zone, level).await?;
        }
    }
    Ok(())
}

/// At a person's pace, though all at once.
async fn clear(player: &Call, zone: &Zone, level: Level) -> ApiResult<()> {
    let id = daily::start(player, zone, level, None).await?.game_id;
    let moves = |game: &mut ServerGame| {
        let (mut now, pace) = (game.started_at, rand::rng().random_range(900..2200));
        while let Some(next) = safe_move(level, &game.view(id, now)) {
            now = Timestamp(now.0 + rand::rng().random_range(pace / 2..pace * 3 / 2));
            game.play(next, now)?;
        }
        Ok(())
    };
    server_game::play(player, zone, id, moves).await.map(drop)
}

/// From what a player sees, and nothing more.
pub fn safe_move(level: Level, board: &ServerGameView) -> Option<Move> {
    let cells = Some(board).filter(|board| !board.status.is_over())?.cells(&[]);
    let proof = logic::prove(level.setup(), &cells, Position { x: 0, y: 0 })?;
    Some(Move { action: Action::Reveal, at: proof.cell })
}
