use crate::{
    mines::{
        rules::{Chrono, Move, RecordedGame, practice::Practice},
        ui::{
            feedback::Feedback,
            storage::{
                ProgressStorage, new_key,
                practice::{self, PracticeLog},
            },
        },
    },
    ui::timer::device_now,
};
use leptos::prelude::*;

/// Tries at one position, one after another.
#[derive(Clone, Copy)]
pub struct PracticeGame {
    pub practice: StoredValue<Practice>,
    pub first_move: usize,
    pub recorded: RwSignal<RecordedGame>,
    pub chrono: RwSignal<Chrono>,
    pub is_started: RwSignal<bool>,
    /// Only a challenge begins that way, and only its first try.
    pub is_board_unseen: StoredValue<bool>,
    pub storage: ProgressStorage,
}

impl PracticeGame {
    /// A challenge is against the clock, so it waits for [`Self::begin`].
    pub fn open(practice: Practice, start: RecordedGame) -> Self {
        let storage = ProgressStorage::get();
        let resumed = practice::resume(storage.owner, &practice);
        on_cleanup(move || practice::leave(storage.owner));
        let is_challenge = practice.challenge.is_some();
        let game = Self {
            practice: StoredValue::new(practice),
            first_move: start.log().steps.len(),
            recorded: RwSignal::new(start),
            chrono: RwSignal::default(),
            is_started: RwSignal::new(false),
            is_board_unseen: StoredValue::new(resumed.as_ref().map_or(is_challenge, |played| played.is_board_unseen)),
            storage,
        };
        match resumed.and_then(|played| RecordedGame::replay(&played.log).ok()) {
            Some(mut recorded) => {
                // The chrono has run on through the reload.
                let now = device_now();
                recorded.set_time(Chrono::at(recorded.log().millis, true, recorded.log().at).millis(now), now);
                game.show(recorded);
                game.is_started.set(true);
            }
            None if is_challenge => {}
            None => game.begin(),
        }
        game
    }

    pub fn begin(self) {
        self.show(self.recorded.get_untracked());
        self.is_started.set(true);
    }

    pub fn restart(self) {
        self.is_board_unseen.set_value(false);
        self.practice.read_value().start(new_key()).into_iter().for_each(|start| self.show(start));
    }

    pub fn play(self, next: Move) {
        let mut recorded = self.recorded.get();
        if recorded.play(next, self.chrono.get().millis(device_now())) {
            Feedback::after(next.action, recorded.status()).play(self.storage.preferences());
        }
        self.show(recorded);
    }

    fn show(self, mut recorded: RecordedGame) {
        let now = device_now();
        recorded.set_time(0, now);
        self.chrono.set(Chrono::at(recorded.log().millis, recorded.game().is_under_way(), now));
        let is_board_unseen = self.is_board_unseen.get_value();
        let played = PracticeLog { log: recorded.log().clone(), first_move: self.first_move, is_board_unseen };
        practice::save(self.storage.owner, &self.practice.read_value(), &played);
        self.recorded.set(recorded);
    }
}
