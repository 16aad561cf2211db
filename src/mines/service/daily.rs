use super::server_game::view;
use crate::{
    base::{ApiResult, Day, Timestamp},
    mines::{
        rules::{
            Key, Level, MinesError, Seed, Status,
            daily::{GRACE_SECONDS, Leaderboard, Today},
            month::{self, Month, Streak},
            server_game::{ServerGame, ServerGameView},
        },
        store,
    },
    platform::{self, db::Conn, request::Call, zone::Zone},
};
use rand::RngExt;
use std::ops::Range;

/// Boards of this day or later may still be played. Nothing that gives their mines away leaves the server.
pub(super) fn oldest_open_day(zone: &Zone, now: Timestamp) -> Day {
    zone.day(now.minus_seconds(GRACE_SECONDS))
}

pub(super) async fn require_open(conn: &mut Conn, zone: &Zone, day: Day, now: Timestamp) -> ApiResult<()> {
    if day < oldest_open_day(zone, now) {
        Err(MinesError::DayOver.into())
    } else if store::daily::has_board(conn, &(day..day.next()), true).await? {
        Err(MinesError::DayShown.into())
    } else {
        Ok(())
    }
}

/// Comes before any reply that gives these days' mines away: a time zone further west would reopen them.
pub(super) async fn close_for_good(call: &Call, days: &Range<Day>) -> ApiResult<()> {
    if !store::daily::has_board(&mut call.platform.db.read().await?, days, false).await? {
        return Ok(());
    }
    let mut conn = call.write().await?;
    store::daily::mark_shown(&mut conn, days).await?;
    Ok(conn.commit().await?)
}

pub async fn today(call: &Call, zone: &Zone) -> ApiResult<Today> {
    let member = call.signed_in()?.id;
    let day = zone.day(call.arrived);
    let mut conn = call.platform.db.read().await?;
    let attempts = store::daily::attempts(&mut conn, day..day.next()).await?;
    Ok(Today {
        day,
        seconds_left: zone.end_of_day(call.arrived).seconds_since(call.arrived),
        boards: Level::ALL.map(|level| Leaderboard::new(level, &attempts, member)).into(),
        streak: Streak::new(&store::daily::days_cleared(&mut conn, member).await?, day),
    })
}

/// The month of `day`, or else this one.
pub async fn month(call: &Call, zone: &Zone, day: Option<Day>) -> ApiResult<Month> {
    let member = call.signed_in()?.id;
    let today = zone.day(call.arrived);
    let day = Some(day.unwrap_or(today)).filter(|day| day.exists() && day.first_of_month() <= today);
    let first_day = day.ok_or(MinesError::UnknownMonth)?.first_of_month();
    let end = first_day.first_of_next_month();
    let closed = first_day..end.min(oldest_open_day(zone, call.arrived));
    close_for_good(call, &closed).await?;
    let mut conn = call.platform.db.read().await?;
    Ok(Month {
        first_day,
        earlier: store::daily::last_day_before(&mut conn, first_day).await?.map(Day::first_of_month),
        later: (end <= today).then_some(end),
        table: month::table(store::daily::attempts(&mut conn, first_day..end).await?, member),
        boards: store::daily::boards(&mut conn, closed, member).await?,
    })
}

/// In milliseconds. Anyone may know these, since they name nobody.
pub async fn best_times(call: &Call, zone: &Zone) -> ApiResult<[(Level, Option<u32>); 4]> {
    let day = zone.day(call.arrived);
    let attempts = store::daily::attempts(&mut call.platform.db.read().await?, day..day.next()).await?;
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
        if !game.recorded.status().is_over() {
            require_open(&mut conn, zone, day, call.arrived).await?;
        }
        return Ok(view(&game, id, day, zone, call.arrived));
    }
    if day != today {
        return Err(MinesError::DayOver.into());
    }
    require_open(&mut conn, zone, day, call.arrived).await?;
    let game = ServerGame::start(Key(platform::random_token()), level, seed, call.arrived);
    let id = store::server_game::insert(&mut conn, member, &game).await?;
    store::daily::add_attempt(&mut conn, day, level, member, id).await?;
    conn.commit().await?;
    Ok(view(&game, id, day, zone, call.arrived))
}
