//! The narrator over the page. His bubble covers no control, and stays off the screen when there is no room.

use super::{
    narrator::Narrator,
    speech::{SilenceButton, SpeechBubble},
};
use crate::{
    eggs::text,
    ui::{
        floating::stay_clear,
        icon::Icon,
        page::on_window,
        timer::{device_now, every},
    },
};
use leptos::{ev, html, prelude::*};
use web_sys::HtmlElement;

const REPOSITION_MS: u32 = 150;
const READING_MS: u32 = 4000;
const READING_MS_PER_LETTER: u32 = 70;

#[component]
pub fn NarratorOverlay(narrator: Narrator) -> impl IntoView {
    move || narrator.line.get().map(|line| view! { <PositionedBubble narrator line /> })
}

#[component]
fn PositionedBubble(narrator: Narrator, line: String) -> impl IntoView {
    let node = NodeRef::<html::Aside>::new();
    let since = device_now();
    let stay_ms = READING_MS + READING_MS_PER_LETTER * line.chars().count() as u32;
    let update = move || {
        let Some(bubble) = node.try_get_untracked().flatten() else { return };
        let is_in_use = bubble.matches(":hover, :focus-within") == Ok(true);
        if device_now().millis_since(since) > stay_ms && !is_in_use { narrator.dismiss() } else { reposition(&bubble) }
    };
    Effect::new(move || _ = node.get().map(|bubble| reposition(&bubble)));
    every(REPOSITION_MS, update);
    on_window(ev::scroll, move |_| update());
    view! {
        <aside class="floating narrator-overlay" aria-label=text::narrator() node_ref=node>
            <SpeechBubble line>
                <SilenceButton narrator />
                <button
                    class="icon-button"
                    type="button"
                    aria-label=text::dismiss_narrator()
                    on:click=move |_| narrator.dismiss()
                >
                    <Icon name="close" />
                </button>
            </SpeechBubble>
        </aside>
    }
}

fn reposition(bubble: &HtmlElement) {
    if !stay_clear(bubble) {
        // Off the screen, a screen reader still announces it.
        _ = HtmlElement::style(bubble).set_property("translate", "-200vw 0");
    }
}
