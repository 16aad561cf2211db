mod activity;
mod lobby;
mod play;
mod watch;

pub use activity::*;
pub use lobby::*;
pub use play::*;
pub use watch::*;

use super::rules::BattleId;

pub const NOTIFICATION_WORKER: &str = "/notifications/worker.js";

pub fn page_of(id: BattleId) -> String {
    format!("/battles?battle_id={id}")
}
