//! What the browser keeps of a player: everything for a guest, and a copy for a member.

pub mod guest_progress;
pub mod practice;
mod progress;
pub mod saved;

pub use progress::ProgressStorage;

use crate::{
    mines::rules::{Key, Progress},
    ui::{storage::Storage, storage_owner::StorageOwner, timer::device_now},
};

const PROGRESS: &str = "mines.progress";
const REPLAYS: &str = "mines.replay.";
const SAVED: &str = "mines.saved.";

/// It starts with the date, so that the oldest replays sort first.
pub fn new_key() -> Key {
    Key(format!("{:x}-{:x}", device_now().0, rand::random::<u64>()))
}

fn stored_progress(owner: StorageOwner) -> Option<Progress> {
    let mut progress: Progress = Storage::Local.read(&owner.key(PROGRESS))?;
    progress.tally.recover_levels(&progress.history);
    Some(progress)
}
