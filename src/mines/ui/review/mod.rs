//! A finished game, stepped through on the board with a verdict on each move.

mod actions;
mod moment;
mod playback;
mod report;

use super::{
    board::{Board, Zoom, ZoomButton},
    frame::Frame,
    panel::{Counters, GamePanel, still_face},
    pixel::{Toolbar, load_in_browser},
    storage::{ProgressStorage, practice},
};
use crate::{
    base::{ApiResult, Timestamp},
    mines::{
        paths,
        rules::{
            Chrono, Key, Log, MinesError, RecordedGame,
            logic::Knowledge,
            review::{self, Review},
        },
        text,
    },
    ui::{page::use_query_of, timer::device_now},
};
use actions::Actions;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use moment::{ChancesSwitch, Moment, MomentCard, remembered_chances_switch};
use playback::{Playback, PlaybackControls};
use report::Report;

/// Judging gives way to the page after this long.
const SLICE_MILLIS: u32 = 30;

#[derive(Clone, PartialEq, serde::Deserialize)]
struct ReviewQuery {
    id: Key,
}

#[component]
pub fn ReviewPage() -> impl IntoView {
    let zoom = Zoom::new();
    view! {
        <Frame title=text::review()>
            <Toolbar heading=text::review() back_to=paths::HISTORY>
                <ZoomButton zoom />
            </Toolbar>
            <StoredGame zoom />
        </Frame>
    }
}

#[component]
fn StoredGame(zoom: Zoom) -> impl IntoView {
    let query = use_query_of::<ReviewQuery>(paths::REVIEW);
    let storage = ProgressStorage::get();
    load_in_browser(move || load(storage, query.get()), move |review| view! { <ReviewPanel review zoom /> })
}

/// For a page that already has the log.
pub fn review_of(log: Log, zoom: Zoom) -> AnyView {
    load_in_browser(move || judge(log.clone()), move |review| view! { <ReviewPanel review zoom /> })
}

async fn load(storage: ProgressStorage, query: Option<ReviewQuery>) -> ApiResult<Review> {
    let id = query.ok_or(MinesError::UnknownGame)?.id;
    match practice::find(storage.owner, &id) {
        Some(played) => Ok(judge(played.log).await?.of_practice(played.first_move, played.is_board_unseen)),
        None => judge(storage.replay(id).await?).await,
    }
}

async fn judge(log: Log) -> ApiResult<Review> {
    let game = RecordedGame::replay(&log)?;
    let mut verdicts = Vec::new();
    let mut resumed_at = device_now();
    for verdict in review::verdicts(log) {
        verdicts.push(verdict);
        if device_now().millis_since(resumed_at) >= SLICE_MILLIS {
            TimeoutFuture::new(0).await;
            resumed_at = device_now();
        }
    }
    Ok(Review::new(game, verdicts))
}

#[component]
fn ReviewPanel(review: Review, zoom: Zoom) -> impl IntoView {
    let setup = review.game.game().setup();
    let summary = text::summary(review.summary());
    let playback = Playback::new(review);
    let position = playback.position;
    let cells = Memo::new(move |_| position.read().game().displayed_cells());
    let status = Memo::new(move |_| position.read().status());
    let chrono = Signal::derive(move || Chrono::at(position.read().log().millis, false, Timestamp::default()));
    let moment = Memo::new(move |_| Moment::of(&playback.review.read_value(), &position.read()));
    let marks = Memo::new(move |_| moment.read().marks.clone());
    let shows_chances = remembered_chances_switch();
    let chances = Memo::new(move |_| {
        let position = position.read();
        let game = position.game();
        (shows_chances.get() && game.is_under_way()).then(|| Knowledge::of(setup, game.cells()).chances())?
    });
    let cursor = RwSignal::new(setup.grid.centre());
    view! {
        <GamePanel grid=setup.grid status class:review=true>
            <Counters cells mines=setup.mines chrono>
                {still_face(status)}
            </Counters>
            <Board grid=setup.grid cells marks chances cursor is_frozen=true zoom />
            <h2 class="mines-summary">{summary}</h2>
            <div class="mines-controls">
                <PlaybackControls playback>
                    <ChancesSwitch playback is_on=shows_chances />
                </PlaybackControls>
                <MomentCard playback moment shows_chances chances cursor />
                <Actions playback />
                <Report playback />
            </div>
        </GamePanel>
    }
}
