use super::{difficulty::DifficultyDialog, logo::Logo};
use crate::{
    base::text::back_home,
    mines::{
        paths, text,
        ui::{
            ads::{AdBreak, take_interstitial},
            frame::Frame,
            pixel::{BACK_ARROW, Emoji, shortcut_link},
        },
    },
    ui::{
        back_guard::{BackGuard, rewind},
        page::matches_media,
        timer::Timer,
        toast::Toasts,
    },
};
use leptos::prelude::*;

/// A second press of back within this time leaves the app.
const DOUBLE_BACK_MS: u32 = 2000;

#[component]
pub fn HomePage() -> impl IntoView {
    let is_choosing = RwSignal::new(false);
    let is_in_ad = RwSignal::new(false);
    Effect::new(move || is_in_ad.set(take_interstitial()));
    Effect::new(|| _ = matches_media("(display-mode: standalone)").then(leave_on_double_back));
    // Until the wasm has loaded, the link leads straight to an easy game.
    let choose = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        is_choosing.set(true);
    };
    let entry = |address: &'static str, symbol: &'static str, label: &'static str| {
        view! {
            <a class="pixel-button" href=address>
                <Emoji symbol />
                {label}
            </a>
        }
    };
    // The way out loads a new page, as this one may be the offline copy.
    view! {
        <Frame title=text::minesweeper() class="mines-home">
            <div class="mines-corners">
                <a class="pixel-button pixel-square" href="/" rel="external" aria-label=back_home() title=back_home()>
                    {BACK_ARROW}
                </a>
                {shortcut_link(paths::DAILY, "🏁", text::daily())}
            </div>
            <div class="mines-title">
                <Logo />
                <p>{text::tagline()}</p>
            </div>
            <nav class="mines-menu" aria-label=text::minesweeper()>
                <a class="pixel-button go" href=paths::PLAY aria-haspopup="dialog" on:click=choose>
                    <Emoji symbol="💣" />
                    {text::play()}
                </a>
                {entry(paths::SETTINGS, "⚙\u{fe0f}", text::settings())}
                {entry(paths::HOW_TO_PLAY, "💡", text::how_to_play())}
                {entry(paths::HISTORY, "⏱\u{fe0f}", text::history())}
                {entry(paths::STATISTICS, "📊", text::statistics())}
                {entry(paths::ACHIEVEMENTS, "🏆", text::achievements())}
            </nav>
            <DifficultyDialog is_open=is_choosing />
            <Show when=move || is_in_ad.get()>
                <AdBreak on_end=move || is_in_ad.set(false) />
            </Show>
        </Frame>
    }
}

fn leave_on_double_back() {
    let toasts = Toasts::get();
    let timer = Timer::new();
    let guard = StoredValue::new(None::<BackGuard>);
    let arm = move || guard.get_value().into_iter().for_each(BackGuard::arm);
    guard.set_value(Some(BackGuard::new(move || {
        toasts.succeed(text::back_again());
        rewind();
        timer.start(DOUBLE_BACK_MS, arm);
        true
    })));
    // After the router has added this page's own entry.
    timer.start(0, arm);
}
