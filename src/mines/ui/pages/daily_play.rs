use super::daily::for_members;
use crate::{
    base::{ApiResult, Day},
    mines::{
        api::start_daily,
        paths,
        rules::{Action, Level, MinesError, Move, Size, held::HeldView},
        text,
        ui::{
            board::{Board, Zoom, ZoomButton, focus_board},
            feedback::Cue,
            frame::Frame,
            held::HeldGame,
            keeping::Locker,
            pixel::Toolbar,
            result::{ResultDialog, Verdict},
            table::{Counters, ModeSwitch, Table, face, tips},
        },
    },
    ui::{
        page::{lazy_page, use_query},
        toast::Toasts,
    },
};
use leptos::prelude::*;

lazy_page!(DailyPlayRoute => DailyPlayPage);

#[derive(Clone, Copy, Default, PartialEq, serde::Deserialize)]
struct Asked {
    level: Option<Level>,
    day: Option<Day>,
}

#[component]
fn DailyPlayPage() -> impl IntoView {
    let (asked, zoom) = (use_query::<Asked>(), Zoom::new());
    // Not on the server, where the page must not depend on its query.
    let heading = RwSignal::new(text::daily_board().to_owned());
    Effect::new(move || {
        if let Some(level) = asked.get_untracked().level {
            heading.set(format!("{} · {}", text::daily_board(), text::size(Size::Level(level))));
        }
    });
    view! {
        <Frame title=text::daily_board() class="mines-game">
            <Toolbar heading back_to=paths::DAILY><ZoomButton zoom /></Toolbar>
            {for_members(move || start(asked.get_untracked()), move |view| attempt(view, zoom))}
        </Frame>
    }
}

/// A mistyped address must not spend a try at another level.
async fn start(Asked { level, day }: Asked) -> ApiResult<HeldView> {
    start_daily(level.ok_or(MinesError::UnknownLevel)?, day).await
}

fn attempt(view: HeldView, zoom: Zoom) -> AnyView {
    let (grid, mines, locker, mode) = (view.grid(), view.mine_count, Locker::get(), RwSignal::default());
    let game = HeldGame::new(view);
    let (cells, status) = (Memo::new(move |_| game.cells()), Memo::new(move |_| game.status()));
    let is_over = Memo::new(move |_| status.get().is_over());
    let has_records = Memo::new(move |_| locker.is_loaded());
    let cue = move |action| untrack(|| Cue::after(action, status.get()).give(locker.preferences()));
    let play = Callback::new(move |next: Move| {
        if game.play(next) {
            cue(next.action);
        }
    });
    let (verdict, toasts) = (RwSignal::new(None), Toasts::get());
    Effect::new(move || {
        // Against the player's records, so not before they are known.
        if is_over.get() && has_records.get() {
            let outcome = game.view.read_untracked().outcome.clone();
            verdict.set(outcome.map(|outcome| untrack(|| Verdict::pronounce(outcome, locker, toasts))));
        }
    });
    Effect::watch(move || is_over.get(), move |_, _, _| cue(Action::Reveal), false);
    Effect::new(focus_board);

    let help = move || match game.is_cut_off.get() {
        true => view! { <p class="mines-lesson" role="alert">{text::reconnecting()}</p> }.into_any(),
        false => tips(),
    };
    let dock = move || match verdict.get() {
        Some(verdict) => result(verdict),
        None => view! { <ModeSwitch mode /> {help} }.into_any(),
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

fn result(verdict: Verdict) -> AnyView {
    let remark = (!verdict.outcome.is_won).then(|| text::mines_stay_hidden().to_owned());
    view! {
        <ResultDialog verdict remark>
            <a class="pixel-button go" href=paths::DAILY>{text::leaderboard()}</a>
        </ResultDialog>
    }
    .into_any()
}
