use super::{
    board::{Board, Zoom, focus_board},
    feedback::Feedback,
    panel::{Counters, GamePanel, ModeSwitch, Tips, still_face},
    remote_game::RemoteGame,
    storage::ProgressStorage,
};
use crate::{
    mines::{
        rules::{Action, Move},
        text,
    },
    ui::page::elements,
};
use leptos::prelude::*;

/// The board and counters of a game that the server runs.
#[component]
pub fn RemoteGamePanel(
    game: RemoteGame,
    zoom: Zoom,
    /// What stands in for the mode switch once the game is over.
    #[prop(into)]
    when_over: ViewFn,
    /// More buttons beside the mode switch.
    #[prop(optional, into)]
    while_playing: ViewFn,
) -> impl IntoView {
    let (grid, mines) = game.view.with_untracked(|view| (view.grid(), view.mine_count));
    let storage = ProgressStorage::get();
    let mode = RwSignal::default();
    let cells = Memo::new(move |_| game.cells());
    let status = Memo::new(move |_| game.status());
    let is_over = Memo::new(move |_| status.get().is_over());
    let give_feedback = move |action| untrack(|| Feedback::after(action, status.get()).play(storage.preferences()));
    let play = Callback::new(move |next: Move| {
        if game.play(next) {
            give_feedback(next.action);
        }
    });
    Effect::watch(move || is_over.get(), move |_, _, _| give_feedback(Action::Reveal), false);
    Effect::new(focus_board);
    // The board has no width until its own effect has drawn it.
    Effect::new(|| request_animation_frame(show_opening));

    let help = move || match game.is_offline.get() {
        true => view! {
            <p class="mines-message" role="alert">
                {text::reconnecting()}
            </p>
        }
        .into_any(),
        false => view! { <Tips /> }.into_any(),
    };
    let controls = move || {
        if is_over.get() {
            when_over.run()
        } else {
            let more = while_playing.run();
            view! {
                <ModeSwitch mode>{more}</ModeSwitch>
                {help}
            }
            .into_any()
        }
    };
    view! {
        <GamePanel grid status>
            <Counters cells mines chrono=game.chrono>
                {still_face(status)}
            </Counters>
            <Board grid cells mode is_frozen=is_over zoom on_move=play />
            <div class="mines-controls">{controls}</div>
            <p class="visually-hidden" role="status">
                {move || text::end_message(status.get())}
            </p>
        </GamePanel>
    }
}

/// It is at the centre, which a phone would leave at its edge on a board as wide as Expert.
fn show_opening() {
    for scroller in elements(".mines-scroller") {
        scroller.set_scroll_left((scroller.scroll_width() - scroller.client_width()) / 2);
    }
}
