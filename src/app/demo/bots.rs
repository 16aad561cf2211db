//! What the demo's members do by themselves. They go through the same services as anyone, and see only what a player
//! sees, but for a practice bot, which is told its friend's codes.

use super::{ago, boards, fights};
use crate::{
    app::site::LiveSite,
    base::{ApiError, ApiResult},
    battle::{
        rules::{BattleState, Command, RunStatus, Status},
        service::{activity, lobby, play, race},
    },
    collection::{rules::LoanStatus, service::loans},
    friends, links,
    mines::rules::Move,
    platform::{self, request::Call},
};
use rand::RngExt;
use std::time::Duration;

const TURN: Duration = Duration::from_millis(500);
/// A bot stops its chrono between these, so that a practice battle is short.
const SHORTEST_SECONDS: u32 = 15;
const LONGEST_SECONDS: u32 = 25;

/// The regulars say yes to every request, race one another without end, and play each new day's boards.
pub async fn keep_club_alive(regulars: Vec<Call>, site: LiveSite) {
    let today = || site.get().time_zone.day(platform::now());
    let mut played = today();
    loop {
        tokio::time::sleep(TURN).await;
        for regular in &regulars {
            _ = say_yes(&ago(regular, 0)).await.inspect_err(note_refusal);
        }
        _ = race_on(&regulars).await.inspect_err(note_refusal);
        if std::mem::replace(&mut played, today()) != played {
            _ = boards::play_today(&regulars, &site.get().time_zone).await.inspect_err(note_refusal);
        }
    }
}

pub async fn practise_with(bot: Call, friend: Call) {
    loop {
        tokio::time::sleep(TURN).await;
        _ = take_turn(&ago(&bot, 0), &ago(&friend, 0)).await.inspect_err(note_refusal);
    }
}

/// It is part of the game: a lobby may be full, or its host may have removed the bot.
fn note_refusal(error: &ApiError) {
    tracing::debug!(%error, "a demo member was refused");
}

async fn say_yes(member: &Call) -> ApiResult<()> {
    for loan in loans::to_answer(member).await? {
        if loans::set_status(member, &[loan.loan_id], LoanStatus::Lent).await.is_err() {
            loans::set_status(member, &[loan.loan_id], LoanStatus::Declined).await?;
        }
    }
    for asker in friends::service::list(member).await?.incoming {
        friends::service::accept(member, asker.user_id).await?;
    }
    Ok(())
}

async fn race_on(regulars: &[Call]) -> ApiResult<()> {
    let mut is_on = false;
    for racer in fights::racers(regulars) {
        if let Some(battle) = activity::of_caller(&racer).await?.open_battle() {
            is_on = true;
            play_on(&racer, battle).await?;
        }
    }
    if is_on { Ok(()) } else { fights::start_race(regulars).await }
}

async fn take_turn(bot: &Call, friend: &Call) -> ApiResult<()> {
    say_yes(bot).await?;
    let activity = activity::of_caller(bot).await?;
    if let Some(battle) = activity.open_battle().filter(|battle| battle.you().is_some_and(|you| !you.run.is_over())) {
        return play_on(bot, battle).await;
    }
    let friends_activity = activity::of_caller(friend).await?;
    let lobby = friends_activity.open_battle().filter(|battle| battle.has_free_seat() && battle.you_host());
    if let Some(player_view) = lobby.and_then(|lobby| lobby.player_view.as_ref()) {
        lobby::join(bot, None, Some(player_view.join_code.0.clone())).await?;
    }
    Ok(())
}

async fn play_on(bot: &Call, battle: &BattleState) -> ApiResult<()> {
    let Some(you) = battle.you() else { return Ok(()) };
    let roll = |one_in| rand::rng().random_ratio(1, one_in);
    let stop_after = SHORTEST_SECONDS + (battle.battle_id.0 as u32 * 7) % (LONGEST_SECONDS - SHORTEST_SECONDS);
    let command = match (battle.status, you.run) {
        (Status::Waiting, _) if you.is_host => Command::Leave,
        (Status::Waiting, _) => return Ok(()),
        _ if battle.race.is_some() => match roll(4).then(|| safe_move(battle)).flatten() {
            Some(next) => return race::play_move(bot, battle.battle_id, next).await.map(drop),
            None => return Ok(()),
        },
        (_, RunStatus::Ready) => Command::StartChrono,
        _ if you.duration_seconds >= Some(stop_after) => Command::StopChrono(None),
        _ if battle.scoring().counts_links() && roll(12) => {
            return play::note_link_opened(bot, &links::service::random(bot).await?).await;
        }
        _ => return Ok(()),
    };
    play::act(bot, battle.battle_id, command).await.map(drop)
}

fn safe_move(battle: &BattleState) -> Option<Move> {
    boards::safe_move(battle.race?.level, battle.player_view.as_ref()?.board.as_ref()?)
}
