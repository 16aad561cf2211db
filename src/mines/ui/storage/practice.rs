//! Practice games. The tab keeps the latest few, for a reload and for their review.

use crate::{
    mines::rules::{Key, Log, practice::Practice},
    ui::{storage::Storage, storage_owner::StorageOwner},
};
use serde::{Deserialize, Serialize};

const GAMES: &str = "mines.practice.";
const GAMES_KEPT: usize = 10;
/// The position on screen, and the game played from it.
const CURRENT: &str = "mines.current-practice";

#[derive(Serialize, Deserialize)]
pub struct PracticeLog {
    pub log: Log,
    pub first_move: usize,
    /// Whether the player met the board in this very game, which makes their time a fair one.
    pub is_board_unseen: bool,
}

pub fn save(owner: StorageOwner, start: &Practice, played: &PracticeLog) {
    Storage::Session.write(&(owner.key(GAMES) + &played.log.id.0), played);
    Storage::Session.write(&owner.key(CURRENT), &(start, &played.log.id));
    // Their keys start with a date.
    Storage::Session.keys(&owner.key(GAMES)).iter().rev().skip(GAMES_KEPT).for_each(|old| Storage::Session.remove(old));
}

pub fn find(owner: StorageOwner, id: &Key) -> Option<PracticeLog> {
    Storage::Session.read(&(owner.key(GAMES) + &id.0))
}

pub fn resume(owner: StorageOwner, start: &Practice) -> Option<PracticeLog> {
    let (current, id) = Storage::Session.read::<(Practice, Key)>(&owner.key(CURRENT))?;
    find(owner, &id).filter(|_| current == *start)
}

pub fn leave(owner: StorageOwner) {
    Storage::Session.remove(&owner.key(CURRENT));
}
