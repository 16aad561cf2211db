//! Takes what a guest played into the account that has just signed in.

use super::{PROGRESS, REPLAYS, SAVED, new_key};
use crate::{
    base::MemberId,
    mines::{
        api::{AdoptTally, RecordGame},
        rules::{Log, Progress},
    },
    ui::{outbox::Outbox, storage::Storage, storage_owner::StorageOwner},
};

fn guest_progress() -> Progress {
    Storage::Local.read(&StorageOwner::Guest.key(PROGRESS)).unwrap_or_default()
}

pub fn has_guest_progress() -> bool {
    guest_progress().tally.games > 0 || !Storage::Local.keys(&StorageOwner::Guest.key(SAVED)).is_empty()
}

/// It all moves to the member's outbox, which the next page sends. Each part leaves the guest before it
/// joins the member, so that it is taken once and frees its room first.
pub fn hand_over(member_id: MemberId) {
    let (member, Progress { tally, preferences, .. }) = (StorageOwner::Member(member_id), guest_progress());
    Storage::Local.remove(&StorageOwner::Guest.key(PROGRESS));
    Outbox::leave(member, &AdoptTally { member_id, key: new_key(), tally, preferences });
    for log in take_logs(SAVED) {
        Storage::Local.write(&(member.key(SAVED) + &log.id.0), &log);
    }
    // Last, as a replay is the least that a full storage can lose.
    for log in take_logs(REPLAYS) {
        Outbox::leave(member, &RecordGame { member_id, log, is_counted: true });
    }
}

fn take_logs(prefix: &str) -> impl Iterator<Item = Log> {
    Storage::Local.keys(&StorageOwner::Guest.key(prefix)).into_iter().filter_map(|key| {
        let log = Storage::Local.read(&key);
        Storage::Local.remove(&key);
        log
    })
}
