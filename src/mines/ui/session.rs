use crate::{
    mines::rules::{Action, Chrono, Game, Move, Seed, Setup, Status},
    ui::timer::device_now,
};
use leptos::prelude::*;

/// Games played in this browser, one after another.
#[derive(Clone, Copy)]
pub struct Session {
    setup: Setup,
    pub game: RwSignal<Game>,
    pub chrono: RwSignal<Chrono>,
}

impl Session {
    pub fn new(setup: Setup) -> Self {
        Self { setup, game: RwSignal::new(Game::new(setup, Seed::default())), chrono: RwSignal::new(Chrono::default()) }
    }

    pub fn play(self, next: Move) {
        self.game.update(|game| {
            // The seed is drawn only now, so that the server and the browser render the same blank board.
            if game.status() == Status::Ready && next.action == Action::Reveal {
                *game = Game::replay(self.setup, fresh_seed(), game.moves());
            }
            game.play(next);
        });
        let status = self.game.with_untracked(|game| game.status());
        self.chrono.update(|chrono| *chrono = chrono.after_move(status, device_now()));
    }

    pub fn restart(self) {
        self.game.set(Game::new(self.setup, Seed::default()));
        self.chrono.set(Chrono::default());
    }
}

fn fresh_seed() -> Seed {
    let mut bytes = [0; 32];
    if window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).is_err() {
        bytes.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    Seed(bytes)
}
