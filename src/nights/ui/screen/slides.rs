//! The lists that take turns on the projector.

use crate::{
    base::label::fold,
    nights::{
        rules::{Phase, ScreenState},
        text::{self, results},
        ui::pairings::{Pairing, by_name},
    },
    ui::timer::{ServerClock, every},
};
use leptos::prelude::*;

/// As many as can be read from the back of a room.
const LINES_PER_SLIDE: usize = 32;
const LINES_IN_ONE_COLUMN: usize = 12;
const SLIDE_MS: u32 = 12_000;
/// Until the clock has run this long, people are still looking for their seats.
const SEATING_SECONDS: u32 = 180;

#[derive(Clone, Default, PartialEq)]
struct Line {
    rank: Option<u32>,
    name: String,
    figure: Option<String>,
    aside: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
struct Slide {
    heading: String,
    lines: Vec<Line>,
    is_wide: bool,
}

#[component]
pub fn Slides(state: RwSignal<ScreenState>, time: ServerClock) -> impl IntoView {
    let is_seating = Memo::new(move |_| state.read().night.clock.seconds_spent(time.now()) < SEATING_SECONDS);
    let slides = Memo::new(move |_| slides(&state.read(), is_seating.get()));
    let turn = RwSignal::new(0_usize);
    every(SLIDE_MS, move || *turn.write() += 1);
    let shown = Memo::new(move |_| {
        slides.with(|slides| slides.get(turn.get() % slides.len().max(1)).cloned()).unwrap_or_default()
    });
    let line = |Line { rank, name, figure, aside }| {
        view! {
            <li>
                {rank.map(|rank| view! { <span class="rank">{rank}</span> })} <bdi>{name}</bdi>
                {figure.map(|figure| view! { <b>{figure}</b> })}
                {aside.map(|aside| view! { <bdi class="muted">{aside}</bdi> })}
            </li>
        }
    };
    view! {
        <section class="screen-slide" class:two-columns=move || shown.read().is_wide>
            <h2>{move || shown.read().heading.clone()}</h2>
            <ul>{move || shown.get().lines.into_iter().map(line).collect_view()}</ul>
        </section>
    }
}

fn slides(state: &ScreenState, is_seating: bool) -> Vec<Slide> {
    let night = &state.night;
    match night.round {
        0 => paged(&format!("{} · {}", text::here(), night.players.len()), arrivals(state)),
        _ if night.summary.phase == Phase::Over => paged(results::final_standings(), standings(state)),
        _ if night.is_round_settled() => paged(text::standings(), standings(state)),
        _ if is_seating || state.standings.iter().all(|standing| standing.opponents.is_empty()) => pairings(state),
        _ => [pairings(state), paged(text::standings(), standings(state))].concat(),
    }
}

fn paged(heading: &str, lines: Vec<Line>) -> Vec<Slide> {
    let pages = lines.len().div_ceil(LINES_PER_SLIDE).max(1);
    let slide = |page: usize| Slide {
        heading: if pages == 1 {
            heading.to_owned()
        } else {
            format!("{heading} · {}", text::page_of(page + 1, pages))
        },
        lines: lines.iter().skip(page * LINES_PER_SLIDE).take(LINES_PER_SLIDE).cloned().collect(),
        is_wide: lines.len() > LINES_IN_ONE_COLUMN,
    };
    (0..pages).map(slide).collect()
}

fn arrivals(state: &ScreenState) -> Vec<Line> {
    let mut names: Vec<String> = state.night.players.iter().map(|player| text::name(&player.name)).collect();
    names.sort_by_cached_key(|name| fold(name));
    names.into_iter().map(|name| Line { name, ..Line::default() }).collect()
}

/// Three opponents would not fit, and the table's number is enough to find them.
fn pairings(state: &ScreenState) -> Vec<Slide> {
    let line = |Pairing { name, table, opponents }| {
        let (figure, aside) = match opponents.as_slice() {
            [] => ("–".to_owned(), Some(text::bye().to_owned())),
            [only] => (table.to_string(), Some(only.clone())),
            _ => (table.to_string(), None),
        };
        Line { rank: None, name, figure: Some(figure), aside }
    };
    paged(text::tables(), by_name(&state.night).into_iter().map(line).collect())
}

fn standings(state: &ScreenState) -> Vec<Line> {
    let lines = state.standings.iter().map(|standing| Line {
        rank: Some(standing.rank),
        name: text::name(&standing.player.name),
        figure: Some(standing.points.to_string()),
        aside: Some(results::tally(standing.matches)),
    });
    lines.collect()
}
