use super::rules::{
    Action, Key, Level, Log, Move, Preference, Preferences, Progress, Tally,
    ads::Ads,
    daily::Today,
    month::Month,
    server_game::{GameId, MoveResult, ServerGameView},
};
#[cfg(feature = "ssr")]
use super::{
    rules::server_game::ServerGame,
    service::{daily, progress, server_game},
};
use crate::base::{
    ApiResult, Day, MemberId, Timestamp,
    wire::{Done, Read, Write},
};
#[cfg(feature = "ssr")]
use crate::{base::text::lang, platform::request::call, state::state};
use leptos::prelude::server;

#[server(endpoint = "mines/ads", protocol = Read)]
pub async fn load_ads() -> ApiResult<Ads> {
    Ok(state()?.site().ads.localized(lang()))
}

#[server(endpoint = "mines/progress", protocol = Read)]
pub async fn load_progress(member_id: MemberId) -> ApiResult<Progress> {
    progress::load(&*call()?, member_id).await
}

#[server(endpoint = "mines/record", protocol = Write)]
pub async fn record_game(member_id: MemberId, log: Log, #[server(default)] is_counted: bool) -> ApiResult<Done> {
    progress::record(&*call()?, member_id, log, is_counted).await.map(|()| Done {})
}

#[server(endpoint = "mines/adopt", protocol = Write)]
pub async fn adopt_tally(member_id: MemberId, key: Key, tally: Tally, preferences: Preferences) -> ApiResult<Done> {
    progress::adopt(&*call()?, member_id, &key, &tally, preferences).await.map(|()| Done {})
}

#[server(endpoint = "mines/prefer", protocol = Write)]
pub async fn prefer(member_id: MemberId, choice: Preference) -> ApiResult<Done> {
    progress::prefer(&*call()?, member_id, choice).await.map(|()| Done {})
}

#[server(endpoint = "mines/clear-history", protocol = Write)]
pub async fn clear_history(member_id: MemberId, until: Timestamp) -> ApiResult<Done> {
    progress::clear_history(&*call()?, member_id, until).await.map(|()| Done {})
}

#[server(endpoint = "mines/replay", protocol = Read)]
pub async fn load_replay(id: Key) -> ApiResult<Log> {
    progress::replay(&*call()?, &state()?.site().time_zone, &id).await
}

#[server(endpoint = "mines/daily", protocol = Read)]
pub async fn load_today() -> ApiResult<Today> {
    daily::today(&*call()?, &state()?.site().time_zone).await
}

#[server(endpoint = "mines/month", protocol = Read)]
pub async fn load_month(day: Option<Day>) -> ApiResult<Month> {
    daily::month(&*call()?, &state()?.site().time_zone, day).await
}

#[server(endpoint = "mines/daily-start", protocol = Write)]
pub async fn start_daily(level: Level, day: Option<Day>) -> ApiResult<ServerGameView> {
    daily::start(&*call()?, &state()?.site().time_zone, level, day).await
}

#[server(endpoint = "mines/move", protocol = Write)]
pub async fn play_move(game_id: GameId, action: Action, x: i64, y: i64) -> ApiResult<MoveResult> {
    let call = call()?;
    let play = |game: &mut ServerGame| game.play(Move::parse(action, x, y)?, call.arrived);
    server_game::play(&call, &state()?.site().time_zone, game_id, play).await.map(|(result, _)| result)
}

/// The moves that were queued during one round trip, in their order.
#[server(endpoint = "mines/moves", protocol = Write)]
pub async fn play_moves(game_id: GameId, moves: Vec<Move>) -> ApiResult<ServerGameView> {
    let call = call()?;
    let play = |game: &mut ServerGame| moves.into_iter().try_for_each(|next| game.play(next, call.arrived).map(drop));
    server_game::play(&call, &state()?.site().time_zone, game_id, play).await.map(|((), view)| view)
}
