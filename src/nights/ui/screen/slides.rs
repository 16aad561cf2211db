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
/// Two columns of large type hold this many, if each is a short name and a number.
const LARGE_LINES_IN_TWO_COLUMNS: usize = 24;
/// In characters. Beside a longer name, an opponent's would leave too little of it to tell namesakes apart.
const SHORT_NAME: usize = 13;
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
    is_dense: bool,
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
        <section
            class="screen-slide"
            class:two-columns=move || shown.read().is_wide
            class:dense=move || shown.read().is_dense
        >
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
    let is_wide = lines.len() > LINES_IN_ONE_COLUMN;
    let is_roomy = lines.iter().all(|line| line.aside.is_none() && is_short(&line.name));
    let slide = |page: usize| Slide {
        heading: if pages == 1 {
            heading.to_owned()
        } else {
            format!("{heading} · {}", text::page_of(page + 1, pages))
        },
        lines: lines.iter().skip(page * LINES_PER_SLIDE).take(LINES_PER_SLIDE).cloned().collect(),
        is_wide,
        is_dense: is_wide && !(is_roomy && lines.len() <= LARGE_LINES_IN_TWO_COLUMNS),
    };
    (0..pages).map(slide).collect()
}

fn is_short(name: &str) -> bool {
    name.chars().count() <= SHORT_NAME
}

fn arrivals(state: &ScreenState) -> Vec<Line> {
    let mut names: Vec<String> = state.night.players.iter().map(|player| text::name(&player.name)).collect();
    names.sort_by_cached_key(|name| fold(name));
    names.into_iter().map(|name| Line { name, ..Line::default() }).collect()
}

/// Opponents are left out where they would not fit: the table's number is enough to find them.
fn pairings(state: &ScreenState) -> Vec<Slide> {
    let pairings = by_name(&state.night);
    let has_room = pairings.len() <= LINES_IN_ONE_COLUMN || pairings.iter().all(|pairing| is_short(&pairing.name));
    let line = |Pairing { name, table, opponents }| {
        let (figure, aside) = match opponents.as_slice() {
            [] if has_room => ("–".to_owned(), Some(text::bye().to_owned())),
            [] => (text::bye().to_owned(), None),
            [only] if has_room => (table.to_string(), Some(only.clone())),
            _ => (table.to_string(), None),
        };
        Line { rank: None, name, figure: Some(figure), aside }
    };
    let tables = &state.night.tables;
    let mut awaited: Vec<u32> = tables.iter().filter(|table| !table.is_settled()).map(|table| table.number).collect();
    awaited.sort_unstable();
    let heading = match tables.iter().any(|table| table.result().is_some()) {
        true => format!("{} · {}", text::tables(), text::awaited(&text::some_tables(&awaited))),
        false => text::tables().to_owned(),
    };
    paged(&heading, pairings.into_iter().map(line).collect())
}

fn standings(state: &ScreenState) -> Vec<Line> {
    let has_room = state.standings.iter().all(|standing| is_short(&standing.player.name));
    let lines = state.standings.iter().map(|standing| Line {
        rank: Some(standing.rank),
        name: text::name(&standing.player.name),
        figure: Some(standing.points.to_string()),
        aside: has_room.then(|| results::tally(standing.matches)),
    });
    lines.collect()
}
