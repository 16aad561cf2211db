//! A member's writes made in the browser. They wait in its storage, and leave in order when the server answers.
//!
//! Each must be safe to send twice: a reply may be lost, and two tabs may send the same one.

use super::{
    page::on_window,
    storage::Storage,
    storage_owner::StorageOwner,
    timer::{Timer, device_now, every},
    toast::Toasts,
};
use crate::base::{ApiResult, wire};
use leptos::{ev, prelude::*, server_fn::ServerFn, task::spawn_local};
use serde::Serialize;

const RETRY_MS: u32 = 5000;
const LATE_MS: u32 = 1500;

#[derive(Clone, Copy)]
pub struct Outbox {
    owner: StorageOwner,
    is_sending: StoredValue<bool>,
    /// The paths of the writes that wait.
    held: RwSignal<Vec<String>>,
    is_late: RwSignal<bool>,
    lateness: Timer,
    emptied: Trigger,
    toasts: Toasts,
}

impl Outbox {
    /// Sends what an earlier page left, and tries again for as long as this one lives.
    pub fn open(owner: StorageOwner) -> Self {
        let outbox = Self {
            owner,
            is_sending: StoredValue::new(false),
            held: RwSignal::default(),
            is_late: RwSignal::new(false),
            lateness: Timer::new(),
            emptied: Trigger::new(),
            toasts: Toasts::get(),
        };
        Effect::new(move || outbox.send_soon());
        on_window(ev::online, move |_| outbox.send_soon());
        every(RETRY_MS, move || outbox.send_soon());
        outbox
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Each write has a key of its own, so that no tab overwrites another's. It gives that key.
    pub fn enqueue<F: ServerFn + Serialize>(owner: StorageOwner, write: &F) -> String {
        let prefix = owner.key("outbox.");
        let last =
            Storage::Local.keys(&prefix).pop().and_then(|key| key[prefix.len()..].get(..15)?.parse::<i64>().ok());
        let position = device_now().0.max(last.unwrap_or(0) + 1);
        let key = format!("{prefix}{position:015}-{}", rand::random::<u32>());
        Storage::Local.write(&key, &(F::PATH, serde_json::to_string(write).unwrap_or_default()));
        key
    }

    pub fn post<F: ServerFn + Serialize>(self, write: &F) {
        Self::enqueue(self.owner, write);
        self.send_soon();
    }

    /// For a write whose reply matters. It is sent at once, as `request`, and waits here unless that gets an answer.
    pub async fn send_or_keep<F: ServerFn + Serialize, T>(
        self,
        write: &F,
        request: impl Future<Output = ApiResult<T>>,
    ) -> Option<T> {
        let key = Self::enqueue(self.owner, write);
        self.note_held();
        let reply = request.await;
        if !reply.as_ref().is_err_and(|error| error.is_worth_resending()) {
            Storage::Local.remove(&key);
            self.note_held();
            return reply.map_err(|error| self.toasts.fail(error.message)).ok();
        }
        None
    }

    /// Tracked.
    pub fn holds(self, path: &str) -> bool {
        self.held.read().iter().any(|held| held == path)
    }

    /// Tracked: a write has waited longer than a request takes.
    pub fn is_late(self) -> bool {
        self.is_late.get()
    }

    fn note_held(self) {
        let read = |key: String| Some(Storage::Local.read::<(String, String)>(&key)?.0);
        let held: Vec<String> = self.waiting().into_iter().filter_map(read).collect();
        if held == *self.held.read_untracked() {
            return;
        }
        if held.is_empty() {
            self.lateness.cancel();
            self.is_late.set(false);
        } else {
            self.lateness.start(LATE_MS, move || self.is_late.set(true));
        }
        self.held.set(held);
    }

    /// Tracked: it is asked again each time that the last write has left.
    pub fn is_empty(self) -> bool {
        self.emptied.track();
        self.waiting().is_empty()
    }

    /// Stops at the first write that cannot leave yet.
    async fn send(self) {
        while let Some(key) = self.waiting().into_iter().next() {
            if let Some((path, body)) = Storage::Local.read::<(String, String)>(&key) {
                match wire::post(&path, body).await {
                    Err(error) if error.is_worth_resending() => return,
                    Err(error) => self.toasts.fail(error.message),
                    Ok(()) => {}
                }
            }
            Storage::Local.remove(&key);
        }
        self.emptied.notify();
    }

    fn waiting(self) -> Vec<String> {
        Storage::Local.keys(&self.owner.key("outbox."))
    }

    fn send_soon(self) {
        self.note_held();
        if self.owner == StorageOwner::Guest || self.is_sending.get_value() || self.waiting().is_empty() {
            return;
        }
        self.is_sending.set_value(true);
        spawn_local(async move {
            self.send().await;
            self.is_sending.set_value(false);
            self.note_held();
        });
    }
}
