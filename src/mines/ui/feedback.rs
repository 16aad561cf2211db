//! Beeps and buzzes. A browser that lacks either stays quiet.

use crate::mines::rules::{Action, Preferences, Status};
use leptos::prelude::window;
use std::cell::LazyCell;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorNode, OscillatorType};

const NOTE_SECONDS: f64 = 0.07;
const VOLUME: f32 = 0.04;

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

#[derive(Clone, Copy)]
pub enum Cue {
    Dig,
    Flag,
    Win,
    Loss,
}

impl Cue {
    pub fn after(action: Action, status: Status) -> Self {
        match (status, action) {
            (Status::Won, _) => Self::Win,
            (Status::Lost, _) => Self::Loss,
            (_, Action::Flag | Action::Unflag) => Self::Flag,
            (_, Action::Reveal | Action::Chord) => Self::Dig,
        }
    }

    pub fn give(self, preferences: Preferences) {
        let (hertz, buzz_millis): (&[f32], u32) = match self {
            Self::Dig => (&[440.0], 0),
            Self::Flag => (&[660.0, 880.0], 30),
            Self::Win => (&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0], 80),
            Self::Loss => (&[196.0, 147.0, 110.0, 82.0, 55.0], 300),
        };
        if preferences.vibration && buzz_millis > 0 {
            buzz(buzz_millis);
        }
        if preferences.sound {
            AUDIO.with(|audio| audio.as_ref().map(|audio| beep(audio, hertz)));
        }
    }
}

/// Opening the sound device and building its square wave each take longer than a frame, so both are
/// done before the first move.
pub fn warm_up(preferences: Preferences) {
    if preferences.sound {
        AUDIO.with(|audio| audio.as_ref().map(|audio| voice(audio).and(audio.create_gain())));
    }
}

fn voice(audio: &AudioContext) -> Result<OscillatorNode, JsValue> {
    audio.create_oscillator().inspect(|voice| voice.set_type(OscillatorType::Square))
}

fn beep(audio: &AudioContext, hertz: &[f32]) -> Result<(), JsValue> {
    let (voice, volume, start) = (voice(audio)?, audio.create_gain()?, audio.current_time());
    let end = start + NOTE_SECONDS * hertz.len() as f64;
    for (index, &note) in hertz.iter().enumerate() {
        voice.frequency().set_value_at_time(note, start + NOTE_SECONDS * index as f64)?;
    }
    volume.gain().set_value_at_time(VOLUME, start)?.linear_ramp_to_value_at_time(0.0, end)?;
    voice.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    _ = audio.resume()?;
    voice.start()?;
    voice.stop_with_when(end)
}

fn buzz(millis: u32) {
    let navigator = window().navigator();
    let property = |of: &JsValue, name: &str| js_sys::Reflect::get(of, &name.into()).unwrap_or_default();
    // Chrome complains of a vibration before the first tap, as a long press can be.
    let is_too_soon = property(&property(&navigator, "userActivation"), "hasBeenActive").as_bool() == Some(false);
    if property(&navigator, "vibrate").is_function() && !is_too_soon {
        navigator.vibrate_with_duration(millis);
    }
}
