use super::live::LiveBattle;
use crate::{
    base::minutes_and_seconds,
    battle::{
        rules::{BattleState, Participant},
        text,
    },
};
use leptos::prelude::*;

const NO_FIGURE: &str = "–";

#[component]
pub fn Standings(live: LiveBattle) -> impl IntoView {
    let standings = Memo::new(move |_| live.state.read().standings(live.clock.now()));
    let rows = move || {
        let standings = standings.get();
        let state = live.state.get();
        let leaders = state.leaders(&standings);
        standings.into_iter().map(|one| standing(leaders.contains(&one.seat), one, &state)).collect_view()
    };
    let is_crowded = live.state.read_untracked().is_crowded();
    view! {
        <section class="panel stack">
            <h2>{text::standings()}</h2>
            <ol class="battle-standings" class:crowded=is_crowded aria-label=text::standings()>
                {rows}
            </ol>
        </section>
    }
}

fn standing(is_leading: bool, participant: Participant, state: &BattleState) -> AnyView {
    let Participant { run, session_open, duration_seconds, rank, .. } = participant;
    let has_started = participant.started_at.is_some();
    let time = duration_seconds.filter(|_| has_started).map_or_else(|| NO_FIGURE.to_owned(), minutes_and_seconds);
    let (done, whole) = progress_bar(&participant, state);
    let rank =
        rank.filter(|_| has_started || run.is_over()).map_or_else(|| NO_FIGURE.to_owned(), |rank| rank.to_string());
    view! {
        <li class:leading=is_leading class:running=session_open>
            <span class="battle-disc">{rank}</span>
            <div class="battle-player">
                {player_name(&participant, state)}<small>{text::details_of(&participant, state)}</small>
            </div>
            <span class="battle-time">{time}</span>
            <progress max=whole value=done aria-hidden="true"></progress>
        </li>
    }
    .into_any()
}

/// Cells in a race. Otherwise time: against the timer, then once all is over against the longest.
fn progress_bar(participant: &Participant, state: &BattleState) -> (u32, u32) {
    if let Some(race) = state.race {
        return (participant.cells.unwrap_or(0), race.safe_cells);
    }
    let longest = state.participants.iter().filter_map(|each| each.duration_seconds).max().filter(|_| !state.is_open());
    (participant.duration_seconds.unwrap_or(0), longest.or(state.timer_seconds).unwrap_or(1).max(1))
}

pub fn player_name(participant: &Participant, state: &BattleState) -> AnyView {
    let badge = |label: &'static str| view! { <span class="badge">{label}</span> };
    let host = participant.is_host.then(|| badge(text::host()));
    let you = (state.your_seat() == Some(participant.seat)).then(|| badge(text::you()));
    view! {
        <p class="battle-name">
            <bdi>{text::name_of(participant, state)}</bdi>
            {host}
            {you}
        </p>
    }
    .into_any()
}
