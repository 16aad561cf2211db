//! A practice opponent, who also lends whatever is asked. It goes through the same services as a member, sees
//! only what a player sees, and is told its friend's codes.

use crate::{
    base::{ApiResult, Member},
    battle::{
        rules::{BattleState, Command, RunStatus, Status},
        service::{activity, lobby, play, race},
    },
    collection::{rules::LoanStatus, service::loans},
    links,
    mines::rules::{Action, Move, Position, logic},
    platform::{Platform, request::Call},
};
use rand::RngExt;
use std::time::Duration;

const TURN: Duration = Duration::from_millis(500);
/// It stops its chrono between these, so that a practice battle is short.
const SHORTEST_SECONDS: u32 = 15;
const LONGEST_SECONDS: u32 = 25;

pub async fn serve(platform: Platform, bot: Member, friend: Member) {
    loop {
        tokio::time::sleep(TURN).await;
        let call = |member: &Member| Call::on_behalf_of(member.clone(), platform.clone());
        // A refusal is part of the game: a lobby may be full, or its host may have removed the bot.
        if let Err(error) = take_turn(&call(&bot), &call(&friend)).await {
            tracing::debug!(%error, "the practice bot was refused");
        }
    }
}

async fn take_turn(bot: &Call, friend: &Call) -> ApiResult<()> {
    for loan in loans::to_answer(bot).await? {
        if loans::set_status(bot, &[loan.loan_id], LoanStatus::Lent).await.is_err() {
            loans::set_status(bot, &[loan.loan_id], LoanStatus::Declined).await?;
        }
    }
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
        _ if battle.race.is_some() => match safe_move(battle).filter(|_| roll(4)) {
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
    let cells = battle.player_view.as_ref()?.board.as_ref()?.cells(&[]);
    let proof = logic::prove(battle.race?.level.setup(), &cells, Position { x: 0, y: 0 })?;
    Some(Move { action: Action::Reveal, at: proof.cell })
}
