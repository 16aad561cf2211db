mod activity;
mod lobby;
mod play;
mod watch;

pub use activity::*;
pub use lobby::*;
pub use play::*;
pub use watch::*;

use super::rules::BattleId;
use crate::base::{JoinCode, ScreenToken};

pub fn page_of(id: BattleId) -> String {
    format!("/battles?battle_id={id}")
}

pub fn invitation_page(code: &JoinCode) -> String {
    format!("/battles?code={}", code.0)
}

pub fn screen_page(token: &ScreenToken) -> String {
    format!("/battles/screen?token={}", token.0)
}

pub const REPLAY_PAGE: &str = "/battles/replay";

pub fn replay_page(id: BattleId, seat: usize) -> String {
    format!("{REPLAY_PAGE}?battle_id={id}&seat={seat}")
}
