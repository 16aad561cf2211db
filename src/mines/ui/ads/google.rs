//! Google's ads, in a frame that lasts from one page of the game to the next: their script fetches an ad ahead of its
//! break. The frame says how a break goes: see `scripts/ad.js`.

use super::{TIMEOUT_MS, use_provider};
use crate::{
    mines::{paths, rules::ads::Provider, text, ui::storage::ProgressStorage},
    ui::{
        page::on_window,
        timer::{Timer, every},
    },
};
use leptos::{ev, prelude::*};
use leptos_router::hooks::use_location;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlIFrameElement, MessageEvent};

const DIALOG: &str = "google-ad";

fn dialog() -> Option<HtmlDialogElement> {
    document().get_element_by_id(DIALOG).map(JsCast::unchecked_into)
}

fn remove_frame() {
    dialog().into_iter().for_each(|dialog| dialog.remove());
}

/// The frame is there for as long as the player consents, and stays in the game.
pub fn preload_google(storage: ProgressStorage) {
    let path = use_location().pathname;
    on_cleanup(move || {
        if cfg!(feature = "hydrate") && !path.try_get_untracked().is_some_and(|path| path.starts_with(paths::HOME)) {
            remove_frame();
        }
    });
    let consent = Memo::new(move |_| storage.preferences().consent);
    let provider = use_provider(Signal::derive(move || consent.get() == Some(true)));
    Effect::new(move || match (consent.get(), provider.get()) {
        (Some(true), Some(Provider::GoogleH5)) => add_frame(),
        (Some(false), _) => remove_frame(),
        _ => {}
    });
}

/// Outside any page, since a frame that is moved loads again.
fn add_frame() {
    let frame = || {
        view! {
            <dialog id=DIALOG class="mines-google-ad" aria-label=text::advertisement()>
                <iframe src=paths::AD_FRAME title=text::advertisement() allow="autoplay"></iframe>
                <form method="dialog">
                    <button class="button">{text::skip_ad()}</button>
                </form>
            </dialog>
        }
    };
    if let (None, Some(body)) = (dialog(), document().body()) {
        leptos::mount::mount_to(body, frame).forget();
    }
}

fn tell_frame(message: &str) -> Option<()> {
    let frame = dialog()?.first_element_child()?.unchecked_into::<HtmlIFrameElement>().content_window()?;
    frame.post_message(&message.into(), "/").ok()
}

#[derive(Clone, Copy)]
pub enum Ending {
    Earned,
    Skipped,
    NoAd,
}

/// Runs one break, for as long as the calling component lives.
pub fn run_break(is_rewarded: bool, has_sound: bool, on_end: Callback<Ending>) {
    add_frame();
    _ = dialog().map(|dialog| dialog.show_modal());
    let is_over = StoredValue::new(false);
    on_cleanup(|| {
        tell_frame("ad:cancel");
        dialog().into_iter().for_each(|dialog| dialog.close());
    });
    let end = move |ending| {
        if is_over.try_update_value(|is_over| std::mem::replace(is_over, true)) == Some(false) {
            on_end.run(ending);
        }
    };
    let timeout = Timer::new();
    let wait = move || timeout.start(TIMEOUT_MS, move || end(Ending::NoAd));
    let ask = move || _ = tell_frame(&format!("ad:break:{is_rewarded}:{has_sound}"));
    wait();
    ask();
    on_window(ev::message, move |message: MessageEvent| {
        let is_ours = window().location().origin().is_ok_and(|origin| origin == message.origin());
        match message.data().as_string().filter(|_| is_ours).as_deref() {
            Some("ad:ready") => ask(),
            Some("ad:waiting") => wait(),
            Some("ad:showing") => timeout.cancel(),
            Some("ad:earned") => end(Ending::Earned),
            Some("ad:skipped") => end(Ending::Skipped),
            Some("ad:none") => end(Ending::NoAd),
            _ => {}
        }
    });
    // Its button and Escape both close it, with an event that does not reach the window.
    every(100, move || {
        if !dialog().is_some_and(|dialog| dialog.open()) {
            end(Ending::Skipped);
        }
    });
}
