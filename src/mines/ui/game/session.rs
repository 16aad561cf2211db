use crate::{
    mines::{
        rules::{Action, Chrono, Lesson, Level, Move, Position, Run, Seed, Size, Status, Variant},
        text,
        ui::{
            ads,
            feedback::Cue,
            keeping::{Locker, new_key, saved},
            result::Verdict,
        },
    },
    ui::{page::on_window, timer::device_now, toast::Toasts},
};
use leptos::{ev, prelude::*};

/// Why the board is hidden and the chrono stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    Asked,
    Ad,
}

/// Games of one variant played in this tab, one after another.
#[derive(Clone, Copy)]
pub struct Session {
    variant: Variant,
    pub run: RwSignal<Run>,
    pub chrono: RwSignal<Chrono>,
    pub pause: RwSignal<Option<Pause>>,
    pub lesson: RwSignal<Option<Lesson>>,
    pub verdict: RwSignal<Option<Verdict>>,
    locker: Locker,
    toasts: Toasts,
}

impl Session {
    pub fn open(variant: Variant) -> Self {
        let locker = Locker::get();
        let run = saved::resume(locker.holder, variant).unwrap_or_else(|| blank(variant));
        let session = Self {
            variant,
            run: RwSignal::new(run.clone()),
            chrono: RwSignal::default(),
            pause: RwSignal::new(saved::is_paused(locker.holder, &run.log().id).then_some(Pause::Asked)),
            lesson: RwSignal::default(),
            verdict: RwSignal::default(),
            locker,
            toasts: Toasts::get(),
        };
        session.show(run);
        on_window(ev::storage, move |_| session.follow_other_tab());
        on_window(ev::pagehide, move |_| session.save_chrono());
        on_window(ev::visibilitychange, move |_| session.save_chrono());
        session
    }

    pub fn is_under_way(self) -> bool {
        self.run.read_untracked().status() == Status::Playing
    }

    pub fn play(self, next: Move) {
        if self.advance(|run, millis| run.play(next, millis)) {
            self.cue(next.action);
        }
    }

    /// Browsers compile each wasm function at its first call. A game thrown away spares the first tap that wait.
    pub fn rehearse(self) {
        let mut run = blank(Variant { size: Size::Level(Level::Hard), ..self.variant });
        run.play(Move { action: Action::Reveal, at: Position { x: 1, y: 1 } }, 0);
        std::hint::black_box((serde_json::to_string(run.clone().log()).ok(), run.lesson()));
    }

    pub fn hint(self) {
        self.advance(Run::hint);
        self.cue(Action::Reveal);
    }

    pub fn set_pause(self, pause: Option<Pause>) {
        self.pause.set(pause);
        let id = self.run.read_untracked().log().id.clone();
        saved::note_pause(self.locker.holder, (pause == Some(Pause::Asked)).then_some(&id));
        self.chrono.update(|chrono| *chrono = chrono.running(pause.is_none() && self.is_under_way(), device_now()));
        self.save_chrono();
    }

    /// A game under way is given up, and counts as a loss.
    pub fn restart(self) {
        if self.is_under_way() {
            self.finish(&self.timed());
        }
        self.show(blank(self.variant));
    }

    fn show(self, run: Run) {
        self.set_chrono(&run);
        self.lesson.set(run.lesson());
        self.verdict.set(None);
        self.run.set(run);
    }

    fn set_chrono(self, run: &Run) {
        let is_running = run.status() == Status::Playing && self.pause.get_untracked().is_none();
        self.chrono.set(Chrono::at(run.log().millis, is_running, device_now()));
    }

    fn timed(self) -> Run {
        let mut run = self.run.get_untracked();
        let now = device_now();
        run.put_aside(self.chrono.get_untracked().millis(now), now);
        run
    }

    fn advance<T>(self, step: impl FnOnce(&mut Run, u32) -> T) -> T {
        let mut run = self.timed();
        let millis = run.log().millis;
        let reply = step(&mut run, millis);
        let is_playing = run.status() == Status::Playing;
        if is_playing {
            saved::save(self.locker, run.log());
        }
        // Between the first move and the last, the chrono just runs on.
        if !(is_playing && self.is_under_way()) {
            self.set_chrono(&run);
        }
        self.verdict.set(run.status().is_over().then(|| self.finish(&run)));
        self.lesson.set(run.lesson());
        self.run.set(run);
        reply
    }

    fn finish(self, run: &Run) -> Verdict {
        let verdict = Verdict::pronounce(run.outcome(), self.locker, self.toasts);
        saved::forget(self.locker.holder, &run.log().id);
        self.locker.keep_log(run.log());
        ads::note_game_over();
        verdict
    }

    fn cue(self, action: Action) {
        untrack(|| Cue::after(action, self.run.read().status()).give(self.locker.preferences()));
    }

    fn saved_copy(self) -> Option<Run> {
        saved::find(self.locker.holder, &self.run.read_untracked().log().id)
    }

    /// Only over this very game: another tab may have played on, or finished it.
    fn save_chrono(self) {
        let run = self.timed();
        if self.saved_copy().is_some_and(|copy| copy.log().steps == run.log().steps) {
            saved::save(self.locker, run.log());
        }
    }

    fn follow_other_tab(self) {
        match self.saved_copy() {
            _ if !self.is_under_way() => {}
            Some(copy) if copy.log().steps == self.run.read_untracked().log().steps => {}
            Some(copy) => self.show(copy),
            None => {
                self.toasts.inform(text::ended_elsewhere());
                self.show(blank(self.variant));
            }
        }
    }
}

fn blank(variant: Variant) -> Run {
    let mut bytes = [0; 32];
    if window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).is_err() {
        bytes.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    Run::new(new_key(), variant, Seed(bytes))
}
