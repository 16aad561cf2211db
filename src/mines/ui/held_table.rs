use super::{
    board::{Board, Zoom, focus_board},
    feedback::Cue,
    held::HeldGame,
    keeping::Locker,
    table::{Counters, ModeSwitch, Table, face, tips},
};
use crate::mines::{
    rules::{Action, Move},
    text,
};
use leptos::prelude::*;

/// The board and counters of a game that the server holds.
#[component]
pub fn HeldTable(
    game: HeldGame,
    zoom: Zoom,
    /// What stands in for the mode switch once the game is over.
    #[prop(into)]
    aftermath: ViewFn,
) -> impl IntoView {
    let (grid, mines) = game.view.with_untracked(|view| (view.grid(), view.mine_count));
    let locker = Locker::get();
    let mode = RwSignal::default();
    let cells = Memo::new(move |_| game.cells());
    let status = Memo::new(move |_| game.status());
    let is_over = Memo::new(move |_| status.get().is_over());
    let cue = move |action| untrack(|| Cue::after(action, status.get()).give(locker.preferences()));
    let play = Callback::new(move |next: Move| {
        if game.play(next) {
            cue(next.action);
        }
    });
    Effect::watch(move || is_over.get(), move |_, _, _| cue(Action::Reveal), false);
    Effect::new(focus_board);

    let help = move || match game.is_cut_off.get() {
        true => view! { <p class="mines-lesson" role="alert">{text::reconnecting()}</p> }.into_any(),
        false => tips(),
    };
    let dock = move || if is_over.get() { aftermath.run() } else { view! { <ModeSwitch mode /> {help} }.into_any() };
    view! {
        <Table grid status>
            <Counters cells mines chrono=game.chrono>
                <span class="mines-face" aria-hidden="true">{move || face(status.get())}</span>
            </Counters>
            <Board grid cells mode is_frozen=is_over zoom on_move=play />
            <div class="mines-dock">{dock}</div>
            <p class="visually-hidden" role="status">{move || text::verdict(status.get())}</p>
        </Table>
    }
    .into_any()
}
