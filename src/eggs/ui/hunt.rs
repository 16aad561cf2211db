//! From a gesture to the server, and from its answer to the celebration.

use super::narrator::Narrator;
use crate::{
    eggs::{
        api,
        rules::{Detector, Find, Gesture},
        text,
    },
    ui::toast::Toasts,
};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Copy)]
pub struct Hunt {
    /// The eggs that this page has not set off yet.
    armed: StoredValue<Vec<Detector>>,
    /// The eggs set off and awaiting the server's answer, oldest first.
    pending: StoredValue<Vec<Detector>>,
    /// The finds awaiting their popup. The first is on screen.
    pub queue: RwSignal<Vec<Find>>,
    /// How many answers have come, for what must load again after one.
    pub answers: RwSignal<u32>,
    pub narrator: Narrator,
    toasts: Toasts,
}

impl Hunt {
    pub fn new(detectors: Vec<Detector>) -> Self {
        Self {
            armed: StoredValue::new(detectors),
            pending: StoredValue::new(Vec::new()),
            queue: RwSignal::new(Vec::new()),
            answers: RwSignal::new(0),
            narrator: Narrator::new(),
            toasts: Toasts::get(),
        }
    }

    /// Sets off every egg whose gesture has just been made.
    pub fn detect(self, is_made: impl Fn(&Gesture) -> bool) {
        let (set_off, armed): (Vec<_>, Vec<_>) =
            self.armed.get_value().into_iter().partition(|detector| is_made(&detector.gesture));
        if set_off.is_empty() {
            return;
        }
        let is_idle = self.pending.read_value().is_empty();
        self.armed.set_value(armed);
        self.pending.write_value().extend(set_off);
        if is_idle {
            spawn_local(self.send_pending());
        }
    }

    /// One at a time: a new guest's first find brings the cookie that the next must carry.
    async fn send_pending(self) {
        while let Some(slug) = self.pending.with_value(|pending| pending.first().map(|egg| egg.slug.clone())) {
            let answer = api::find_egg(slug).await;
            let detector = self.pending.write_value().remove(0);
            match answer {
                Ok(find) => self.receive(find),
                Err(error) => {
                    self.armed.write_value().push(detector);
                    self.toasts.fail(text::find_failed(&error.message));
                }
            }
        }
    }

    fn receive(self, find: Find) {
        self.answers.update(|answers| *answers += 1);
        if find.is_new {
            self.toasts.tell(text::found_toast(find.found, find.total));
            self.narrator.say(find.narration.clone());
            self.queue.update(|queue| queue.push(find));
        }
    }
}
