use super::daily::for_members;
use crate::{
    base::{ApiResult, Day},
    mines::{
        api::{play_moves, start_daily},
        paths,
        rules::{Level, MinesError, Size, server_game::ServerGameView},
        text,
        ui::{
            board::{Zoom, ZoomButton},
            frame::Frame,
            pixel::Toolbar,
            remote_game::RemoteGame,
            remote_panel::RemoteGamePanel,
            result::{GameResult, ResultDialog},
            storage::ProgressStorage,
        },
    },
    ui::{
        page::use_query,
        storage::Storage,
        timer::{date_and_time, device_now},
        toast::Toasts,
    },
};
use leptos::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, serde::Deserialize)]
struct DailyQuery {
    level: Option<Level>,
    day: Option<Day>,
}

#[component]
pub fn DailyPlayPage() -> impl IntoView {
    let query = use_query::<DailyQuery>();
    let zoom = Zoom::new();
    // Not on the server, where the page must not depend on its query.
    let heading = RwSignal::new(text::daily_board().to_owned());
    Effect::new(move || {
        if let Some(level) = query.get_untracked().level {
            heading.set(format!("{} · {}", text::daily_board(), text::size(Size::Level(level))));
        }
    });
    view! {
        <Frame title=text::daily_board()>
            <Toolbar heading back_to=paths::DAILY>
                <ZoomButton zoom />
            </Toolbar>
            {for_members(move || start(query.get_untracked()), move |board| view! { <DailyGame board zoom /> })}
        </Frame>
    }
}

/// A mistyped address must not spend a try at another level.
async fn start(DailyQuery { level, day }: DailyQuery) -> ApiResult<ServerGameView> {
    start_daily(level.ok_or(MinesError::UnknownLevel)?, day).await
}

#[component]
fn DailyGame(board: ServerGameView, zoom: Zoom) -> impl IntoView {
    let game = RemoteGame::new("daily", Storage::Local, board, |id, moves| Box::pin(play_moves(id, moves)));
    let storage = ProgressStorage::get();
    let is_over = Memo::new(move |_| game.status().is_over());
    let has_records = Memo::new(move |_| storage.is_loaded());
    let result = RwSignal::new(None);
    let toasts = Toasts::get();
    Effect::new(move || {
        // The result is compared with the player's records, so it waits for them.
        if is_over.get() && has_records.get() {
            let outcome = game.view.read_untracked().outcome.clone();
            result.set(outcome.map(|outcome| untrack(|| GameResult::record(outcome, storage, toasts))));
        }
    });
    view! { <RemoteGamePanel game zoom when_over=move || result.get().map(result_dialog) /> }
}

fn result_dialog(result: GameResult) -> impl IntoView {
    let sealed_until = result.outcome.review_opens(device_now());
    let remark = sealed_until.map(|time| text::sealed_result(&date_and_time(time)));
    let remark = remark
        .map(|sealed| if result.outcome.is_won { sealed } else { format!("{sealed} {}", text::mines_stay_hidden()) });
    let review = sealed_until.is_none().then(|| {
        view! {
            <a class="pixel-button" href=paths::review(&result.outcome.id)>
                {text::review()}
            </a>
        }
    });
    view! {
        <ResultDialog result remark>
            <a class="pixel-button go" href=paths::DAILY>
                {text::leaderboard()}
            </a>
            {review}
        </ResultDialog>
    }
}
