//! From a gesture to the server, and from its answer to the popup.

use super::narrator::Narrator;
use crate::{
    eggs::{
        api,
        rules::{Detector, Find, Gesture},
        text,
    },
    ui::{games::Games, page::on_window, storage::Storage, storage_owner::StorageOwner, timer::every, toast::Toasts},
};
use leptos::{ev, prelude::*, task::spawn_local};

/// A key for each find that the server has yet to answer. Not the outbox: guests have finds too, and the answer matters.
const UNSENT: &str = "saved.egg.";
const TOPIC: &str = "eggs";
const RETRY_MS: u32 = 10_000;

#[derive(Clone, Copy)]
pub struct Hunt {
    /// The eggs that have not been triggered since the site was loaded.
    untriggered: StoredValue<Vec<Detector>>,
    is_sending: StoredValue<bool>,
    /// The finds awaiting their popup, oldest first.
    pub queue: RwSignal<Vec<Find>>,
    pub find_count: RwSignal<u32>,
    pub narrator: Narrator,
    pub games: Games,
    storage_owner: StorageOwner,
    toasts: Toasts,
}

impl Hunt {
    pub fn new(detectors: Vec<Detector>) -> Self {
        let hunt = Self {
            untriggered: StoredValue::new(detectors),
            is_sending: StoredValue::new(false),
            queue: RwSignal::default(),
            find_count: RwSignal::default(),
            narrator: Narrator::new(),
            games: Games::get(),
            storage_owner: StorageOwner::current(),
            toasts: Toasts::get(),
        };
        let retry = move || spawn_local(async move { _ = hunt.send().await });
        Effect::new(retry);
        on_window(ev::online, move |_| retry());
        every(RETRY_MS, retry);
        hunt
    }

    pub fn gestures(self) -> Vec<Gesture> {
        self.untriggered.get_value().into_iter().map(|detector| detector.gesture).collect()
    }

    pub fn detect(self, is_made: impl Fn(&Gesture) -> bool) {
        self.detect_or(is_made, || {});
    }

    /// Triggers every egg whose gesture has just been made. Calls `otherwise` if none turns out to be new.
    pub fn detect_or(self, is_made: impl Fn(&Gesture) -> bool, otherwise: impl FnOnce() + 'static) {
        let triggered: Vec<Detector> =
            self.untriggered.write_value().extract_if(.., |detector| is_made(&detector.gesture)).collect();
        if triggered.is_empty() {
            if !self.is_sending.get_value() {
                otherwise();
            }
            return;
        }
        triggered.iter().for_each(|Detector { slug, .. }| Storage::Local.write(&self.key(slug), slug));
        let count = self.find_count.get_untracked();
        spawn_local(async move {
            match self.send().await {
                SendOutcome::Postponed => self.toasts.succeed_on_topic(TOPIC, text::find_waits()),
                SendOutcome::All if self.find_count.get_untracked() == count => otherwise(),
                SendOutcome::All | SendOutcome::AlreadySending => {}
            }
        });
    }

    fn key(self, slug: &str) -> String {
        self.storage_owner.key(&format!("{UNSENT}{slug}"))
    }

    /// One at a time: a new guest's first find brings the cookie that the next must carry.
    async fn send(self) -> SendOutcome {
        if self.is_sending.get_value() {
            return SendOutcome::AlreadySending;
        }
        self.is_sending.set_value(true);
        let outcome = loop {
            let Some(key) = Storage::Local.keys(&self.key("")).into_iter().next() else { break SendOutcome::All };
            match api::find_egg(Storage::Local.read(&key).unwrap_or_default()).await {
                Ok(find) => self.receive(find),
                Err(error) if error.is_worth_resending() => break SendOutcome::Postponed,
                Err(error) => self.toasts.fail(error.message),
            }
            Storage::Local.remove(&key);
        };
        self.is_sending.set_value(false);
        outcome
    }

    fn receive(self, find: Find) {
        if !find.is_new {
            return;
        }
        *self.find_count.write() += 1;
        self.toasts.succeed_on_topic(TOPIC, text::found_toast(find.found, find.total));
        // Outside a game the narrator speaks in the popup.
        match untrack(|| self.games.is_in_play()) {
            true => self.narrator.say(find.narration.clone()),
            false => self.narrator.dismiss(),
        }
        self.queue.write().push(find);
    }
}

enum SendOutcome {
    All,
    Postponed,
    AlreadySending,
}
