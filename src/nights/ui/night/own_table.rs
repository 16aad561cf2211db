use super::{
    live::{LiveNight, Scoring},
    score,
};
use crate::nights::{
    api::give_result,
    rules::{PlayerId, Table},
    text::{self, results},
};
use leptos::prelude::*;

#[component]
pub fn OwnTable(live: LiveNight) -> impl IntoView {
    let content = move || {
        let own = live.own.get().filter(|_| live.round.get() > 0)?;
        Some(match live.own_table.get() {
            Some(table) if table.is_bye() => view! { <p>{text::your_bye()}</p> }.into_any(),
            Some(table) => seated(live, table, own.player_id),
            None if own.is_dropped => return None,
            None => view! { <p>{text::sitting_out()}</p> }.into_any(),
        })
    };
    view! {
        <div class="stack own-table" aria-live="polite">
            {content}
        </div>
    }
}

fn seated(live: LiveNight, table: Table, own: PlayerId) -> AnyView {
    let opponents = live.names(table.opponents_of(own)).join(", ");
    view! {
        <p class="own-seat">
            <strong>{text::table(table.number)}</strong>
            <span>{text::against()} " " <bdi>{opponents}</bdi></span>
        </p>
        {result(live, &table)}
        <div class="actions">{table.ruling.is_none().then(|| buttons(live, table.clone(), own))}</div>
    }
    .into_any()
}

fn result(live: LiveNight, table: &Table) -> Option<AnyView> {
    let score = results::score(table.result()?, &live.names(table.players.clone()));
    let lines = match table.is_contested() {
        true => score::versions(live, table),
        false => view! { <strong>{score}</strong> }.into_any(),
    };
    let note = match table.ruling {
        Some(_) => results::ruled().to_owned(),
        None if table.is_contested() => results::contested_hint().to_owned(),
        None => results::reported_by(&live.names(table.reports.iter().map(|report| report.by)).join(", ")),
    };
    let result = view! {
        <div class="own-result" class:contested=table.is_contested()>
            {lines}
            <small>{note}</small>
        </div>
    };
    Some(result.into_any())
}

fn buttons(live: LiveNight, table: Table, own: PlayerId) -> AnyView {
    let id = table.table_id;
    let own_report = table.reports.iter().find(|report| report.by == own).map(|report| &report.score);
    let (class, label) = match (table.result(), own_report) {
        (None, _) => ("button primary large", results::report()),
        (Some(_), None) => ("button", results::contest()),
        (Some(_), Some(_)) => ("button", results::change()),
    };
    let confirm = table.result().filter(|&result| own_report != Some(result)).cloned().map(|score| {
        let send = move |_| live.send(give_result(id, score.wins.clone(), Some(score.draws), true));
        view! {
            <button class="button primary" type="button" on:click=send>
                {results::confirm()}
            </button>
        }
    });
    view! {
        {confirm}
        <button
            class=class
            type="button"
            on:click=move |_| {
                live.scoring
                    .set(
                        Some(Scoring {
                            table: table.clone(),
                            as_player: true,
                        }),
                    )
            }
        >
            {label}
        </button>
    }
    .into_any()
}
