//! What surrounds a board: the counters and the mode switch.

use super::{feedback, pixel::Emoji, shortcuts::on_shortcut, storage::ProgressStorage};
use crate::{
    base::minutes_and_seconds,
    mines::{
        rules::{Cell, Chrono, Grid, Mode, Status},
        text,
    },
    ui::timer::{device_now, every},
};
use leptos::prelude::*;

#[component]
pub fn GamePanel(grid: Grid, status: Memo<Status>, children: Children) -> impl IntoView {
    let storage = ProgressStorage::get();
    Effect::new(move || _ = storage.with(|progress| feedback::warm_up(progress.preferences)));
    let is_wide = grid.width > grid.height;
    view! {
        <div class="mines-panel" class:wide=is_wide class:lost=move || status.get() == Status::Lost>
            {children()}
        </div>
    }
}

/// The children stand between the two counters.
#[component]
pub fn Counters(
    cells: Memo<Vec<Cell>>,
    mines: u16,
    #[prop(into)] chrono: Signal<Chrono>,
    children: Children,
) -> impl IntoView {
    let tick = Trigger::new();
    every(100, move || tick.notify());
    let seconds = Memo::new(move |_| {
        tick.track();
        chrono.get().millis(device_now()) / 1000
    });
    view! {
        <div class="mines-counters">
            <div class="mines-counter" role="group" aria-label=text::mines_left()>
                <Emoji symbol="💣" />
                <span>{move || format!("{:03}", Cell::mines_left(&cells.read(), mines))}</span>
            </div>
            {children()}
            <div class="mines-counter" role="timer" aria-label=text::time()>
                <Emoji symbol="⏱\u{fe0f}" />
                <span>{move || minutes_and_seconds(seconds.get())}</span>
            </div>
        </div>
    }
}

/// The face that starts again.
#[component]
pub fn RestartFace(status: Memo<Status>, label: &'static str, restart: Callback<()>) -> impl IntoView {
    on_shortcut("F2", move || restart.run(()));
    view! {
        <button
            type="button"
            class="pixel-button mines-face"
            aria-label=label
            title=label
            aria-keyshortcuts="F2"
            on:click=move |_| restart.run(())
        >
            {move || face(status.get())}
        </button>
    }
}

pub fn still_face(status: Memo<Status>) -> impl IntoView {
    view! {
        <span class="mines-face" aria-hidden="true">
            {move || face(status.get())}
        </span>
    }
}

fn face(status: Status) -> &'static str {
    match status {
        Status::Ready | Status::Playing => "🙂",
        Status::Won => "😎",
        Status::Lost => "😵",
    }
}

/// The children are more buttons for the same row.
#[component]
pub fn ModeSwitch(mode: RwSignal<Mode>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    on_shortcut("m", move || mode.set(if mode.get() == Mode::Flag { Mode::Reveal } else { Mode::Flag }));
    let choice = move |offered: Mode, symbol: &'static str, label: &'static str| {
        let is_chosen = move || (mode.get() == offered).to_string();
        view! {
            <button
                type="button"
                class="pixel-button"
                data-quick-taps
                aria-pressed=is_chosen
                on:click=move |_| mode.set(offered)
            >
                <Emoji symbol />
                {label}
            </button>
        }
    };
    let mode_name = move || if mode.get() == Mode::Flag { text::flag() } else { text::reveal() };
    view! {
        <div class="mines-buttons mines-tools">
            {choice(Mode::Reveal, "⛏\u{fe0f}", text::reveal())} {choice(Mode::Flag, "🚩", text::flag())}
            {children.map(|children| children())}
        </div>
        <p class="visually-hidden" aria-live="polite">
            {move || format!("{} {}", text::mode(), mode_name())}
        </p>
    }
}

#[component]
pub fn Tips() -> impl IntoView {
    view! {
        <p class="mines-tip for-touch">{text::touch_tip()}</p>
        <p class="mines-tip for-mouse">{text::mouse_tip()}</p>
    }
}
