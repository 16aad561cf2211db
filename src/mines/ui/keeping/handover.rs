//! Takes what a guest played into the account that has just signed in.

use super::{PROGRESS, REPLAYS, SAVED, new_key};
use crate::{
    base::MemberId,
    mines::{
        api::{AdoptTally, RecordGame},
        rules::{Log, Progress},
    },
    ui::{holder::Holder, outbox::Outbox, storage::Shelf},
};

fn guest_progress() -> Progress {
    Shelf::Lasting.read(&Holder::Guest.key(PROGRESS)).unwrap_or_default()
}

pub fn has_guest_progress() -> bool {
    guest_progress().tally.games > 0 || !Shelf::Lasting.keys(&Holder::Guest.key(SAVED)).is_empty()
}

/// It all moves to the member's outbox, which the next page sends. Each part leaves the guest before it
/// joins the member, so that it is taken once and frees its room first.
pub fn hand_over(member_id: MemberId) {
    let (member, Progress { tally, preferences, .. }) = (Holder::Member(member_id), guest_progress());
    Shelf::Lasting.remove(&Holder::Guest.key(PROGRESS));
    Outbox::leave(member, &AdoptTally { member_id, key: new_key(), tally, preferences });
    for log in take_logs(SAVED) {
        Shelf::Lasting.write(&(member.key(SAVED) + &log.id.0), &log);
    }
    // Last, as a replay is the least that a full storage can lose.
    for log in take_logs(REPLAYS) {
        Outbox::leave(member, &RecordGame { member_id, log, is_counted: true });
    }
}

fn take_logs(prefix: &str) -> impl Iterator<Item = Log> {
    Shelf::Lasting.keys(&Holder::Guest.key(prefix)).into_iter().filter_map(|key| {
        let log = Shelf::Lasting.read(&key);
        Shelf::Lasting.remove(&key);
        log
    })
}
