//! How battles work, in four slides.

use crate::{
    base::text::close,
    battle::text,
    ui::{dialog::Dialog, icon::Icon},
};
use leptos::prelude::*;

const SEEN: &str = "gb_public_intro_v1";

/// With no storage it is never the first visit, rather than always.
pub fn claim_first_visit() -> bool {
    let Ok(Some(storage)) = window().local_storage() else { return false };
    storage.get_item(SEEN) == Ok(None) && storage.set_item(SEEN, "1").is_ok()
}

#[component]
pub fn Slides(is_open: RwSignal<bool>) -> impl IntoView {
    let slides = [
        ("users", text::slide_lobby(), text::slide_lobby_body()),
        ("dice", text::slide_modes(), text::slide_modes_body()),
        ("timer", text::slide_chrono(), text::slide_chrono_body()),
        ("eye", text::slide_watch(), text::slide_watch_body()),
    ];
    let shown = RwSignal::new(0);
    let is_last = move || shown.get() + 1 == slides.len();
    let dismiss = move || {
        is_open.set(false);
        shown.set(0);
    };
    let slide = move || {
        let (icon, heading, body) = slides[shown.get()];
        view! {
            <Icon name=icon />
            <p class="kicker">{format!("{} / {}", shown.get() + 1, slides.len())}</p>
            <h2>{heading}</h2>
            <p>{body}</p>
        }
    };
    let next = move |_| if is_last() { dismiss() } else { *shown.write() += 1 };
    let back = move |_| if shown.get() == 0 { dismiss() } else { *shown.write() -= 1 };
    view! {
        <Dialog is_open on_close=dismiss label=text::how_it_works() class="battle-slides">
            <div class="empty" aria-live="polite">
                {slide}
            </div>
            <div class="actions">
                <button class="button primary" type="button" on:click=next>
                    {move || if is_last() { text::got_it() } else { text::next() }}
                </button>
                <button class="button quiet" type="button" on:click=back>
                    {move || if shown.get() == 0 { close() } else { text::previous() }}
                </button>
            </div>
        </Dialog>
    }
}
