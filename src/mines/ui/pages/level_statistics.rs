//! The statistics of one level at a time, with charts of its latest games.

use crate::{
    base::text::lang,
    mines::{
        rules::{Level, LevelRecord, RECENT_GAMES, Series, Tally},
        text,
        ui::pixel::figures,
    },
    ui::timer::date_and_time,
};
use leptos::prelude::*;

/// A chart has room for this many bars at least, so that a first game does not fill it.
const FEWEST_BARS: usize = 12;
const TALLEST_OVER_MEDIAN: f64 = 3.0;

#[component]
pub fn LevelStatistics(tally: Tally) -> impl IntoView {
    let games = |&level: &Level| tally.level(level).map(|record| record.games);
    let chosen = RwSignal::new(Level::ALL.into_iter().rev().max_by_key(games).unwrap_or_default());
    let tab = move |level: Level| {
        let is_chosen = move || (chosen.get() == level).to_string();
        view! {
            <button type="button" class="pixel-button" aria-pressed=is_chosen on:click=move |_| chosen.set(level)>
                {text::size(level.into())}
            </button>
        }
    };
    let content = move || match tally.level(chosen.get()) {
        Some(record) => level(record),
        None => view! { <p class="pixel-card pixel-prose">{text::level_unplayed()}</p> }.into_any(),
    };
    view! {
        <section class="mines-levels" aria-label=text::by_level()>
            <h2>{text::by_level()}</h2>
            <div class="mines-buttons">{Level::ALL.into_iter().map(tab).collect_view()}</div>
            {content}
        </section>
    }
}

fn level(record: &LevelRecord) -> AnyView {
    let count = |name: &str, value: u32| (name.to_owned(), lang().number(value.into()));
    let totals = vec![
        count(text::level_games(), record.games),
        count(text::level_wins(), record.wins),
        (text::level_win_rate().to_owned(), text::or_dash(record.win_rate().map(text::percent))),
    ];
    let no_win = text::no_timed_win();
    let charts = vec![
        chart(text::time(), &record.millis, |time| text::exact_time(time as u32), no_win),
        chart("3BV/s", &record.pace, |pace| text::hundredths(pace.round() as u64), no_win),
        chart(text::efficiency(), &record.efficiency, |percent| text::percent(percent.round() as u64), no_win),
        chart(
            text::needless_guesses(),
            &record.needless_guesses,
            |count| text::tenths((count * 10.0).round() as u64),
            text::no_judged_game(),
        ),
    ];
    view! {
        {figures("pixel-card mines-figures", totals)}
        {charts}
        <p class="pixel-prose quiet">{text::charts_help(RECENT_GAMES)}</p>
    }
    .into_any()
}

/// `write` is given a median too.
fn chart(name: &'static str, Series(games): &Series, write: fn(f64) -> String, when_empty: &'static str) -> AnyView {
    let points: Vec<_> = games.iter().map(|&(at, figure)| (at, f64::from(figure))).collect();
    let Some(&(_, latest)) = points.last() else {
        return view! {
            <figure class="pixel-card mines-chart">
                <figcaption>{name}</figcaption>
                <small>{when_empty}</small>
            </figure>
        }
        .into_any();
    };
    let values = || points.iter().map(|&(_, value)| value);
    let mut sorted: Vec<f64> = values().collect();
    sorted.sort_by(f64::total_cmp);
    let [lowest, highest] = [sorted[0], sorted[sorted.len() - 1]];
    let median = sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2]);
    // One game far above the rest is cut off rather than flatten them.
    let top = highest.min(TALLEST_OVER_MEDIAN * median.max(2.0)).max(1.0);
    let bar = |(index, &(at, value)): (usize, &(_, f64))| {
        // A zero keeps a sliver, to tell it from no game.
        let height = 3 + (97.0 * (value / top).min(1.0)) as usize;
        view! {
            <rect x=index * 10 + 1 y=100 - height width=8 height=height>
                <title>{format!("{} · {}", write(value), date_and_time(at))}</title>
            </rect>
        }
    };
    let spoken = values().map(write).collect::<Vec<_>>().join(" ; ");
    let shown =
        [(text::latest(), latest), (text::median(), median), (text::lowest(), lowest), (text::highest(), highest)];
    view! {
        <figure class="pixel-card mines-chart">
            <figcaption>{name}</figcaption>
            <svg
                role="img"
                aria-label=spoken
                viewBox=format!("0 0 {} 100", points.len().max(FEWEST_BARS) * 10)
                preserveAspectRatio="none"
            >
                {points.iter().enumerate().map(bar).collect_view()}
            </svg>
            {figures("mines-figures", shown.map(|(name, value)| (name.to_owned(), write(value))).into())}
        </figure>
    }
    .into_any()
}
