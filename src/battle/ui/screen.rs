//! A race on a projector. Other pages embed it, so it uses no code of the board.

use super::run_sign::run_sign;
use crate::{
    base::{ApiError, JoinCode, minutes_and_seconds},
    battle::{
        api,
        rules::{BattleState, Ending, Participant, RunStatus, ScreenState, Status},
        text,
    },
    ui::{live_state::LiveState, loaded::Loaded, share::Qr, timer::Timer},
};
use leptos::prelude::*;

const RETRY_MS: u32 = 4000;

/// It loads and follows the race by itself, and fills its parent, which must have a height.
#[component]
pub fn RaceScreen(
    token: String,
    /// A wrong token sets the page's HTTP status.
    #[prop(optional)]
    whole_page: bool,
) -> impl IntoView {
    let token = StoredValue::new(token);
    let first = Resource::new(|| (), move |()| api::load_screen(token.get_value()));
    // Nobody stands by a projector to press Retry.
    let retry = Timer::new();
    Effect::new(move || {
        if first.get().is_some_and(|reply| reply.as_ref().is_err_and(ApiError::is_temporary)) {
            retry.start(RETRY_MS, move || first.refetch());
        }
    });
    view! {
        <div class="race-screen">
            <Loaded from=first whole_page children=move |first| live_screen(first, token) />
        </div>
    }
}

#[derive(Clone, PartialEq)]
enum Phase {
    Lobby(JoinCode),
    Countdown,
    Standings,
    Cancelled,
}

fn live_screen(first: ScreenState, token: StoredValue<String>) -> AnyView {
    let live = LiveState::new(first);
    let LiveState { state: screen, clock } = live;
    let path = format!("/api/battle/screen-live?token={}", token.get_value());
    let is_lost = live.follow(path, move || async move { _ = live.refresh(api::load_screen(token.get_value())).await });
    let battle = Memo::new(move |_| screen.read().battle.clone());
    let starts_at = move || battle.read().race.and_then(|race| race.starts_at).unwrap_or_default();
    let countdown = Memo::new(move |_| starts_at().millis_since(clock.now()).div_ceil(1000));
    let phase = Memo::new(move |_| match (screen.read().join_code.clone(), battle.read().status) {
        (Some(code), _) => Phase::Lobby(code),
        (_, Status::Cancelled) => Phase::Cancelled,
        (_, Status::Active) if countdown.get() > 0 => Phase::Countdown,
        _ => Phase::Standings,
    });
    let body = move || match phase.get() {
        Phase::Lobby(code) => lobby(code, battle),
        Phase::Countdown => get_ready(countdown),
        Phase::Standings => standings(battle),
        Phase::Cancelled => {
            view! { <p class="race-screen-note">{battle.with_untracked(text::ending_note)}</p> }.into_any()
        }
    };
    let heading =
        move || battle.with(|state| if state.is_open() { text::title_of(state) } else { text::verdict_of(state) });
    let details = move || match is_lost.get() {
        true => text::screen_reconnecting().to_owned(),
        false => battle.with(details_of),
    };
    let time_left = Memo::new(move |_| {
        let length = battle.with(|state| state.timer_seconds.filter(|_| state.status == Status::Active))?;
        Some(minutes_and_seconds(length.saturating_sub(clock.now().seconds_since(starts_at()))))
    });
    let timer = move || {
        let time = time_left.get()?;
        Some(view! {
            <p class="race-screen-clock" role="timer" aria-label=text::time_left_label()>
                {time}
            </p>
        })
    };
    view! {
        <div class="race-screen-frame">
            <div class="race-screen-head">
                <h2 dir="auto">{heading}</h2>
                <p>{details}</p>
                {timer}
            </div>
            {body}
        </div>
    }
    .into_any()
}

fn details_of(state: &BattleState) -> String {
    let winner = state.seated_at(state.winner_seat).filter(|winner| winner.run == RunStatus::Finished);
    let situation = match (state.status, winner.and_then(|winner| winner.duration_seconds)) {
        (Status::Waiting, _) => text::seats_taken(state.participants.len(), state.max_players),
        (Status::Active, _) => text::racers_left(state),
        (Status::Finished, Some(seconds)) => format!("{} · {}", text::run_cleared(), minutes_and_seconds(seconds)),
        _ if state.ending == Some(Ending::EndedByHost) => text::ended_by_host().to_owned(),
        (Status::Finished, None) => return text::ending_note(state),
        (Status::Cancelled, _) => text::title_of(state),
    };
    format!("{} · {situation}", text::mode_of(state))
}

fn lobby(code: JoinCode, battle: Memo<BattleState>) -> AnyView {
    let name = |racer: &Participant| view! { <li dir="auto">{racer.name.clone()}</li> };
    let joined = move || match &battle.read().participants[..] {
        [] => view! { <p class="race-screen-note">{text::nobody_yet()}</p> }.into_any(),
        racers => {
            view! { <ol aria-label=text::players_label()>{racers.iter().map(name).collect_view()}</ol> }.into_any()
        }
    };
    view! {
        <div class="race-screen-lobby">
            <div class="race-screen-invitation">
                <p>{text::scan_to_race()}</p>
                <Qr path=api::invitation_page(&code) label=text::join_qr() />
                <p class="race-screen-code" translate="no">
                    {code.0}
                </p>
            </div>
            {joined}
        </div>
    }
    .into_any()
}

fn get_ready(seconds: Memo<u32>) -> AnyView {
    view! {
        <div class="race-screen-countdown">
            <p role="timer">{move || seconds.get()}</p>
            <p>{text::get_ready()}</p>
        </div>
    }
    .into_any()
}

fn standings(battle: Memo<BattleState>) -> AnyView {
    let rows = move || {
        let state = battle.read();
        let safe_cells = state.race.map_or(1, |race| race.safe_cells);
        state.standings(state.now).into_iter().map(|racer| standing(racer, safe_cells)).collect_view()
    };
    view! {
        <ol class="race-screen-standings" aria-label=text::standings()>
            {rows}
        </ol>
    }
    .into_any()
}

fn standing(racer: Participant, safe_cells: u32) -> AnyView {
    let cells = racer.cells.unwrap_or(0);
    let sign = run_sign(racer.run);
    let is_out = matches!(racer.run, RunStatus::Exploded | RunStatus::GaveUp);
    let is_first = racer.rank == Some(1);
    view! {
        <li class:first=is_first class:out=is_out>
            <progress max=safe_cells value=cells aria-hidden="true"></progress>
            <b>{racer.rank}</b>
            <bdi>{racer.name}</bdi>
            <span>{sign}{text::percent(100 * cells / safe_cells)}</span>
        </li>
    }
    .into_any()
}
