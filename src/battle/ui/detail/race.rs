//! A racer's screen, and the replays. Both leave the site's shell for the minesweeper's look.

use super::{active::EndButton, live::LiveBattle, projector::ProjectorButton};
use crate::{
    battle::{
        api,
        rules::{BattleId, BattleState, MAX_PLAYERS, Participant, RaceReplay},
        text,
        ui::run_sign::run_sign,
    },
    mines::{
        rules::{self as mines, server_game::ServerGameView},
        ui::embed::{EmbeddedScreen, RemoteGame, RemoteGamePanel, ReplayPlayer, Zoom},
    },
    ui::{dialog::Confirm, storage::Storage, timer::every},
};
use leptos::{html, prelude::*};
use leptos_meta::Title;

const ASK_AGAIN_MS: u32 = 300;

pub fn replay_page(id: BattleId, seat: usize) -> String {
    format!("{}&replay={seat}", api::page_of(id))
}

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

#[component]
pub fn ReplayScreen(state: BattleState, replay: Option<RaceReplay>) -> impl IntoView {
    let zoom = Zoom::new();
    let heading = text::title_of(&state);
    let id = state.battle_id;
    let seat = replay.as_ref().map(|replay| replay.seat);
    let game = replay.and_then(|replay| mines::RecordedGame::replay(&replay.log).ok());
    let tab = |racer: &Participant| {
        let name = format!("{}. {}", racer.seat, text::name_of(racer, &state));
        let current = (Some(racer.seat) == seat).then_some("page");
        view! {
            <a class="pixel-button" href=replay_page(id, racer.seat) aria-current=current>
                <bdi>{name}</bdi>
            </a>
        }
    };
    let tabs = state.participants.iter().map(tab).collect_view();
    let is_crowded = state.is_crowded();
    // A crowd's tabs scroll sideways.
    let strip = NodeRef::<html::Nav>::new();
    Effect::new(move |_: Option<Option<()>>| {
        let strip = strip.get()?;
        let current = strip.query_selector("[aria-current]").ok()??.get_bounding_client_rect();
        let whole = strip.get_bounding_client_rect();
        strip.scroll_by_with_x_and_y(current.x() - whole.x() - (whole.width() - current.width()) / 2.0, 0.0);
        Some(())
    });
    view! {
        <Title text=heading.clone() />
        <EmbeddedScreen heading back_to=api::page_of(id) zoom>
            <nav class="race-tabs" class:crowded=is_crowded node_ref=strip aria-label=text::players_label()>
                {tabs}
            </nav>
            {game.map(|game| view! { <ReplayPlayer game zoom /> })}
        </EmbeddedScreen>
    }
}
