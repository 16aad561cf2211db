//! The game's sounds and vibrations.

use crate::{
    mines::rules::{Action, Preferences, Status},
    ui::sound,
};

const NOTE_SECONDS: f64 = 0.07;

#[derive(Clone, Copy)]
pub enum Feedback {
    Dig,
    Flag,
    Win,
    Loss,
}

impl Feedback {
    pub fn after(action: Action, status: Status) -> Self {
        match (status, action) {
            (Status::Won, _) => Self::Win,
            (Status::Lost, _) => Self::Loss,
            (_, Action::Flag | Action::Unflag) => Self::Flag,
            (_, Action::Reveal | Action::Chord) => Self::Dig,
        }
    }

    pub fn play(self, preferences: Preferences) {
        let (hertz, buzz_millis): (&[f32], u32) = match self {
            Self::Dig => (&[440.0], 0),
            Self::Flag => (&[660.0, 880.0], 30),
            Self::Win => (&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 80),
            Self::Loss => (&[196.0, 147.0, 110.0, 82.0, 55.0], 300),
        };
        if preferences.vibration && buzz_millis > 0 {
            sound::buzz(buzz_millis);
        }
        if preferences.sound {
            sound::beep(hertz, NOTE_SECONDS);
        }
    }
}

/// Before the first move needs it.
pub fn warm_up(preferences: Preferences) {
    if preferences.sound {
        sound::warm_up();
    }
}
