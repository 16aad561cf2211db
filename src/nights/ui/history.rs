//! A member's nights, on their page.

use crate::{
    base::text::lang,
    nights::{
        api::page_of,
        rules::{History, PlayedMatch, PlayedNight, Tally},
        text::{self, results},
    },
    ui::rows::rows_panel,
};
use leptos::prelude::*;

/// Nothing for a member who has come to none.
pub fn history_panels(History { attended, matches, nights, decks, head_to_head }: History) -> Option<AnyView> {
    let figures = [
        (results::attended(), attended),
        (results::won(), matches.won),
        (results::lost(), matches.lost),
        (results::drawn(), matches.drawn),
    ];
    let figures = figures.map(|(label, count)| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd>{count}</dd>
            </div>
        }
    });
    let rivals = head_to_head.into_iter().map(|rival| tally_row(text::name(&rival.name), rival.matches));
    let panels = view! {
        <section class="panel stack">
            <h2>{text::nights()}</h2>
            <dl class="figures">{figures}</dl>
            <div>{nights.into_iter().map(night).collect_view()}</div>
        </section>
        {rows_panel(results::decks(), decks.into_iter().map(|(name, tally)| tally_row(name, tally)))}
        {rows_panel(results::head_to_head(), rivals)}
    };
    (attended > 0).then(|| panels.into_any())
}

fn tally_row(name: String, Tally { won, drawn, lost }: Tally) -> impl IntoView {
    view! {
        <li>
            <bdi>{name}</bdi>
            <small class="muted">{results::tally_in_words(won, lost, drawn)}</small>
        </li>
    }
}

fn night(PlayedNight { night_id, title, day, rank, players, deck, matches }: PlayedNight) -> impl IntoView {
    let details = [Some(day.in_words(lang())), rank.map(|rank| results::placed(rank, players)), deck];
    view! {
        <details class="played-night">
            <summary>
                <bdi>{title}</bdi>
                <small class="muted">{details.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
            </summary>
            <ul class="rows" aria-label=results::matches()>
                {matches.into_iter().map(played_match).collect_view()}
            </ul>
            <a class="back-link" href=page_of(night_id)>
                {results::open_night()}
            </a>
        </details>
    }
}

fn played_match(PlayedMatch { round, opponents, outcome, score }: PlayedMatch) -> impl IntoView {
    let names: Vec<String> = opponents.iter().map(|name| text::name(name)).collect();
    let games = if names.len() == 1 { results::games(&score) } else { String::new() };
    view! {
        <li>
            <span class="muted">{text::round_number(round)}</span>
            <bdi>{if names.is_empty() { text::bye().to_owned() } else { names.join(", ") }}</bdi>
            <span class="figure">{format!("{} {games}", results::outcome(outcome))}</span>
        </li>
    }
}
