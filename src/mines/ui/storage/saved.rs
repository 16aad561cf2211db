//! Games under way. Each has a key of its own, so two tabs can play two games.

use super::{ProgressStorage, SAVED};
use crate::{
    mines::rules::{Key, Log, RecordedGame, Status, Variant},
    ui::{storage::Storage, storage_owner::StorageOwner},
};
use std::{cmp::Reverse, collections::HashSet};

/// The game that this tab was playing.
const CURRENT: &str = "mines.current";
const PAUSED: &str = "mines.paused";

fn read(key: &str) -> Option<RecordedGame> {
    RecordedGame::replay(&Storage::Local.read(key)?).ok().filter(|game| game.status() == Status::Playing)
}

pub fn find(owner: StorageOwner, id: &Key) -> Option<RecordedGame> {
    read(&(owner.key(SAVED) + &id.0))
}

/// For each variant, the game that its page would resume: this tab's own, or else the latest.
pub fn resumable(owner: StorageOwner) -> Vec<RecordedGame> {
    let own: Option<Key> = Storage::Session.read(&owner.key(CURRENT));
    let mut games: Vec<RecordedGame> =
        Storage::Local.keys(&owner.key(SAVED)).iter().filter_map(|key| read(key)).collect();
    games.sort_by_key(|game| Reverse((Some(&game.log().id) == own.as_ref(), game.log().at)));
    let mut variants = HashSet::new();
    games.retain(|game| variants.insert(game.log().variant.code()));
    games
}

pub fn resume(owner: StorageOwner, variant: Variant) -> Option<RecordedGame> {
    resumable(owner).into_iter().find(|game| game.log().variant == variant)
}

pub fn save(storage: ProgressStorage, log: &Log) {
    storage.write(&format!("{SAVED}{}", log.id.0), log);
    Storage::Session.write(&storage.owner.key(CURRENT), &log.id);
}

pub fn forget(owner: StorageOwner, id: &Key) {
    Storage::Local.remove(&(owner.key(SAVED) + &id.0));
}

/// So that reloading a paused game does not start its chrono.
pub fn note_pause(owner: StorageOwner, paused: Option<&Key>) {
    match paused {
        Some(id) => Storage::Session.write(&owner.key(PAUSED), id),
        None => Storage::Session.remove(&owner.key(PAUSED)),
    }
}

pub fn is_paused(owner: StorageOwner, id: &Key) -> bool {
    Storage::Session.read::<Key>(&owner.key(PAUSED)).as_ref() == Some(id)
}
