//! Takes what a guest played into the account that has just signed in.

use super::{PROGRESS, REPLAYS, SAVED, new_key, stored_progress};
use crate::{
    base::{DAY_SECONDS, GUEST_GAMES_COOKIE, MemberId},
    mines::{
        api::{AdoptTally, RecordGame},
        rules::{Log, Progress},
    },
    ui::{
        outbox::Outbox,
        storage::{self, Storage},
        storage_owner::StorageOwner,
    },
};
use leptos::prelude::document;
use wasm_bindgen::JsCast;

/// The longest that browsers keep a cookie.
const COOKIE_SECONDS: u32 = 400 * DAY_SECONDS;

/// A guest's games are nowhere but in this browser.
pub(super) fn note_game() {
    storage::ask_to_persist();
    set_cookie(COOKIE_SECONDS);
}

fn set_cookie(seconds: u32) {
    let cookie = format!("{GUEST_GAMES_COOKIE}=1; path=/; samesite=lax; max-age={seconds}");
    _ = document().unchecked_into::<web_sys::HtmlDocument>().set_cookie(&cookie);
}

fn read() -> Progress {
    stored_progress(StorageOwner::Guest).unwrap_or_default()
}

pub fn exists() -> bool {
    read().tally.games > 0 || !Storage::Local.keys(&StorageOwner::Guest.key(SAVED)).is_empty()
}

/// It all moves to the member's outbox, which this page then sends. Each part is removed before it is written
/// again, so that it moves only once and fits in a full storage.
pub fn move_to_member(member_id: MemberId) {
    if Storage::Local.keys(&StorageOwner::Guest.key("mines.")).is_empty() {
        return;
    }
    set_cookie(0);
    let member = StorageOwner::Member(member_id);
    let Progress { tally, preferences, .. } = read();
    Storage::Local.remove(&StorageOwner::Guest.key(PROGRESS));
    Outbox::enqueue(member, &AdoptTally { member_id, key: new_key(), tally, preferences });
    for log in take_logs(SAVED) {
        Storage::Local.write(&(member.key(SAVED) + &log.id.0), &log);
    }
    // Last, as replays matter least if the storage fills up.
    for log in take_logs(REPLAYS) {
        Outbox::enqueue(member, &RecordGame { member_id, log, is_counted: true });
    }
}

fn take_logs(prefix: &str) -> impl Iterator<Item = Log> {
    Storage::Local.keys(&StorageOwner::Guest.key(prefix)).into_iter().filter_map(|key| {
        let log = Storage::Local.read(&key);
        Storage::Local.remove(&key);
        log
    })
}
