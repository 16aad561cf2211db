use super::daily::for_members;
use crate::{
    base::ApiResult,
    mines::{
        api::start_daily,
        paths,
        rules::{Action, Level, MinesError, Move, Status, held::HeldView},
        text,
        ui::{
            board::{Board, Zoom, ZoomButton, focus_board},
            feedback::Cue,
            frame::Frame,
            held::HeldGame,
            keeping::Locker,
            pixel::{Toolbar, figures},
            table::{Counters, ModeSwitch, ResultDialog, Table, face, tips},
        },
    },
    ui::page::{lazy_page, use_query},
};
use leptos::prelude::*;

lazy_page!(DailyPlayRoute => DailyPlayPage);

#[derive(Default, PartialEq, serde::Deserialize)]
struct Asked {
    level: Option<Level>,
}

#[component]
fn DailyPlayPage() -> impl IntoView {
    let (asked, zoom) = (use_query::<Asked>(), Zoom::new());
    view! {
        <Frame title=text::daily_board() class="mines-game">
            <Toolbar heading=text::daily_board() back_to=paths::DAILY><ZoomButton zoom /></Toolbar>
            {for_members(move || start(asked.read_untracked().level), move |view| attempt(view, zoom))}
        </Frame>
    }
}

/// A mistyped address must not spend a try at another level.
async fn start(level: Option<Level>) -> ApiResult<HeldView> {
    start_daily(level.ok_or(MinesError::UnknownLevel)?).await
}

fn attempt(view: HeldView, zoom: Zoom) -> AnyView {
    let (grid, mines, locker, mode) = (view.grid(), view.mine_count, Locker::get(), RwSignal::default());
    let game = HeldGame::new(view);
    let (cells, status) = (Memo::new(move |_| game.cells()), Memo::new(move |_| game.status()));
    let is_over = Memo::new(move |_| status.get().is_over());
    let cue = move |action| untrack(|| Cue::after(action, status.get()).give(locker.preferences()));
    let play = Callback::new(move |next: Move| _ = game.play(next).then(|| cue(next.action)));
    Effect::watch(move || is_over.get(), move |_, _, _| cue(Action::Reveal), false);
    Effect::new(focus_board);

    let help = move || match game.is_cut_off.get() {
        true => view! { <p class="mines-lesson" role="alert">{text::reconnecting()}</p> }.into_any(),
        false => tips(),
    };
    let dock = move || match is_over.get() {
        true => result(&game.view.read_untracked()),
        false => view! { <ModeSwitch mode /> {help} }.into_any(),
    };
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

fn result(view: &HeldView) -> AnyView {
    let (status, time) = (view.status, text::exact_time(view.millis));
    view! {
        <ResultDialog status>
            {figures("mines-figures", vec![(text::time().to_owned(), time)])}
            {(status == Status::Lost).then(|| view! { <p class="mines-lesson">{text::mines_stay_hidden()}</p> })}
            <a class="pixel-button go" href=paths::DAILY>{text::leaderboard()}</a>
        </ResultDialog>
    }
    .into_any()
}
