//! What stands around a board: the counters, the mode switch and the result.

use super::{
    board::Mark,
    pixel::{Emoji, figures},
};
use crate::{
    base::minutes_and_seconds,
    mines::{
        rules::{Cell, Chrono, Grid, Lesson, Mode, Outcome, Position, Status},
        text,
    },
    ui::{
        page::on_window,
        timer::{device_now, every},
    },
};
use leptos::{ev, prelude::*};

#[component]
pub fn Table(grid: Grid, #[prop(into)] status: Signal<Status>, children: Children) -> impl IntoView {
    let is_wide = grid.width > grid.height;
    view! { <div class="mines-table" class:wide=is_wide class:lost=move || status.get() == Status::Lost>{children()}</div> }
}

/// The children stand between the two counters.
#[component]
pub fn Counters(
    #[prop(into)] cells: Signal<Vec<Cell>>,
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
    .into_any()
}

pub fn face(status: Status) -> &'static str {
    match status {
        Status::Ready | Status::Playing => "🙂",
        Status::Won => "😎",
        Status::Lost => "😵",
    }
}

/// Calls `act` for a key pressed alone, wherever the focus is but in a dialog.
pub fn on_shortcut(key: &'static str, act: impl Fn() + 'static) {
    on_window(ev::keydown, move |event: web_sys::KeyboardEvent| {
        let is_plain = !(event.alt_key() || event.ctrl_key() || event.meta_key() || event.repeat());
        let is_in_dialog = || matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        if is_plain && !is_in_dialog() && event.key().eq_ignore_ascii_case(key) {
            event.prevent_default();
            untrack(&act);
        }
    });
}

/// The children are more buttons for the same row.
#[component]
pub fn ModeSwitch(mode: RwSignal<Mode>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    on_shortcut("m", move || mode.set(if mode.get() == Mode::Flag { Mode::Reveal } else { Mode::Flag }));
    let choice = move |offered: Mode, symbol: &'static str, label: &'static str| {
        let is_chosen = move || (mode.get() == offered).to_string();
        view! {
            <button type="button" class="pixel-button" aria-pressed=is_chosen on:click=move |_| mode.set(offered)>
                <Emoji symbol />
                {label}
            </button>
        }
    };
    view! {
        <div class="mines-buttons mines-tools">
            {choice(Mode::Reveal, "⛏\u{fe0f}", text::reveal())}
            {choice(Mode::Flag, "🚩", text::flag())}
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}

pub fn tips() -> AnyView {
    view! {
        <p class="mines-tip for-touch">{text::touch_tip()}</p>
        <p class="mines-tip for-mouse">{text::mouse_tip()}</p>
    }
    .into_any()
}

/// Not modal, and beside the board rather than over it: a player wants to see what went wrong.
#[component]
pub fn ResultDialog(status: Status, #[prop(optional)] is_record: bool, children: Children) -> impl IntoView {
    view! {
        <section class="mines-result" class:lost=status == Status::Lost role="dialog" aria-labelledby="mines-verdict">
            <header>
                <h2 id="mines-verdict">{text::verdict(status)}</h2>
                {is_record.then(|| view! { <p class="mines-badge"><Emoji symbol="🏆" /> " " {text::new_record()}</p> })}
            </header>
            {children()}
        </section>
    }
    .into_any()
}

/// `best` is left out where there is none to beat.
pub fn outcome_figures(outcome: &Outcome, best: Option<u32>) -> AnyView {
    let Outcome { bbbv, bbbv_solved, millis, .. } = *outcome;
    let all = [
        (text::time(), Some(text::exact_time(millis))),
        (text::best(), best.map(text::exact_time)),
        ("3BV", Some(if outcome.is_won { bbbv.to_string() } else { format!("{bbbv_solved}/{bbbv}") })),
        ("3BV/s", Some(text::or_dash(outcome.pace().map(text::hundredths)))),
        (text::efficiency(), Some(text::percent(outcome.efficiency().into()))),
    ];
    figures("mines-figures", all.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect())
}

pub fn marks_of(lesson: &Lesson) -> Vec<(Position, Mark)> {
    let mut marks = Vec::new();
    if let Lesson::Hint { at, .. } = lesson {
        marks.push((*at, Mark::Subject));
    }
    if let Some(proof) = lesson.proof() {
        marks.push((proof.cell, Mark::Subject));
        marks.extend(proof.numbers.iter().map(|&at| (at, Mark::Evidence)));
        marks.extend(proof.mines.iter().map(|&at| (at, Mark::ProvedMine)));
    }
    marks
}
