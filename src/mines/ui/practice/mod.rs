//! A position played again, a past daily board or a friend's challenge. Nothing here reaches the player's records.

mod practice_game;

use crate::{
    base::{ApiResult, text::retry},
    mines::{
        paths,
        rules::{MinesError, Mode, RecordedGame, Status, practice::Practice},
        text,
        ui::{
            board::{Board, Zoom, ZoomButton, focus_board, marks_of},
            frame::Frame,
            panel::{Counters, GamePanel, ModeSwitch, RestartFace, Tips},
            pixel::{Emoji, Toolbar, load_in_browser},
            result::{GameResult, NextSteps, ResultDialog},
            storage::new_key,
        },
    },
    ui::page::use_query_of,
};
use leptos::prelude::*;
use practice_game::PracticeGame;

#[component]
pub fn PracticePage() -> impl IntoView {
    let query = use_query_of::<Practice>(paths::PRACTICE);
    let zoom = Zoom::new();
    // A challenge comes from elsewhere. Any other practice returns to the page that offered it.
    let go_back = move || {
        let is_offered = query.get_untracked().is_some_and(|practice| practice.challenge.is_none());
        let history = window().history().ok().filter(|history| history.length().is_ok_and(|length| length > 1));
        is_offered && history.is_some_and(|history| history.back().is_ok())
    };
    view! {
        <Frame title=text::practice()>
            <Toolbar heading=text::practice() back_to=paths::HISTORY catch_back=go_back>
                <ZoomButton zoom />
            </Toolbar>
            {load_in_browser(move || load(query.get()), move |loaded| screen(loaded, zoom))}
        </Frame>
    }
}

async fn load(query: Option<Practice>) -> ApiResult<(Practice, RecordedGame)> {
    let practice = query.ok_or(MinesError::BrokenLink)?;
    let start = practice.start(new_key())?;
    Ok((practice, start))
}

fn screen((practice, start): (Practice, RecordedGame), zoom: Zoom) -> impl IntoView {
    let game = PracticeGame::open(practice, start);
    move || if game.is_started.get() { untrack(|| board(game, zoom)) } else { invitation(game) }
}

fn invitation(game: PracticeGame) -> AnyView {
    let practice = game.practice.read_value();
    let goal = practice.time_to_beat().map(|millis| text::time_to_beat(&text::exact_time(millis)));
    view! {
        <div class="pixel-notice">
            <Emoji symbol="⚔\u{fe0f}" />
            <h2>{text::challenge()}</h2>
            <p>{text::variant(practice.level)}</p>
            <p class="mines-kicker">{goal.unwrap_or_else(|| text::board_to_beat().to_owned())}</p>
            <p class="pixel-prose quiet">{text::practice_note()}</p>
            <button type="button" class="pixel-button go" on:click=move |_| game.begin()>
                {text::start()}
            </button>
        </div>
    }
    .into_any()
}

fn board(game: PracticeGame, zoom: Zoom) -> AnyView {
    focus_board();
    let setup = game.recorded.read().game().setup();
    let cursor = RwSignal::new(game.practice.read_value().cursor());
    let mode = RwSignal::default();
    let cells = Memo::new(move |_| game.recorded.read().game().displayed_cells());
    let status = Memo::new(move |_| game.recorded.read().status());
    let is_over = Memo::new(move |_| status.get().is_over());
    let explanation = Memo::new(move |_| game.recorded.read().explanation());
    let marks = Memo::new(move |_| explanation.read().as_ref().map(marks_of).unwrap_or_default());
    let restart = Callback::new(move |()| {
        game.restart();
        mode.set(Mode::Reveal);
        focus_board();
    });
    let controls = move || match is_over.get() {
        true => untrack(|| result(game, explanation.read().as_ref().map(text::explanation), restart)),
        false => view! {
            <ModeSwitch mode />
            <Tips />
        }
        .into_any(),
    };
    view! {
        <GamePanel grid=setup.grid status>
            <Counters cells mines=setup.mines chrono=game.chrono>
                <RestartFace status label=retry() restart />
            </Counters>
            <Board
                grid=setup.grid
                cells
                marks
                cursor
                mode
                is_frozen=is_over
                zoom
                on_move=Callback::new(move |next| game.play(next))
            />
            <div class="mines-controls">{controls} <p class="mines-tip">{text::practice_note()}</p></div>
            <p class="visually-hidden" role="status">
                {move || text::end_message(status.get())}
            </p>
        </GamePanel>
    }
    .into_any()
}

fn result(game: PracticeGame, explanation: Option<String>, restart: Callback<()>) -> AnyView {
    let recorded = game.recorded.read();
    let outcome = recorded.outcome_since(game.first_move);
    let goal = game.practice.read_value().time_to_beat().filter(|_| recorded.status() == Status::Won);
    let remark = explanation
        .or_else(|| goal.map(|goal| text::challenge_result(outcome.millis, goal, game.is_board_unseen.get_value())));
    let id = outcome.id.clone();
    view! {
        <ResultDialog result=GameResult::of_practice(outcome, game.storage) remark>
            <NextSteps game=id again=retry() restart />
        </ResultDialog>
    }
    .into_any()
}
