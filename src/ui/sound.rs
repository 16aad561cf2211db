//! Beeps and buzzes. A browser that lacks either stays quiet.

use leptos::prelude::window;
use std::cell::LazyCell;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorNode, OscillatorType};

const VOLUME: f32 = 0.04;

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

/// Opening the sound device and building its square wave each take longer than a frame.
pub fn warm_up() {
    AUDIO.with(|audio| audio.as_ref().map(|audio| oscillator(audio).and(audio.create_gain())));
}

/// Call it from a tap.
pub fn resume() {
    AUDIO.with(|audio| audio.as_ref().map(AudioContext::resume));
}

pub fn beep(hertz: &[f32], note_seconds: f64) {
    AUDIO.with(|audio| audio.as_ref().map(|audio| play(audio, hertz, note_seconds)));
}

fn oscillator(audio: &AudioContext) -> Result<OscillatorNode, JsValue> {
    audio.create_oscillator().inspect(|oscillator| oscillator.set_type(OscillatorType::Square))
}

fn play(audio: &AudioContext, hertz: &[f32], note_seconds: f64) -> Result<(), JsValue> {
    let oscillator = oscillator(audio)?;
    let volume = audio.create_gain()?;
    let start = audio.current_time();
    let end = start + note_seconds * hertz.len() as f64;
    for (index, &note) in hertz.iter().enumerate() {
        oscillator.frequency().set_value_at_time(note, start + note_seconds * index as f64)?;
    }
    volume.gain().set_value_at_time(VOLUME, start)?.linear_ramp_to_value_at_time(0.0, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    _ = audio.resume()?;
    oscillator.start()?;
    oscillator.stop_with_when(end)
}

pub fn buzz(millis: u32) {
    let navigator = window().navigator();
    let property = |of: &JsValue, name: &str| js_sys::Reflect::get(of, &name.into()).unwrap_or_default();
    // Chrome complains of a vibration before the first tap, as a long press can be.
    let is_too_soon = property(&property(&navigator, "userActivation"), "hasBeenActive").as_bool() == Some(false);
    if property(&navigator, "vibrate").is_function() && !is_too_soon {
        navigator.vibrate_with_duration(millis);
    }
}
