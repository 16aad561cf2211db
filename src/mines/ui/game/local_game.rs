use crate::{
    mines::{
        rules::{Action, Chrono, Explanation, Level, Move, Position, RecordedGame, Seed, Size, Status, Variant},
        text,
        ui::{
            ads,
            feedback::Feedback,
            result::GameResult,
            storage::{ProgressStorage, new_key, saved},
        },
    },
    ui::{page::on_window, timer::device_now, toast::Toasts},
};
use leptos::{ev, prelude::*};
use rand::{Rng, rand_core::UnwrapErr, rngs::SysRng};

/// Why the board is hidden and the chrono stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    Dialog,
    Ad,
}

/// Games of one variant played in this tab, one after another.
#[derive(Clone, Copy)]
pub struct LocalGame {
    variant: Variant,
    pub recorded: RwSignal<RecordedGame>,
    pub chrono: RwSignal<Chrono>,
    pub pause: RwSignal<Option<Pause>>,
    pub explanation: RwSignal<Option<Explanation>>,
    pub result: RwSignal<Option<GameResult>>,
    storage: ProgressStorage,
    toasts: Toasts,
}

impl LocalGame {
    pub fn open(variant: Variant) -> Self {
        let storage = ProgressStorage::get();
        let recorded = saved::resume(storage.owner, variant).unwrap_or_else(|| new_game(variant));
        let game = Self {
            variant,
            recorded: RwSignal::new(recorded.clone()),
            chrono: RwSignal::default(),
            pause: RwSignal::new(saved::is_paused(storage.owner, &recorded.log().id).then_some(Pause::Dialog)),
            explanation: RwSignal::default(),
            result: RwSignal::default(),
            storage,
            toasts: Toasts::get(),
        };
        game.show(recorded);
        on_window(ev::storage, move |_| game.follow_other_tab());
        on_window(ev::pagehide, move |_| game.save_chrono());
        on_window(ev::visibilitychange, move |_| game.save_chrono());
        game
    }

    pub fn is_under_way(self) -> bool {
        self.recorded.read_untracked().game().is_under_way()
    }

    pub fn play(self, next: Move) {
        if self.advance(|recorded, millis| recorded.play(next, millis)) {
            self.give_feedback(next.action);
        }
    }

    /// Browsers compile each wasm function at its first call. A game thrown away spares the first tap that wait.
    pub fn warm_up(self) {
        let mut recorded = new_game(Variant { size: Size::Level(Level::Hard), ..self.variant });
        recorded.play(Move { action: Action::Reveal, at: Position { x: 1, y: 1 } }, 0);
        std::hint::black_box((serde_json::to_string(recorded.clone().log()).ok(), recorded.explanation()));
    }

    pub fn hint(self) {
        self.advance(RecordedGame::hint);
        self.give_feedback(Action::Reveal);
    }

    pub fn set_pause(self, pause: Option<Pause>) {
        self.pause.set(pause);
        let id = self.recorded.read_untracked().log().id.clone();
        saved::note_pause(self.storage.owner, (pause == Some(Pause::Dialog)).then_some(&id));
        self.chrono.update(|chrono| *chrono = chrono.running(pause.is_none() && self.is_under_way(), device_now()));
        self.save_chrono();
    }

    /// A game under way is given up, and counts as a loss.
    pub fn restart(self) {
        if self.is_under_way() {
            self.finish(&self.timed());
        }
        self.show(new_game(self.variant));
    }

    fn show(self, recorded: RecordedGame) {
        self.set_chrono(&recorded);
        self.explanation.set(recorded.explanation());
        self.result.set(None);
        self.recorded.set(recorded);
    }

    fn set_chrono(self, recorded: &RecordedGame) {
        let is_running = recorded.status() == Status::Playing && self.pause.get_untracked().is_none();
        self.chrono.set(Chrono::at(recorded.log().millis, is_running, device_now()));
    }

    fn timed(self) -> RecordedGame {
        let mut recorded = self.recorded.get_untracked();
        let now = device_now();
        recorded.set_time(self.chrono.get_untracked().millis(now), now);
        recorded
    }

    fn advance<T>(self, step: impl FnOnce(&mut RecordedGame, u32) -> T) -> T {
        let mut recorded = self.timed();
        let millis = recorded.log().millis;
        let reply = step(&mut recorded, millis);
        let is_playing = recorded.status() == Status::Playing;
        if is_playing {
            saved::save(self.storage, recorded.log());
        }
        // Between the first move and the last, the chrono just runs on.
        if !(is_playing && self.is_under_way()) {
            self.set_chrono(&recorded);
        }
        self.result.set(recorded.status().is_over().then(|| self.finish(&recorded)));
        self.explanation.set(recorded.explanation());
        self.recorded.set(recorded);
        reply
    }

    fn finish(self, recorded: &RecordedGame) -> GameResult {
        let result = GameResult::record(recorded.judged_outcome(), self.storage, self.toasts);
        saved::forget(self.storage.owner, &recorded.log().id);
        self.storage.save_log(recorded.log());
        ads::note_game_over();
        result
    }

    fn give_feedback(self, action: Action) {
        untrack(|| Feedback::after(action, self.recorded.read().status()).play(self.storage.preferences()));
    }

    fn saved_copy(self) -> Option<RecordedGame> {
        saved::find(self.storage.owner, &self.recorded.read_untracked().log().id)
    }

    /// Only over this very game: another tab may have played on, or finished it.
    fn save_chrono(self) {
        let recorded = self.timed();
        if self.saved_copy().is_some_and(|copy| copy.log().steps == recorded.log().steps) {
            saved::save(self.storage, recorded.log());
        }
    }

    fn follow_other_tab(self) {
        match self.saved_copy() {
            _ if !self.is_under_way() => {}
            Some(copy) if copy.log().steps == self.recorded.read_untracked().log().steps => {}
            Some(copy) => self.show(copy),
            None => {
                self.toasts.inform(text::ended_elsewhere());
                self.show(new_game(self.variant));
            }
        }
    }
}

fn new_game(variant: Variant) -> RecordedGame {
    // Straight from the browser's generator, which the tests replace to fix the board.
    let mut seed = Seed::default();
    UnwrapErr(SysRng).fill_bytes(&mut seed.0);
    RecordedGame::new(new_key(), variant, seed)
}
