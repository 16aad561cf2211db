use crate::{
    base::{ApiResult, Day},
    mines::{
        rules::{
            Key, Level, MinesError, Seed, Status,
            daily::{Leaderboard, Today},
            server_game::{ServerGame, ServerGameView},
        },
        store,
    },
    platform::{self, request::Call, zone::Zone},
};
use rand::RngExt;

pub async fn today(call: &Call, zone: &Zone) -> ApiResult<Today> {
    let member = call.signed_in()?.id;
    let day = zone.day(call.arrived);
    let attempts = store::daily::attempts(&mut call.platform.db.read().await?, day).await?;
    Ok(Today {
        day,
        seconds_left: zone.end_of_day(call.arrived).seconds_since(call.arrived),
        boards: Level::ALL.map(|level| Leaderboard::new(level, &attempts, member)).into(),
    })
}

/// In milliseconds. Anyone may know these, since they name nobody.
pub async fn best_times(call: &Call, zone: &Zone) -> ApiResult<[(Level, Option<u32>); 3]> {
    let attempts = store::daily::attempts(&mut call.platform.db.read().await?, zone.day(call.arrived)).await?;
    let wins = |level| attempts.iter().filter(move |attempt| attempt.level == level && attempt.status == Status::Won);
    Ok(Level::ALL.map(|level| (level, wins(level).map(|win| win.millis).min())))
}

/// Starts the caller's one attempt at today's board, or gives it as it stands.
///
/// A page names its `day`, so that reloading it after midnight spends no try.
pub async fn start(call: &Call, zone: &Zone, level: Level, day: Option<Day>) -> ApiResult<ServerGameView> {
    let member = call.signed_in()?.id;
    let today = zone.day(call.arrived);
    let day = day.unwrap_or(today);
    let offered = ServerGame::pick_seed(level, Seed(rand::rng().random()));
    let mut conn = call.write().await?;
    // This locks the day's board, so a double tap cannot start two attempts.
    let seed = store::daily::seed(&mut conn, today, level, offered).await?;
    if let Some(id) = store::daily::game_of(&mut conn, day, level, member).await? {
        let game = store::server_game::lock(&mut conn, member, id).await?.ok_or(MinesError::UnknownGame)?;
        return Ok(game.view(id, call.arrived));
    }
    if day != today {
        return Err(MinesError::DayOver.into());
    }
    let game = ServerGame::start(Key(platform::random_token()), level, seed, call.arrived);
    let id = store::server_game::insert(&mut conn, member, &game).await?;
    store::daily::add_attempt(&mut conn, day, level, member, id).await?;
    conn.commit().await?;
    Ok(game.view(id, call.arrived))
}
