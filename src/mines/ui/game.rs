use super::{
    HOME,
    board::{Board, focus_board},
    session::Session,
    toolbar::{Emoji, Toolbar},
};
use crate::{
    base::{Timestamp, minutes_and_seconds},
    mines::{
        rules::{Level, Mode, Move, Status},
        text,
    },
    ui::{
        page::{lazy_page, on_window},
        timer::{device_now, every},
    },
};
use leptos::{ev, html, prelude::*};
use leptos_meta::Title;
use leptos_router::hooks::use_query_map;

lazy_page!(MinesGameRoute => MinesGamePage);

#[component]
fn MinesGamePage() -> impl IntoView {
    let query = use_query_map();
    let level =
        Memo::new(move |_| query.with(|query| query.get_str("level").and_then(Level::from_code)).unwrap_or_default());
    let screen = move || {
        let level = level.get();
        view! { <GameScreen level=level /> }
    };
    view! {
        <Title text=text::minesweeper() />
        <main class="pixel mines-game">{screen}</main>
    }
    .into_any()
}

#[component]
fn GameScreen(level: Level) -> impl IntoView {
    let setup = level.setup();
    let session = Session::new(setup);
    let mode = RwSignal::new(Mode::default());
    let cells = Memo::new(move |_| session.game.with(|game| game.cells().to_vec()));
    let status = Memo::new(move |_| session.game.with(|game| game.status()));
    let is_over = Memo::new(move |_| status.get().is_over());

    let now = RwSignal::new(Timestamp::default());
    every(200, move || now.set(device_now()));
    let time = Memo::new(move |_| minutes_and_seconds(session.chrono.get().seconds(now.get())));

    let stage = NodeRef::<html::Div>::new();
    let play = Callback::new(move |next: Move| session.play(next));
    let restart = Callback::new(move |()| {
        session.restart();
        // In flag mode the first tap would not start the game.
        mode.set(Mode::Reveal);
        if let Some(stage) = stage.get_untracked() {
            focus_board(&stage);
        }
    });
    on_window(ev::keydown, move |event: web_sys::KeyboardEvent| {
        if event.key() == "F2" {
            event.prevent_default();
            restart.run(());
        }
    });

    let heading = format!("{} · {}", text::minesweeper(), text::level(level));
    let dock = move || {
        if is_over.get() {
            view! { <ResultDialog status=status time=time restart=restart /> }.into_any()
        } else {
            view! { <ModeSwitch mode=mode /> }.into_any()
        }
    };
    view! {
        <Toolbar heading=heading />
        <div class="mines-table">
            <Counters session=session status=status time=time restart=restart />
            <div class="mines-stage" node_ref=stage>
                <Board grid=setup.grid cells=cells mode=mode is_frozen=is_over on_move=play />
            </div>
            <div class="mines-dock">{dock}</div>
            <p class="visually-hidden" role="status">
                {move || verdict(status.get())}
            </p>
        </div>
    }
    .into_any()
}

fn verdict(status: Status) -> &'static str {
    match status {
        Status::Ready | Status::Playing => "",
        Status::Won => text::won(),
        Status::Lost => text::lost(),
    }
}

#[component]
fn Counters(session: Session, status: Memo<Status>, time: Memo<String>, restart: Callback<()>) -> impl IntoView {
    let mines_left = move || format!("{:03}", session.game.with(|game| game.mines_left()));
    let face = move || match status.get() {
        Status::Ready | Status::Playing => "🙂",
        Status::Won => "😎",
        Status::Lost => "😵",
    };
    view! {
        <div class="mines-counters">
            <div class="mines-counter" role="group" aria-label=text::mines_left()>
                <Emoji symbol="💣" />
                <span aria-live="polite">{mines_left}</span>
            </div>
            <button
                type="button"
                class="pixel-button mines-face"
                aria-label=text::new_game()
                aria-keyshortcuts="F2"
                title=text::new_game()
                on:click=move |_| restart.run(())
            >
                {face}
            </button>
            <div class="mines-counter" role="timer" aria-label=text::time()>
                <Emoji symbol="⏱\u{fe0f}" />
                <span>{move || time.get()}</span>
            </div>
        </div>
    }
}

#[component]
fn ModeSwitch(mode: RwSignal<Mode>) -> impl IntoView {
    let choice = move |offered: Mode, symbol: &'static str, label: &'static str| {
        let is_chosen = move || if mode.get() == offered { "true" } else { "false" };
        view! {
            <button type="button" class="pixel-button" aria-pressed=is_chosen on:click=move |_| mode.set(offered)>
                <Emoji symbol=symbol />
                {label}
            </button>
        }
    };
    view! {
        <div class="mines-buttons" role="group" aria-label=text::mode()>
            {choice(Mode::Reveal, "⛏\u{fe0f}", text::reveal())}
            {choice(Mode::Flag, "🚩", text::flag())}
        </div>
        <p class="mines-tip for-touch">{text::touch_tip()}</p>
        <p class="mines-tip for-mouse">{text::mouse_tip()}</p>
    }
}

/// Not modal, and beside the board rather than over it: a player wants to see what went wrong.
#[component]
fn ResultDialog(status: Memo<Status>, time: Memo<String>, restart: Callback<()>) -> impl IntoView {
    let is_lost = move || status.get() == Status::Lost;
    view! {
        <section class="mines-result" class:lost=is_lost role="dialog" aria-labelledby="mines-verdict">
            <h2 id="mines-verdict">{move || verdict(status.get())}</h2>
            <p>{text::time()} " " <strong>{move || time.get()}</strong></p>
            <div class="mines-buttons">
                <button type="button" class="pixel-button go" on:click=move |_| restart.run(())>
                    {text::play_again()}
                </button>
                <a class="pixel-button" href=HOME>
                    {text::menu()}
                </a>
            </div>
        </section>
    }
}
