//! A game played in the browser.

mod controls;
mod local_game;

use super::{
    ads::AdBreak,
    board::{Board, Zoom, ZoomButton, focus_board, marks_of},
    frame::Frame,
    panel::{Counters, GamePanel, RestartFace},
    pixel::{Toolbar, failure, waiting},
    shortcuts::on_shortcut,
};
use crate::{
    mines::{
        paths,
        rules::{Level, Mode, Move, Status, Variant},
        text,
    },
    ui::{back_guard::BackGuard, dialog::Dialog, page::use_query, timer::Timer},
};
use controls::Controls;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use local_game::{LocalGame, Pause};

#[derive(Default, PartialEq, serde::Deserialize)]
struct PlayQuery {
    level: Option<String>,
}

#[component]
pub fn PlayPage() -> impl IntoView {
    let query = use_query::<PlayQuery>();
    let path = use_location().pathname;
    let variant = RwSignal::new(None);
    Effect::new(move || {
        // The address changes before this page goes.
        if path.read_untracked().starts_with(paths::PLAY) {
            variant.set(Some(Variant::parse(query.read().level.as_deref().unwrap_or(Level::default().code()))));
        }
    });
    let screen = move || match variant.get() {
        Some(Ok(variant)) => view! { <GameScreen variant /> }.into_any(),
        Some(Err(error)) => view! {
            <Toolbar heading=text::minesweeper() />
            {failure(error.into(), None)}
        }
        .into_any(),
        None => view! {
            <Toolbar heading=text::minesweeper() />
            {waiting()}
        }
        .into_any(),
    };
    view! { <Frame title=text::minesweeper()>{screen}</Frame> }
}

#[component]
fn GameScreen(variant: Variant) -> impl IntoView {
    let game = LocalGame::open(variant);
    let setup = variant.setup();
    let zoom = Zoom::new();
    let mode = RwSignal::default();
    let cells = Memo::new(move |_| game.recorded.read().game().displayed_cells());
    let status = Memo::new(move |_| game.recorded.read().status());
    let marks = Memo::new(move |_| game.explanation.read().as_ref().map(marks_of).unwrap_or_default());
    let is_paused = Memo::new(move |_| game.pause.get().is_some());
    let is_frozen = Signal::derive(move || status.get().is_over() || is_paused.get());

    let ask_to_leave = move || {
        let asks = game.is_under_way() && game.pause.get_untracked() != Some(Pause::Dialog);
        if asks {
            game.set_pause(Some(Pause::Dialog));
        }
        asks
    };
    let guard = BackGuard::new(ask_to_leave);
    let guard_if_playing = move || {
        if game.is_under_way() {
            guard.arm();
        }
    };
    let play = Callback::new(move |next: Move| {
        game.play(next);
        if game.is_under_way() {
            guard.arm_after_frame();
        }
    });
    let resume = Callback::new(move |()| {
        game.set_pause(None);
        guard_if_playing();
        focus_board();
    });
    let restart = Callback::new(move |()| {
        game.restart();
        // In flag mode the first tap would not start the game.
        mode.set(Mode::Reveal);
        focus_board();
    });
    on_shortcut("p", move || _ = ask_to_leave());
    // A resumed game is guarded too, once the router has added this page's own entry.
    Timer::new().start(0, move || {
        guard_if_playing();
        focus_board();
        game.warm_up();
    });

    let is_in_ad = Memo::new(move |_| game.pause.get() == Some(Pause::Ad));
    view! {
        <Toolbar heading=text::variant(variant) catch_back=ask_to_leave>
            <ZoomButton zoom />
            <button
                type="button"
                class="pixel-button pixel-square pixel-pause"
                aria-label=text::pause()
                title=text::pause()
                aria-keyshortcuts="P"
                disabled=move || status.get() != Status::Playing
                on:click=move |_| _ = ask_to_leave()
            ></button>
        </Toolbar>
        <GamePanel grid=setup.grid status class:paused=is_paused>
            <Counters cells mines=setup.mines chrono=game.chrono>
                <RestartFace status label=text::new_game() restart />
            </Counters>
            <Board grid=setup.grid cells marks mode is_frozen zoom on_move=play />
            <Controls game mode restart />
        </GamePanel>
        <PauseDialog game resume />
        <Show when=move || is_in_ad.get()>
            <AdBreak on_earned=move || game.hint() on_end=resume />
        </Show>
    }
}

#[component]
fn PauseDialog(game: LocalGame, resume: Callback<()>) -> impl IntoView {
    let is_open = Signal::derive(move || game.pause.get() == Some(Pause::Dialog));
    let resume_on_p = move |event: web_sys::KeyboardEvent| {
        if event.key().eq_ignore_ascii_case("p") && !(event.repeat() || event.ctrl_key() || event.meta_key()) {
            event.stop_propagation();
            resume.run(());
        }
    };
    view! {
        <Dialog is_open on_close=resume label=text::paused() on:keydown=resume_on_p>
            <h2>{text::paused()}</h2>
            <p class="pixel-prose">{text::leave_question()}</p>
            <button type="button" class="pixel-button go" on:click=move |_| resume.run(())>
                {text::resume()}
            </button>
            <a class="pixel-button" href=paths::HOME>
                {text::leave_for_now()}
            </a>
            <a class="pixel-button danger" href=paths::HOME on:click=move |_| game.restart()>
                {text::give_up()}
            </a>
        </Dialog>
    }
}
