use crate::{
    base::{
        ApiResult, Timestamp,
        wire::{Read, Write},
    },
    battle::rules::{BattleId, BattleState, StoppableChrono},
    mines::rules::{
        Action, Move,
        server_game::{MoveResult, ServerGameView},
    },
};
#[cfg(feature = "ssr")]
use crate::{
    battle::{
        rules::Command,
        service::{play, race, shown_to_caller, solo},
    },
    platform::request::call,
};
use leptos::prelude::server;

#[server(endpoint = "battle/battle-start", protocol = Write)]
pub async fn battle_start(battle_id: BattleId) -> ApiResult<BattleState> {
    let call = call()?;
    shown_to_caller(&call, &play::launch(&call, battle_id).await?)
}

#[server(endpoint = "battle/battle-end", protocol = Write)]
pub async fn battle_end(battle_id: BattleId) -> ApiResult<BattleState> {
    act(battle_id, Command::End).await
}

#[server(endpoint = "battle/chrono-start", protocol = Write)]
pub async fn chrono_start(battle_id: BattleId) -> ApiResult<BattleState> {
    act(battle_id, Command::StartChrono).await
}

#[server(endpoint = "battle/chrono-stop", protocol = Write)]
pub async fn chrono_stop(battle_id: BattleId, pressed_at: Option<Timestamp>) -> ApiResult<BattleState> {
    act(battle_id, Command::StopChrono(pressed_at)).await
}

#[server(endpoint = "battle/battle-give-up", protocol = Write)]
pub async fn battle_give_up(battle_id: BattleId) -> ApiResult<BattleState> {
    act(battle_id, Command::GiveUp).await
}

#[cfg(feature = "ssr")]
async fn act(id: BattleId, command: Command) -> ApiResult<BattleState> {
    let call = call()?;
    shown_to_caller(&call, &play::act(&call, id, command).await?)
}

#[server(endpoint = "battle/qr-chrono", protocol = Read)]
pub async fn qr_chrono(token: String) -> ApiResult<StoppableChrono> {
    solo::read_by_token(&*call()?, &token).await
}

#[server(endpoint = "battle/qr-stop", protocol = Write)]
pub async fn qr_stop(token: String) -> ApiResult<StoppableChrono> {
    solo::stop_by_token(&*call()?, &token).await
}

#[server(endpoint = "battle/race-move", protocol = Write)]
pub async fn race_move(battle_id: BattleId, action: Action, x: i64, y: i64) -> ApiResult<MoveResult> {
    let call = call()?;
    call.signed_in()?;
    race::play_move(&call, battle_id, Move::parse(action, x, y)?).await
}

#[server(endpoint = "battle/race-moves", protocol = Write)]
pub async fn race_moves(battle_id: BattleId, moves: Vec<Move>) -> ApiResult<ServerGameView> {
    race::play_moves(&*call()?, battle_id, moves).await
}
