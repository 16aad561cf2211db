//! Games under way. Each has a key of its own, so two tabs can play two games.

use super::{Locker, SAVED};
use crate::{
    mines::rules::{Key, Log, Run, Status, Variant},
    ui::{storage::Storage, storage_owner::StorageOwner},
};

/// The game that this tab was playing.
const CURRENT: &str = "mines.current";
const PAUSED: &str = "mines.paused";

fn read(key: &str) -> Option<Run> {
    Run::replay(&Storage::Local.read(key)?).ok().filter(|run| run.status() == Status::Playing)
}

pub fn find(holder: StorageOwner, id: &Key) -> Option<Run> {
    read(&(holder.key(SAVED) + &id.0))
}

/// For each variant, the game that its page would resume: this tab's own, or else the latest.
pub fn resumable(holder: StorageOwner) -> Vec<Run> {
    let own: Option<Key> = Storage::Session.read(&holder.key(CURRENT));
    let mut runs: Vec<Run> = Storage::Local.keys(&holder.key(SAVED)).iter().filter_map(|key| read(key)).collect();
    let mut chosen = Vec::new();
    while let Some(best) = runs.iter().max_by_key(|run| (Some(&run.log().id) == own.as_ref(), run.log().at)).cloned() {
        runs.retain(|run| run.log().variant != best.log().variant);
        chosen.push(best);
    }
    chosen
}

pub fn resume(holder: StorageOwner, variant: Variant) -> Option<Run> {
    resumable(holder).into_iter().find(|run| run.log().variant == variant)
}

pub fn save(locker: Locker, log: &Log) {
    locker.write(&format!("{SAVED}{}", log.id.0), log);
    Storage::Session.write(&locker.holder.key(CURRENT), &log.id);
}

pub fn forget(holder: StorageOwner, id: &Key) {
    Storage::Local.remove(&(holder.key(SAVED) + &id.0));
}

/// So that reloading a paused game does not start its chrono.
pub fn note_pause(holder: StorageOwner, paused: Option<&Key>) {
    match paused {
        Some(id) => Storage::Session.write(&holder.key(PAUSED), id),
        None => Storage::Session.remove(&holder.key(PAUSED)),
    }
}

pub fn is_paused(holder: StorageOwner, id: &Key) -> bool {
    Storage::Session.read::<Key>(&holder.key(PAUSED)).as_ref() == Some(id)
}
