use super::rules::{
    Action, Key, Level, Log, Move, Preference, Preferences, Progress, Tally,
    ads::Ads,
    daily::Today,
    server_game::{GameId, MoveResult, ServerGameView},
};
#[cfg(feature = "ssr")]
use super::service::{daily, progress, server_game};
use crate::base::{
    ApiError, Day, MemberId, Timestamp,
    wire::{Done, Read, Write},
};
#[cfg(feature = "ssr")]
use crate::{base::text::lang, platform::request::call, state::state};
use leptos::prelude::server;

#[server(prefix = "/api/mines", endpoint = "ads", protocol = Read)]
pub async fn load_ads() -> Result<Ads, ApiError> {
    Ok(state()?.site.ads.localized(lang()))
}

#[server(prefix = "/api/mines", endpoint = "progress", protocol = Read)]
pub async fn load_progress(member_id: MemberId) -> Result<Progress, ApiError> {
    progress::load(&*call()?, member_id).await
}

#[server(prefix = "/api/mines", endpoint = "record", protocol = Write)]
pub async fn record_game(member_id: MemberId, log: Log, #[server(default)] is_counted: bool) -> Result<Done, ApiError> {
    progress::record(&*call()?, member_id, log, is_counted).await.map(|()| Done {})
}

#[server(prefix = "/api/mines", endpoint = "adopt", protocol = Write)]
pub async fn adopt_tally(
    member_id: MemberId,
    key: Key,
    tally: Tally,
    preferences: Preferences,
) -> Result<Done, ApiError> {
    progress::adopt(&*call()?, member_id, &key, &tally, preferences).await.map(|()| Done {})
}

#[server(prefix = "/api/mines", endpoint = "prefer", protocol = Write)]
pub async fn prefer(member_id: MemberId, choice: Preference) -> Result<Done, ApiError> {
    progress::prefer(&*call()?, member_id, choice).await.map(|()| Done {})
}

#[server(prefix = "/api/mines", endpoint = "clear-history", protocol = Write)]
pub async fn clear_history(member_id: MemberId, until: Timestamp) -> Result<Done, ApiError> {
    progress::clear_history(&*call()?, member_id, until).await.map(|()| Done {})
}

#[server(prefix = "/api/mines", endpoint = "replay", protocol = Read)]
pub async fn load_replay(id: Key) -> Result<Log, ApiError> {
    progress::replay(&*call()?, &state()?.site.time_zone, &id).await
}

#[server(prefix = "/api/mines", endpoint = "daily", protocol = Read)]
pub async fn load_today() -> Result<Today, ApiError> {
    daily::today(&*call()?, &state()?.site.time_zone).await
}

#[server(prefix = "/api/mines", endpoint = "daily-start", protocol = Write)]
pub async fn start_daily(level: Level, day: Option<Day>) -> Result<ServerGameView, ApiError> {
    daily::start(&*call()?, &state()?.site.time_zone, level, day).await
}

#[server(prefix = "/api/mines", endpoint = "move", protocol = Write)]
pub async fn play_move(game_id: GameId, action: Action, x: i64, y: i64) -> Result<MoveResult, ApiError> {
    let call = call()?;
    server_game::play(&call, game_id, |game| game.play(Move::parse(action, x, y)?, call.arrived)).await
}

/// The moves that were queued during one round trip, in their order.
#[server(prefix = "/api/mines", endpoint = "moves", protocol = Write)]
pub async fn play_moves(game_id: GameId, moves: Vec<Move>) -> Result<ServerGameView, ApiError> {
    let call = call()?;
    server_game::play(&call, game_id, |game| {
        moves.into_iter().try_for_each(|next| game.play(next, call.arrived).map(drop))?;
        Ok(game.view(game_id, call.arrived))
    })
    .await
}
