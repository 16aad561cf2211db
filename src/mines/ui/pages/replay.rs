use crate::{
    base::{ApiResult, Timestamp},
    mines::{
        paths,
        rules::{Chrono, Key, MinesError, Run},
        text,
        ui::{
            board::{Board, Mark, Zoom, ZoomButton, marks_of},
            frame::Frame,
            keeping::Locker,
            pixel::{Toolbar, fetched},
            result::outcome_figures,
            table::{Counters, Table, face},
        },
    },
    ui::{page::use_query, timer::Timer},
};
use leptos::prelude::*;

/// A replay keeps the game's pace, within these bounds for each move.
const SHORTEST_WAIT_MS: u32 = 80;
const LONGEST_WAIT_MS: u32 = 1500;

#[derive(Default, PartialEq, serde::Deserialize)]
struct Asked {
    id: Key,
}

#[component]
pub fn ReplayPage() -> impl IntoView {
    let asked = use_query::<Asked>();
    let zoom = Zoom::new();
    view! {
        <Frame title=text::replay()>
            <Toolbar heading=text::replay() back_to=paths::HISTORY><ZoomButton zoom /></Toolbar>
            {fetched(move || load(Locker::get(), asked.read_untracked().id.clone()), move |run| replay_player(run, zoom))}
        </Frame>
    }
}

async fn load(locker: Locker, id: Key) -> ApiResult<Run> {
    if id == Key::default() {
        return Err(MinesError::UnknownGame.into());
    }
    Ok(Run::replay(&locker.replay(id).await?)?)
}

pub fn replay_player(whole: Run, zoom: Zoom) -> AnyView {
    let setup = whole.log().variant.setup();
    let outcome = whole.outcome();
    let last = whole.log().steps.len();
    let whole = StoredValue::new(whole);
    let shown = RwSignal::new(0);
    let is_playing = RwSignal::new(true);
    let timer = Timer::new();
    let run = Memo::new(move |_| {
        Run::replay_until(whole.read_value().log(), shown.get()).unwrap_or_else(|_| whole.get_value())
    });
    Effect::new(move || match whole.read_value().log().steps.get(shown.get()).filter(|_| is_playing.get()) {
        Some(next) => {
            let wait = (next.millis - run.read().log().millis).clamp(SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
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

    let cells = Memo::new(move |_| run.read().game().cells_told());
    let status = Memo::new(move |_| run.read().status());
    let lesson = Memo::new(move |_| run.read().lesson());
    let last_move = move || run.read().log().steps.last().map(|step| (step.at, Mark::Evidence)).into_iter().collect();
    let marks = Memo::new(move |_| lesson.read().as_ref().map_or_else(last_move, marks_of));
    let chrono = Signal::derive(move || Chrono::at(run.read().log().millis, false, Timestamp::default()));
    view! {
        <Table grid=setup.grid status>
            <Counters cells mines=setup.mines chrono>
                <span class="mines-face" aria-hidden="true">{move || face(status.get())}</span>
            </Counters>
            <Board grid=setup.grid cells marks is_frozen=true zoom />
            <div class="mines-dock">
                <div class="mines-transport">
                    <button type="button" class="pixel-button" aria-label=text::previous_move() on:click=move |_| go_to(shown.get().saturating_sub(1))>"−1"</button>
                    <button type="button" class="pixel-button go" on:click=toggle>{move || if is_playing.get() { text::pause() } else { text::watch() }}</button>
                    <button type="button" class="pixel-button" aria-label=text::next_move() on:click=move |_| go_to(shown.get() + 1)>"+1"</button>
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
                {move || lesson.read().as_ref().map(|lesson| view! { <p class="mines-lesson">{text::lesson(lesson)}</p> })}
            </div>
        </Table>
    }
    .into_any()
}
