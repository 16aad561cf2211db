use super::narrator::Narrator;
use crate::{
    eggs::text,
    ui::{icon::Icon, timer::Timer},
};
use leptos::prelude::*;

const LETTER_MS: u32 = 24;
/// Text that a live region already holds when it appears is not announced.
const FIRST_LETTER_MS: u32 = 200;

/// The narrator's bubble, typed out. A screen reader gets the whole line, once. The children are its buttons.
#[component]
pub fn SpeechBubble(line: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let line = StoredValue::new(line);
    let typed = RwSignal::new(0);
    let typewriter = Timer::new();
    Effect::new(move || {
        let length = typed.get();
        if let Some(letter) = line.read_value()[length..].chars().next() {
            typewriter.start(if length == 0 { FIRST_LETTER_MS } else { LETTER_MS }, move || {
                typed.set(length + letter.len_utf8())
            });
        }
    });
    let has_begun = Memo::new(move |_| typed.get() > 0);
    view! {
        <div class="narrator">
            <span class="narrator-face">
                <Icon name="spider" />
            </span>
            <div class="narrator-bubble">
                <p aria-hidden="true">
                    <b>{text::narrator()}</b>
                    <span>{move || line.read_value()[..typed.get()].to_owned()}</span>
                    <span class="narrator-untyped">{move || line.read_value()[typed.get()..].to_owned()}</span>
                </p>
                <p class="visually-hidden" aria-live="polite">
                    {move || has_begun.get().then(|| line.get_value())}
                </p>
                {children.map(|buttons| buttons())}
            </div>
        </div>
    }
}

#[component]
pub fn SilenceButton(narrator: Narrator) -> impl IntoView {
    view! {
        <button
            class="icon-button"
            type="button"
            aria-label=text::silence()
            title=text::silence()
            on:click=move |_| narrator.silence()
        >
            <Icon name="mute" />
        </button>
    }
}
