//! The demo's past battles, and the race that is always there to watch.

use super::ago;
use crate::{
    base::{ApiResult, DAY_SECONDS},
    battle::{
        rules::{BattleId, BattleSetup, Command, Contest, Criterion, TimerRange, Visibility},
        service::{lobby, play},
    },
    mines::rules::Level,
    platform::request::Call,
};

const RACERS: usize = 4;
const DUEL_SECONDS: u32 = 25 * 60;

/// Each regular has met two others.
pub async fn play_past(regulars: &[Call]) -> ApiResult<()> {
    for (place, (one, other)) in (0..).zip(regulars.iter().zip(regulars.iter().cycle().skip(5))) {
        duel([one, other], (20 - place) * DAY_SECONDS, [600 + 70 * (place % 5), 700 + 45 * (place % 3)]).await?;
    }
    Ok(())
}

/// The server is running by now, and may close one of them as overdue before it is played out.
pub async fn play_past_duels(visitor: &Call, bot: &Call) {
    for (days, seconds) in [(4, [780, 910]), (2, [1130, 870])] {
        _ = duel([visitor, bot], days * DAY_SECONDS, seconds).await;
    }
}

/// It began `start` seconds ago, and each lasted so many `seconds`.
async fn duel(players: [&Call; 2], start: u32, seconds: [u32; 2]) -> ApiResult<()> {
    let timer = TimerRange { min_seconds: DUEL_SECONDS, max_seconds: DUEL_SECONDS };
    let at_start = players.map(|player| ago(player, start));
    let id = launch(&at_start, Contest::Standalone(Criterion::Duration), timer).await?;
    for player in &at_start {
        play::act(player, id, Command::StartChrono).await?;
    }
    let mut stops = Vec::from_iter(seconds.into_iter().zip(players));
    stops.sort_by_key(|(seconds, _)| *seconds);
    for (seconds, player) in stops {
        play::act(&ago(player, start - seconds), id, Command::StopChrono(None)).await?;
    }
    Ok(())
}

pub fn racers(regulars: &[Call]) -> Vec<Call> {
    regulars.iter().rev().take(RACERS).map(|racer| ago(racer, 0)).collect()
}

pub async fn start_race(regulars: &[Call]) -> ApiResult<()> {
    launch(&racers(regulars), Contest::MinesRace(Level::Medium), TimerRange::of_race(Level::Medium)).await.map(drop)
}

/// The first player hosts.
async fn launch(players: &[Call], contest: Contest, timer: TimerRange) -> ApiResult<BattleId> {
    let max_players = players.len() as u32;
    let setup = BattleSetup {
        title: None,
        contest,
        visibility: Visibility::Public,
        hide_scores: false,
        max_players,
        timer,
        host_plays: true,
    };
    let id = lobby::create(&players[0], setup).await?.id;
    for player in &players[1..] {
        lobby::join(player, Some(id), None).await?;
    }
    play::launch(&players[0], id).await.map(|_| id)
}
