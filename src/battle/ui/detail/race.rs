//! A racer's screen. It leaves the site's shell for the minesweeper's look.

use super::{active::EndButton, live::LiveBattle, projector::ProjectorButton};
use crate::{
    battle::{
        api,
        rules::{BattleId, BattleState, MAX_PLAYERS, Participant},
        text,
        ui::run_sign::run_sign,
    },
    mines::{
        rules::server_game::ServerGameView,
        ui::embed::{EmbeddedScreen, RemoteGame, RemoteGamePanel, Zoom},
    },
    ui::{dialog::Confirm, storage::Storage, timer::every},
};
use leptos::prelude::*;

const ASK_AGAIN_MS: u32 = 300;

#[component]
pub fn RacerScreen(live: LiveBattle) -> impl IntoView {
    let zoom = Zoom::new();
    let heading = live.state.with_untracked(text::title_of);
    let has_board = live.select(|state| board_of(state).is_some());
    let board = move || match has_board.get().then(|| live.state.with_untracked(board_of)).flatten() {
        Some(board) => view! { <RaceBoard board live zoom /> }.into_any(),
        None => view! { <Countdown live /> }.into_any(),
    };
    let rows =
        move || live.state.with(|state| followed(state).iter().map(|racer| progress_row(racer, state)).collect_view());
    view! {
        <EmbeddedScreen heading back_to="/battles".to_owned() zoom>
            <ol class="race-progress" aria-label=text::standings()>
                {rows}
            </ol>
            {board}
        </EmbeddedScreen>
    }
}

/// Everyone, or in a crowd the racer's three best rivals and then the racer, who so stays in one place.
fn followed(state: &BattleState) -> Vec<Participant> {
    if !state.is_crowded() {
        return state.participants.clone();
    }
    let rivals = state.standings(state.now).into_iter().filter(|racer| Some(racer.seat) != state.your_seat());
    rivals.take(MAX_PLAYERS as usize - 1).chain(state.you().cloned()).collect()
}

fn board_of(state: &BattleState) -> Option<ServerGameView> {
    state.player_view.as_ref()?.board.clone()
}

#[component]
fn RaceBoard(board: ServerGameView, live: LiveBattle, zoom: Zoom) -> impl IntoView {
    // A race may end with moves unsent, which must not outlive the tab.
    let game =
        RemoteGame::new("race", Storage::Session, board, |id, moves| Box::pin(api::race_moves(BattleId(id.0), moves)));
    let pushed = live.select(board_of);
    Effect::new(move || _ = pushed.get().map(|board| game.catch_up(board)));
    let when_over = move || {
        view! {
            <p class="mines-message">{text::out_of_the_race()}</p>
            <EndButton live />
            <ProjectorButton live />
        }
    };
    let give_up = move || live.send(api::battle_give_up(live.id));
    let while_playing = move || {
        view! {
            <Confirm
                label=text::give_up()
                question=text::give_up_question()
                warning=text::give_up_warning()
                on_confirm=give_up
            />
            <ProjectorButton live />
        }
    };
    view! { <RemoteGamePanel game zoom when_over while_playing /> }
}

#[component]
fn Countdown(live: LiveBattle) -> impl IntoView {
    let start = live.state.with_untracked(|state| state.race.and_then(|race| race.starts_at)).unwrap_or_default();
    let seconds = Memo::new(move |_| start.millis_since(live.clock.now()).div_ceil(1000));
    // Where the socket does not get through, the next poll would be seconds late.
    every(ASK_AGAIN_MS, move || {
        if live.clock.exact() >= start {
            live.refresh();
        }
    });
    view! {
        <div class="race-countdown">
            <p role="timer" aria-live="assertive">
                {move || seconds.get().max(1)}
            </p>
            <p>{text::get_ready()}</p>
        </div>
    }
}

fn progress_row(racer: &Participant, state: &BattleState) -> AnyView {
    let cells = racer.cells.unwrap_or(0);
    let sign = run_sign(racer.run);
    let is_out = sign.is_some();
    let is_yours = state.your_seat() == Some(racer.seat);
    let safe_cells = state.race.map_or(1, |race| race.safe_cells);
    let rank = racer.rank.filter(|_| state.is_crowded()).map(|rank| format!("{rank}. ")).unwrap_or_default();
    view! {
        <li class:yours=is_yours class:out=is_out>
            <bdi>{rank + &racer.name}</bdi>
            <span>{sign}{format!("{cells}/{safe_cells}")}</span>
            <progress max=safe_cells value=cells aria-hidden="true"></progress>
        </li>
    }
    .into_any()
}
