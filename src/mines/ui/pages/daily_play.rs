use super::daily::for_members;
use crate::{
    base::{ApiResult, Day},
    mines::{
        api::{play_moves, start_daily},
        paths,
        rules::{Level, MinesError, Size, held::HeldView},
        text,
        ui::{
            board::{Zoom, ZoomButton},
            frame::Frame,
            held::HeldGame,
            held_table::HeldTable,
            keeping::Locker,
            pixel::Toolbar,
            result::{ResultDialog, Verdict},
        },
    },
    ui::{page::use_query, toast::Toasts},
};
use leptos::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, serde::Deserialize)]
struct Asked {
    level: Option<Level>,
    day: Option<Day>,
}

#[component]
pub fn DailyPlayPage() -> impl IntoView {
    let asked = use_query::<Asked>();
    let zoom = Zoom::new();
    // Not on the server, where the page must not depend on its query.
    let heading = RwSignal::new(text::daily_board().to_owned());
    Effect::new(move || {
        if let Some(level) = asked.get_untracked().level {
            heading.set(format!("{} · {}", text::daily_board(), text::size(Size::Level(level))));
        }
    });
    view! {
        <Frame title=text::daily_board()>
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
    let game = HeldGame::new(view, |id, moves| Box::pin(play_moves(id, moves)));
    let locker = Locker::get();
    let is_over = Memo::new(move |_| game.status().is_over());
    let has_records = Memo::new(move |_| locker.is_loaded());
    let verdict = RwSignal::new(None);
    let toasts = Toasts::get();
    Effect::new(move || {
        // Against the player's records, so not before they are known.
        if is_over.get() && has_records.get() {
            let outcome = game.view.read_untracked().outcome.clone();
            verdict.set(outcome.map(|outcome| untrack(|| Verdict::pronounce(outcome, locker, toasts))));
        }
    });
    view! { <HeldTable game zoom aftermath=move || verdict.get().map(result) /> }.into_any()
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
