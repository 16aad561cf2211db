#![allow(clippy::too_many_arguments, reason = "each is a field of the request")]

mod attendance;
mod planning;
mod room;
mod rounds;
mod seasons;
mod viewing;

pub use attendance::*;
pub use planning::*;
pub use room::*;
pub use rounds::*;
pub use seasons::*;
pub use viewing::*;

use super::rules::{NightId, SeasonId};
use crate::base::{JoinCode, ScreenToken};

pub const CALENDAR: &str = "/nights.ics";

pub fn page_of(night: NightId) -> String {
    format!("/nights/{night}")
}

pub fn season_page(season: SeasonId) -> String {
    format!("/nights/seasons?season_id={season}")
}

pub fn check_in_page(code: &JoinCode) -> String {
    format!("/nights/check-in?code={}", code.0)
}

pub fn screen_page(token: &ScreenToken) -> String {
    format!("/nights/screen?token={}", token.0)
}
