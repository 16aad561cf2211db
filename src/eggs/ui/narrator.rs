//! Le Bug, the spider who comments on finds.

use crate::{
    eggs::text,
    ui::{icon::Icon, timer::Timer, toast::raise},
};
use leptos::{html, prelude::*};

const LETTER_MS: u32 = 28;

#[derive(Clone, Copy)]
pub struct Narrator {
    /// Empty while he is silent.
    line: RwSignal<String>,
    /// The length in bytes of what has been typed.
    typed: RwSignal<usize>,
    typewriter: Timer,
}

impl Narrator {
    pub fn new() -> Self {
        Self { line: RwSignal::new(String::new()), typed: RwSignal::new(0), typewriter: Timer::new() }
    }

    pub fn say(self, line: String) {
        self.typed.set(0);
        self.line.set(line);
        self.type_on();
    }

    pub fn hush(self) {
        self.say(String::new());
    }

    fn type_on(self) {
        let typed = self.typed.get_untracked();
        let Some(letter) = self.line.with_untracked(|line| line[typed..].chars().next()) else {
            return self.typewriter.cancel();
        };
        self.typewriter.start(LETTER_MS, move || {
            self.typed.set(typed + letter.len_utf8());
            self.type_on();
        });
    }
}

/// A place where the narrator speaks while `is_here`.
#[component]
pub fn Perch(narrator: Narrator, #[prop(into)] is_here: Signal<bool>) -> impl IntoView {
    let is_speaking = Memo::new(move |_| is_here.get() && narrator.line.with(|line| !line.is_empty()));
    // A screen reader gets the whole line once. Waiting for the first letter lets a dialog open
    // beforehand: text that a live region already holds when it appears is not announced.
    let announced = move || (is_speaking.get() && narrator.typed.get() > 0).then(|| narrator.line.get());
    view! {
        <p class="visually-hidden" aria-live="polite">{announced}</p>
        <Show when=move || is_speaking.get()>
            <Bubble narrator />
        </Show>
    }
}

#[component]
fn Bubble(narrator: Narrator) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(bubble) = node.get() {
            // After the frame in which the popup opens, so as to be above it.
            request_animation_frame(move || raise(&bubble));
        }
    });
    let typed = move || narrator.line.with(|line| line[..narrator.typed.get()].to_owned());
    let untyped = move || narrator.line.with(|line| line[narrator.typed.get()..].to_owned());
    view! {
        <div class="narrator" popover="manual" node_ref=node>
            <span class="narrator-face"><Icon name="spider" /></span>
            <div class="narrator-bubble">
                <p aria-hidden="true">
                    <b>{text::narrator()}</b>
                    <span>{typed}</span>
                    <span class="narrator-untyped">{untyped}</span>
                </p>
                <button
                    class="icon-button"
                    type="button"
                    aria-label=text::dismiss_narrator()
                    on:click=move |_| narrator.hush()
                >
                    <Icon name="close" />
                </button>
            </div>
        </div>
    }
    .into_any()
}
