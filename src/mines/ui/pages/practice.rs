//! A position played again, a past daily board or a friend's challenge. Nothing here reaches the player's records.

use crate::{
    base::ApiResult,
    mines::{
        paths,
        rules::{Chrono, MinesError, Mode, Move, RecordedGame, Status, practice::Practice},
        text,
        ui::{
            board::{Board, Zoom, ZoomButton, focus_board, marks_of},
            feedback::Feedback,
            frame::Frame,
            panel::{Counters, GamePanel, ModeSwitch, RestartFace, Tips},
            pixel::{Emoji, Toolbar, load_in_browser},
            result::{GameResult, NextSteps, ResultDialog},
            storage::{
                ProgressStorage, new_key,
                practice::{self, PracticeLog},
            },
        },
    },
    ui::{page::use_query_of, timer::device_now},
};
use leptos::prelude::*;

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
            {load_in_browser(
                move || load(query.get()),
                move |(practice, start)| view! { <PracticeScreen practice start zoom /> },
            )}
        </Frame>
    }
}

async fn load(query: Option<Practice>) -> ApiResult<(Practice, RecordedGame)> {
    let practice = query.ok_or(MinesError::BrokenLink)?;
    let start = practice.start(new_key())?;
    Ok((practice, start))
}

#[derive(Clone, Copy)]
struct PracticeGame {
    practice: StoredValue<Practice>,
    first_move: usize,
    recorded: RwSignal<RecordedGame>,
    chrono: RwSignal<Chrono>,
    storage: ProgressStorage,
}

impl PracticeGame {
    fn show(self, recorded: RecordedGame) {
        self.chrono.set(Chrono::at(recorded.log().millis, recorded.game().is_under_way(), device_now()));
        let played = PracticeLog { log: recorded.log().clone(), first_move: self.first_move };
        practice::save(self.storage.owner, &self.practice.read_value(), &played);
        self.recorded.set(recorded);
    }

    fn restart(self) {
        self.practice.read_value().start(new_key()).into_iter().for_each(|start| self.show(start));
    }

    fn play(self, next: Move) {
        let mut recorded = self.recorded.get();
        if recorded.play(next, self.chrono.get().millis(device_now())) {
            Feedback::after(next.action, recorded.status()).play(self.storage.preferences());
        }
        self.show(recorded);
    }
}

#[component]
fn PracticeScreen(practice: Practice, start: RecordedGame, zoom: Zoom) -> impl IntoView {
    let storage = ProgressStorage::get();
    let resumed = practice::resume(storage.owner, &practice).and_then(|played| RecordedGame::replay(&played.log).ok());
    on_cleanup(move || practice::leave(storage.owner));
    // A challenge is against the clock, so its board waits.
    let is_waiting = RwSignal::new(practice.challenge.is_some() && resumed.is_none());
    let game = PracticeGame {
        practice: StoredValue::new(practice),
        first_move: start.log().steps.len(),
        recorded: RwSignal::new(resumed.unwrap_or(start)),
        chrono: RwSignal::default(),
        storage,
    };
    move || match is_waiting.get() {
        true => invitation(&game.practice.read_value(), is_waiting),
        false => untrack(|| board(game, zoom)),
    }
}

fn invitation(practice: &Practice, is_waiting: RwSignal<bool>) -> AnyView {
    let goal = practice.time_to_beat().map(|millis| text::time_to_beat(&text::exact_time(millis)));
    view! {
        <div class="pixel-notice">
            <Emoji symbol="⚔\u{fe0f}" />
            <h2>{text::challenge()}</h2>
            <p>{text::variant(practice.level)}</p>
            <p class="mines-kicker">{goal.unwrap_or_else(|| text::board_to_beat().to_owned())}</p>
            <p class="pixel-prose quiet">{text::practice_note()}</p>
            <button type="button" class="pixel-button go" on:click=move |_| is_waiting.set(false)>
                {text::start()}
            </button>
        </div>
    }
    .into_any()
}

fn board(game: PracticeGame, zoom: Zoom) -> AnyView {
    game.show(game.recorded.get());
    focus_board();
    let setup = game.recorded.read().game().setup();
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
                <RestartFace status label=text::try_again() restart />
            </Counters>
            <Board
                grid=setup.grid
                cells
                marks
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
    let remark = explanation.or_else(|| goal.map(|goal| text::challenge_result(outcome.millis, goal)));
    let id = outcome.id.clone();
    view! {
        <ResultDialog result=GameResult::of_practice(outcome, game.storage) remark>
            <NextSteps game=id again=text::try_again() restart />
        </ResultDialog>
    }
    .into_any()
}
