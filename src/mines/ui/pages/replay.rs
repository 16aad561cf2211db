use crate::{
    base::{ApiResult, Timestamp},
    mines::{
        paths,
        rules::{Chrono, Key, MinesError, RecordedGame},
        text,
        ui::{
            board::{Board, Mark, Zoom, ZoomButton, marks_of},
            frame::Frame,
            panel::{Counters, GamePanel, face},
            pixel::{Toolbar, load_in_browser},
            result::outcome_figures,
            storage::ProgressStorage,
        },
    },
    ui::{page::use_query, timer::Timer},
};
use leptos::prelude::*;

/// A replay keeps the game's pace, within these bounds for each move.
const SHORTEST_WAIT_MS: u32 = 80;
const LONGEST_WAIT_MS: u32 = 1500;

#[derive(Default, PartialEq, serde::Deserialize)]
struct ReplayQuery {
    id: Key,
}

#[component]
pub fn ReplayPage() -> impl IntoView {
    let query = use_query::<ReplayQuery>();
    let zoom = Zoom::new();
    view! {
        <Frame title=text::replay()>
            <Toolbar heading=text::replay() back_to=paths::HISTORY>
                <ZoomButton zoom />
            </Toolbar>
            {load_in_browser(
                move || load(ProgressStorage::get(), query.read_untracked().id.clone()),
                move |game| view! { <ReplayPlayer game zoom /> },
            )}
        </Frame>
    }
}

async fn load(storage: ProgressStorage, id: Key) -> ApiResult<RecordedGame> {
    if id == Key::default() {
        return Err(MinesError::UnknownGame.into());
    }
    Ok(RecordedGame::replay(&storage.replay(id).await?)?)
}

#[component]
pub fn ReplayPlayer(game: RecordedGame, zoom: Zoom) -> impl IntoView {
    let setup = game.log().variant.setup();
    let outcome = game.outcome();
    let last = game.log().steps.len();
    let game = StoredValue::new(game);
    let shown = RwSignal::new(0);
    let is_playing = RwSignal::new(true);
    let timer = Timer::new();
    let recorded = Memo::new(move |_| {
        RecordedGame::replay_until(game.read_value().log(), shown.get()).unwrap_or_else(|_| game.get_value())
    });
    Effect::new(move || match game.read_value().log().steps.get(shown.get()).filter(|_| is_playing.get()) {
        Some(next) => {
            let wait = (next.millis - recorded.read().log().millis).clamp(SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
            timer.start(wait, move || *shown.write() += 1);
        }
        None => {
            timer.cancel();
            if is_playing.get_untracked() {
                is_playing.set(false);
            }
        }
    });
    let go_to = move |step: usize| {
        is_playing.set(false);
        shown.set(step.min(last));
    };
    let toggle = move |_| {
        if shown.get() == last {
            shown.set(0);
        }
        is_playing.update(|is_playing| *is_playing ^= true);
    };

    let cells = Memo::new(move |_| recorded.read().game().displayed_cells());
    let status = Memo::new(move |_| recorded.read().status());
    let explanation = Memo::new(move |_| recorded.read().explanation());
    let last_move =
        move || recorded.read().log().steps.last().map(|step| (step.at, Mark::Evidence)).into_iter().collect();
    let marks = Memo::new(move |_| explanation.read().as_ref().map_or_else(last_move, marks_of));
    let chrono = Signal::derive(move || Chrono::at(recorded.read().log().millis, false, Timestamp::default()));
    let message = move || explanation.get().map(|why| view! { <p class="mines-message">{text::explanation(&why)}</p> });
    view! {
        <GamePanel grid=setup.grid status>
            <Counters cells mines=setup.mines chrono>
                <span class="mines-face" aria-hidden="true">
                    {move || face(status.get())}
                </span>
            </Counters>
            <Board grid=setup.grid cells marks is_frozen=true zoom />
            <div class="mines-controls">
                <div class="mines-playback">
                    <button
                        type="button"
                        class="pixel-button"
                        aria-label=text::previous_move()
                        on:click=move |_| go_to(shown.get().saturating_sub(1))
                    >
                        "−1"
                    </button>
                    <button type="button" class="pixel-button go" on:click=toggle>
                        {move || if is_playing.get() { text::pause() } else { text::watch() }}
                    </button>
                    <button
                        type="button"
                        class="pixel-button"
                        aria-label=text::next_move()
                        on:click=move |_| go_to(shown.get() + 1)
                    >
                        "+1"
                    </button>
                    <input
                        type="range"
                        aria-label=text::moves()
                        min=0
                        max=last
                        prop:value=shown
                        on:input=move |event| go_to(event_target_value(&event).parse().unwrap_or(0))
                    />
                </div>
                {outcome_figures(&outcome, None)}
                {message}
            </div>
        </GamePanel>
    }
}
