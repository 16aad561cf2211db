use super::{PROGRESS, REPLAYS, guest_progress, stored_progress};
use crate::{
    base::{ApiResult, MemberId},
    mines::{
        api::{self, ClearHistory, Prefer, RecordGame},
        rules::{Key, Log, MinesError, Outcome, Preference, Preferences, Progress, Tally},
        text,
    },
    ui::{outbox::Outbox, page::on_window, storage::Storage, storage_owner::StorageOwner, toast::Toasts},
};
use leptos::{ev, prelude::*, server_fn::ServerFn, task::spawn_local};
use std::cell::Cell;

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

/// The player's progress. Each change starts from what storage holds now, which another tab may have written.
#[derive(Clone, Copy)]
pub struct ProgressStorage {
    pub owner: StorageOwner,
    progress: RwSignal<Option<Progress>>,
    changes: StoredValue<u32>,
    outbox: Outbox,
    toasts: Toasts,
}

impl ProgressStorage {
    pub fn open() -> Self {
        let owner = StorageOwner::current();
        let progress = RwSignal::new(None);
        let storage =
            Self { owner, progress, changes: StoredValue::new(0), outbox: Outbox::get(), toasts: Toasts::get() };
        let reread =
            move || progress.set(stored_progress(owner).or((owner == StorageOwner::Guest).then(Progress::default)));
        Effect::new(reread);
        on_window(ev::storage, move |_| reread());
        Effect::new(move || {
            if let (StorageOwner::Member(member), true) = (owner, storage.outbox.is_empty()) {
                spawn_local(storage.refresh(member));
            }
        });
        storage
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_loaded(self) -> bool {
        self.progress.read().is_some()
    }

    pub fn with<T>(self, read: impl FnOnce(&Progress) -> T) -> Option<T> {
        self.progress.read().as_ref().map(read)
    }

    pub fn preferences(self) -> Preferences {
        self.with(|progress| progress.preferences).unwrap_or_default()
    }

    pub fn prefer(self, choice: Preference) {
        self.change(|progress| progress.preferences = progress.preferences.with(choice));
        self.post(|member_id| Prefer { member_id, choice });
    }

    /// Gives the tally before and after.
    pub fn count(self, outcome: &Outcome) -> (Tally, Tally) {
        let (before, after) = self.change(|progress| progress.record(outcome));
        (before.tally, after.tally)
    }

    /// For a game played in the browser: it is the replay, and what the server counts from.
    pub fn save_log(self, log: &Log) {
        self.post(|member_id| RecordGame { member_id, log: log.clone(), is_counted: false });
        self.write(&format!("{REPLAYS}{}", log.id.0), log);
        if self.owner == StorageOwner::Guest {
            guest_progress::note_game();
        }
    }

    pub fn clear_history(self) {
        let newest = self.with(|progress| progress.history.iter().map(|outcome| outcome.ended_at).max());
        let Some(Some(until)) = newest else { return };
        self.change(|progress| progress.clear_history(until));
        self.post(|member_id| ClearHistory { member_id, until });
    }

    pub async fn replay(self, id: Key) -> ApiResult<Log> {
        match (Storage::Local.read(&self.replay_key(&id)), self.owner) {
            (Some(log), _) => Ok(log),
            (None, StorageOwner::Member(_)) => api::load_replay(id).await,
            (None, StorageOwner::Guest) => Err(MinesError::UnknownGame.into()),
        }
    }

    /// When storage is full, the oldest replays make room for this and for whatever else did not fit.
    pub fn write(self, name: &str, value: &impl serde::Serialize) {
        // A member who has signed out in another tab leaves nothing here.
        if self.owner != StorageOwner::Guest && !self.owner.is_current() {
            return;
        }
        Storage::Local.write(&self.owner.key(name), value);
        // Their keys start with a date.
        let mut replays = std::iter::once_with(|| Storage::Local.keys(&self.owner.key(REPLAYS))).flatten();
        while !Storage::Local.retry_unsaved() {
            match replays.find(|replay| Storage::Local.is_saved(replay)) {
                Some(oldest) => Storage::Local.remove(&oldest),
                None => return self.warn(),
            }
        }
    }

    fn warn(self) {
        if !HAS_WARNED.replace(true) {
            self.toasts.fail(if self.owner == StorageOwner::Guest {
                text::not_saved()
            } else {
                text::saved_online_only()
            });
        }
    }

    fn replay_key(self, id: &Key) -> String {
        self.owner.key(REPLAYS) + &id.0
    }

    fn change(self, edit: impl FnOnce(&mut Progress)) -> (Progress, Progress) {
        let before = stored_progress(self.owner).unwrap_or_default();
        let mut after = before.clone();
        edit(&mut after);
        let is_gone = |past: &&Outcome| after.history.iter().all(|kept| kept.id != past.id);
        before.history.iter().filter(is_gone).for_each(|past| Storage::Local.remove(&self.replay_key(&past.id)));
        self.write(PROGRESS, &after);
        *self.changes.write_value() += 1;
        self.progress.set(Some(after.clone()));
        (before, after)
    }

    fn post<F: ServerFn + serde::Serialize>(self, write: impl FnOnce(MemberId) -> F) {
        if let StorageOwner::Member(member) = self.owner {
            self.outbox.post(&write(member));
        }
    }

    /// The server's progress replaces the copy, unless the player has changed something meanwhile.
    async fn refresh(self, member: MemberId) {
        let changes = self.changes.try_get_value();
        let reply = api::load_progress(member).await;
        match reply {
            _ if changes.is_none() || self.changes.try_get_value() != changes => {}
            Ok(loaded) => _ = self.change(|progress| *progress = loaded),
            Err(error) if self.progress.read_untracked().is_none() => {
                self.toasts.fail(error.message);
                self.progress.set(Some(Progress::default()));
            }
            Err(_) => {}
        }
    }
}
