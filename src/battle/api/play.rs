use crate::{
    base::{
        ApiError,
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
        service::{play, shown_to_caller, solo},
    },
    platform::request::call,
};
use leptos::prelude::server;

#[server(prefix = "/api/battle", endpoint = "battle-start", protocol = Write)]
pub async fn battle_start(battle_id: BattleId) -> Result<BattleState, ApiError> {
    let call = call()?;
    shown_to_caller(&call, &play::launch(&call, battle_id).await?)
}

#[server(prefix = "/api/battle", endpoint = "battle-end", protocol = Write)]
pub async fn battle_end(battle_id: BattleId) -> Result<BattleState, ApiError> {
    act(battle_id, Command::End).await
}

#[server(prefix = "/api/battle", endpoint = "chrono-start", protocol = Write)]
pub async fn chrono_start(battle_id: BattleId) -> Result<BattleState, ApiError> {
    act(battle_id, Command::StartChrono).await
}

#[server(prefix = "/api/battle", endpoint = "chrono-stop", protocol = Write)]
pub async fn chrono_stop(battle_id: BattleId) -> Result<BattleState, ApiError> {
    act(battle_id, Command::StopChrono).await
}

#[cfg(feature = "ssr")]
async fn act(id: BattleId, command: Command) -> Result<BattleState, ApiError> {
    let call = call()?;
    shown_to_caller(&call, &play::act(&call, id, command).await?)
}

#[server(prefix = "/api/battle", endpoint = "qr-chrono", protocol = Read)]
pub async fn qr_chrono(token: String) -> Result<StoppableChrono, ApiError> {
    solo::read_by_token(&*call()?, &token).await
}

#[server(prefix = "/api/battle", endpoint = "qr-stop", protocol = Write)]
pub async fn qr_stop(token: String) -> Result<StoppableChrono, ApiError> {
    solo::stop_by_token(&*call()?, &token).await
}

#[server(prefix = "/api/battle", endpoint = "race-move", protocol = Write)]
pub async fn race_move(battle_id: BattleId, action: Action, x: i64, y: i64) -> Result<MoveResult, ApiError> {
    let call = call()?;
    call.signed_in()?;
    play::race_move(&call, battle_id, Move::parse(action, x, y)?).await
}

#[server(prefix = "/api/battle", endpoint = "race-moves", protocol = Write)]
pub async fn race_moves(battle_id: BattleId, moves: Vec<Move>) -> Result<ServerGameView, ApiError> {
    play::race_moves(&*call()?, battle_id, moves).await
}
