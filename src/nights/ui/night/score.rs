//! The dialog in which a player reports a result, or an organiser rules on one.

use super::live::{LiveNight, Scoring};
use crate::{
    nights::{
        api::{clear_result, give_result},
        rules::{GAMES_MAX, Score, Table},
        text::{self, results},
    },
    ui::{
        dialog::{DialogHead, dialog_for},
        form::SelectField,
    },
};
use leptos::prelude::*;

/// Games won by the winner and by the loser.
const USUAL_WINS: [[u32; 2]; 3] = [[2, 0], [2, 1], [1, 0]];
/// Games won by each, and games drawn.
const USUAL_DRAWS: [(u32, u32); 3] = [(1, 0), (1, 1), (0, 3)];

pub fn dialog(live: LiveNight) -> AnyView {
    Effect::new(move || {
        let night = live.state.read();
        // Only an organiser goes back to an earlier round.
        let is_stale = |Scoring { table, as_player }: &Scoring| {
            (*as_player || table.round >= night.round)
                && night.tables.iter().all(|each| each.table_id != table.table_id)
        };
        if live.scoring.read_untracked().as_ref().is_some_and(is_stale) {
            live.scoring.set(None);
        }
    });
    dialog_for(live.scoring, results::result(), "", move |scoring| content(live, scoring))
}

/// What each player of a table says.
pub fn versions(live: LiveNight, table: &Table) -> AnyView {
    let names = live.names(table.players.clone());
    let said =
        table.reports.iter().map(|report| results::says(&live.name(report.by), &results::score(&report.score, &names)));
    said.map(|sentence| view! { <p>{sentence}</p> }).collect_view().into_any()
}

fn content(live: LiveNight, Scoring { table, as_player }: Scoring) -> AnyView {
    let id = table.table_id;
    let close = move || live.scoring.set(None);
    let send = Callback::new(move |Score { wins, draws }| {
        live.send_then(give_result(id, wins, Some(draws), as_player), move |_| close())
    });
    let names = live.names(table.players.clone());
    let current = table.result().filter(|_| !table.is_contested()).cloned();
    let choice = |score: Score, label: String| {
        let (name, is_current) = (results::score(&score, &names), Some(&score) == current.as_ref());
        view! {
            <button
                class="button"
                type="button"
                aria-label=name
                aria-pressed=is_current.to_string()
                on:click=move |_| send.run(score.clone())
            >
                {label}
            </button>
        }
        .into_any()
    };
    let choices = if names.len() == 2 { duel_choices(&names, choice, send) } else { pod_choices(&names, choice) };
    let may_clear = !as_player && table.result().is_some() && table.round == live.round.get();
    let clear = move |_| live.send_then(clear_result(id), move |_| close());
    view! {
        <div class="stack score-choices">
            <DialogHead
                title=format!("{} · {}", text::round_number(table.round), text::table(table.number))
                on_close=close
            />
            {table.is_contested().then(|| versions(live, &table))}
            {choices}
            {may_clear
                .then(|| {
                    view! {
                        <button class="button danger" type="button" on:click=clear>
                            {results::clear()}
                        </button>
                    }
                })}
        </div>
    }
    .into_any()
}

fn group(label: String, choices: Vec<AnyView>) -> AnyView {
    view! {
        <fieldset class="field">
            <legend class="field-label">
                <bdi>{label}</bdi>
            </legend>
            <div class="actions">{choices}</div>
        </fieldset>
    }
    .into_any()
}

fn duel_choices(names: &[String], choice: impl Fn(Score, String) -> AnyView, send: Callback<Score>) -> Vec<AnyView> {
    let won_by = |seat: usize| {
        let choices = USUAL_WINS.map(|[won, lost]| {
            let wins = if seat == 0 { vec![won, lost] } else { vec![lost, won] };
            choice(Score { wins, draws: 0 }, format!("{won}–{lost}"))
        });
        group(results::wins(&names[seat]), choices.into())
    };
    let drawn = USUAL_DRAWS.map(|(each, draws)| Score { wins: vec![each; 2], draws });
    let drawn = drawn.map(|score| choice(score.clone(), results::games(&score)));
    vec![won_by(0), won_by(1), group(results::draw().to_owned(), drawn.into()), any_score(names, send)]
}

fn pod_choices(names: &[String], choice: impl Fn(Score, String) -> AnyView) -> Vec<AnyView> {
    let won_by = |winner: Option<usize>| {
        let wins = (0..names.len()).map(|seat| u32::from(Some(seat) == winner)).collect();
        let score = Score { wins, draws: u32::from(winner.is_none()) };
        choice(score.clone(), results::score(&score, names))
    };
    (0..names.len()).map(Some).chain([None]).map(won_by).collect()
}

fn any_score(names: &[String], send: Callback<Score>) -> AnyView {
    let counts = [(); 3].map(|()| RwSignal::new(0_usize));
    let labels = [results::games_won(&names[0]), results::games_won(&names[1]), results::games_drawn().to_owned()];
    let options: Vec<String> = (0..=GAMES_MAX).map(|count| count.to_string()).collect();
    let fields = labels.into_iter().zip(counts).map(|(label, count)| {
        view! { <SelectField label options=options.clone() chosen=count on_choose=move |place| count.set(place) /> }
    });
    let submit = move |_| {
        let [first, second, draws] = counts.map(|count| count.get_untracked() as u32);
        send.run(Score { wins: vec![first, second], draws });
    };
    view! {
        <details class="more">
            <summary>{results::other_score()}</summary>
            <div class="stack">
                {fields.collect_view()}
                <button
                    class="button primary"
                    type="button"
                    disabled=move || counts.iter().all(|count| count.get() == 0)
                    on:click=submit
                >
                    {results::send()}
                </button>
            </div>
        </details>
    }
    .into_any()
}
