//! What the browser keeps of a player: everything for a guest, and a copy for a member.

pub mod handover;
mod locker;
pub mod saved;

pub use locker::Locker;

use crate::mines::rules::Key;

const PROGRESS: &str = "mines.progress";
const REPLAYS: &str = "mines.replay.";
const SAVED: &str = "mines.saved.";

/// It needs to be new, not secret.
pub fn new_key() -> Key {
    Key(format!("{:x}-{:x}", js_sys::Date::now() as u64, (js_sys::Math::random() * 1e15) as u64))
}
