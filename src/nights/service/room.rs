//! What the whole room shares: the clock, the screen and its links.

use super::{change, find, organise, unused_code};
use crate::{
    accounts::service::require_organiser,
    base::{ApiResult, ScreenToken},
    nights::{
        rules::{Clock, Night, NightError, NightId, RoomLinks},
        store,
    },
    platform::{Platform, request::Call},
};

/// What is left out stays as it is.
#[derive(Clone, Copy, Default)]
pub struct ClockChange {
    /// The round that the organiser is looking at, so that a page that is behind cannot touch the next one's clock.
    pub round: Option<u32>,
    /// Back to the length that was planned, and stopped.
    pub reset: bool,
    pub minutes: Option<u32>,
    pub is_running: Option<bool>,
}

pub async fn set_clock(call: &Call, id: NightId, wanted: ClockChange) -> ApiResult<()> {
    let rule = |night: &mut Night| {
        night.require_open()?;
        if let Some(round) = wanted.round.filter(|&round| round != night.round()) {
            return Err(NightError::NotTheLatestRound(round));
        }
        if wanted.reset {
            night.clock = Clock::new(night.plan.round_minutes);
        }
        night.clock.set_running(wanted.is_running.unwrap_or(night.clock.is_running()), call.arrived);
        night.clock.set_minutes(wanted.minutes.unwrap_or(night.clock.minutes))
    };
    organise(call, id, rule).await.map(drop)
}

pub async fn links(call: &Call, id: NightId) -> ApiResult<RoomLinks> {
    require_organiser(call)?;
    find(call, id).await.map(links_of)
}

/// The old code and the old screen's link stop working.
pub async fn renew_links(call: &Call, id: NightId) -> ApiResult<RoomLinks> {
    require_organiser(call)?;
    let mut conn = call.write().await?;
    let code = unused_code(&mut conn).await?;
    let rule = |night: &mut Night| {
        (night.code, night.screen_token) = (code, ScreenToken::draw(&mut rand::rng()));
        Ok(())
    };
    Ok(links_of(change(&call.platform, conn, id, rule).await?.0))
}

fn links_of(night: Night) -> RoomLinks {
    RoomLinks { join_code: night.code, screen_token: night.screen_token }
}

pub async fn on_screen(call: &Call, typed: &str) -> ApiResult<Night> {
    let token = ScreenToken::parse(typed).ok_or(NightError::WrongScreen)?;
    let id = store::id_of_screen(&mut call.platform.db.read().await?, &token).await?;
    find(call, id.ok_or(NightError::WrongScreen)?).await
}

pub async fn show_race(call: &Call, id: NightId, race: Option<ScreenToken>) -> ApiResult<()> {
    organise(call, id, |night| night.require_open().map(|()| night.race = race)).await.map(drop)
}

/// The nights whose screen shows a race, and that race's token.
pub async fn racing(platform: &Platform) -> ApiResult<Vec<(NightId, ScreenToken)>> {
    Ok(store::racing(&mut platform.db.read().await?).await?)
}

/// Unless another has taken its place meanwhile.
pub async fn end_race(platform: &Platform, id: NightId, race: ScreenToken) -> ApiResult<()> {
    let rule = |night: &mut Night| Ok(night.race.take_if(|shown| *shown == race));
    change(platform, platform.db.write().await?, id, rule).await.map(drop)
}
