//! The race for the room: a battle, which a night's screen shows and its phones join.

use crate::{
    accounts::service::require_organiser,
    base::ApiResult,
    battle::{
        self,
        rules::{BattleError, BattleSetup, parse_title},
        service::{lobby, watch},
    },
    mines::rules::Level,
    nights::{self, rules::NightId, service::room},
    platform::{self, Platform, request::Call},
};

/// Long enough to read the ranking, and to ask for a rematch.
const RANKING_SHOWN_SECONDS: u32 = 90;

/// The organiser hosts it, and is led to its lobby.
pub async fn start(call: &Call, night: NightId, level: Level) -> ApiResult<()> {
    require_organiser(call)?;
    let planned = nights::service::find(call, night).await?;
    planned.require_open()?;
    // A night's title may be longer than a battle's can be.
    let title = parse_title(Some(&planned.plan.title)).unwrap_or_default();
    let race = lobby::create(call, BattleSetup { title, ..BattleSetup::for_room(level) }).await?;
    room::show_race(call, night, race.screen_token).await?;
    call.redirect_to(&battle::api::page_of(race.id));
    Ok(())
}

/// Whichever race the screen shows by now, as it moves on to a rematch.
pub async fn join(call: &Call, night: NightId) -> ApiResult<()> {
    call.signed_in()?;
    let token = nights::service::find(call, night).await?.race.ok_or(BattleError::Closed)?;
    let (race, _) = watch::on_screen(call, &token.0).await?;
    call.redirect_to(&battle::api::page_of(lobby::join(call, None, Some(race.code.0)).await?));
    Ok(())
}

/// Gives each screen back to its night once its race is over, as nobody stands by a projector.
pub async fn clear_screens(platform: Platform) -> ApiResult<()> {
    for (night, token) in room::racing(&platform).await? {
        if watch::is_screen_over(&platform.db, &token, platform::now().minus_seconds(RANKING_SHOWN_SECONDS)).await? {
            room::end_race(&platform, night, token).await?;
        }
    }
    Ok(())
}
