use super::live::Live;
use crate::{
    base::minutes_and_seconds,
    battle::{
        rules::{BattleState, Participant},
        text,
    },
};
use leptos::prelude::*;

#[component]
pub fn Standings(live: Live) -> impl IntoView {
    let standings = Memo::new(move |_| {
        let now = live.clock.now();
        live.state.with(|state| state.standings(now))
    });
    let rows = move || {
        let (standings, state) = (standings.get(), live.state.get());
        standings.into_iter().map(|participant| standing(participant, &state)).collect_view()
    };
    view! {
        <section class="panel stack">
            <h2>{text::standings()}</h2>
            <ol class="battle-standings" aria-label=text::standings()>{rows}</ol>
        </section>
    }
    .into_any()
}

fn standing(participant: Participant, state: &BattleState) -> AnyView {
    let Participant { seat, run, session_open, duration_seconds, links, score, rank, .. } = participant;
    let has_started = participant.started_at.is_some();
    let is_leading = has_started && rank == Some(1) && state.criterion.can_win_with(run);
    let time = if has_started { minutes_and_seconds(duration_seconds) } else { "–".to_owned() };
    let mut details = format!("{} · {}", text::seat(seat), text::run_name(run));
    if state.criterion.counts_links() {
        details = format!("{details} · {}", text::links_and_score(links, score));
    }
    let longest = state.participants.iter().map(|each| each.duration_seconds).max().filter(|_| state.ending.is_some());
    let full_bar = longest.or(state.timer_seconds).unwrap_or(1).max(1);
    let rank = rank.filter(|_| has_started || run.is_over()).map_or_else(|| "–".to_owned(), |rank| rank.to_string());
    let name = player_name(&participant, state);
    view! {
        <li class:leading=is_leading class:running=session_open>
            <span class="battle-disc">{rank}</span>
            <div class="battle-player">{name}<small>{details}</small></div>
            <span class="battle-time">{time}</span>
            <progress max=full_bar value=duration_seconds aria-hidden="true"></progress>
        </li>
    }
    .into_any()
}

pub fn player_name(participant: &Participant, state: &BattleState) -> AnyView {
    let badge = |label: &'static str| view! { <span class="badge">{label}</span> };
    let host = participant.is_host.then(|| badge(text::host()));
    let you = (state.your_seat() == Some(participant.seat)).then(|| badge(text::you()));
    let name = participant.name.clone();
    view! { <p class="battle-name"><bdi>{name}</bdi>{host}{you}</p> }.into_any()
}
