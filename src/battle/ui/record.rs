//! The page at `/record`.

use crate::{
    base::{Timestamp, minutes_and_seconds},
    battle::{
        api,
        rules::{Outcome, PastBattle, Record, Rivalry, Score, Solo},
        text,
    },
    ui::{
        invitation::for_members,
        loaded::{Empty, Loaded},
        rows::rows_panel,
        timer::LocalTime,
    },
};
use leptos::prelude::*;

#[component]
pub fn RecordPage() -> impl IntoView {
    for_members("trophy", text::record(), text::record_pitch(), || {
        let record = Resource::new(|| (), |()| api::load_record());
        view! {
            <div class="stack reading-page">
                <h1>{text::record()}</h1>
                <Loaded from=record children=record_details />
            </div>
        }
    })
}

#[component]
pub fn RecordSummary() -> impl IntoView {
    let record = Resource::new(|| (), |()| api::load_record());
    view! {
        <section class="panel stack">
            <h2>
                <a href="/record">{text::record()}</a>
            </h2>
            <Loaded from=record children=|record: Record| score_figures(record.score) />
        </section>
    }
}

fn record_details(Record { now, score, head_to_head, battles, solos }: Record) -> impl IntoView {
    let nothing = battles.is_empty().then(|| {
        view! {
            <Empty icon="swords" title=text::no_past_battles()>
                <a class="button primary" href="/battles">
                    {text::create_heading()}
                </a>
            </Empty>
        }
    });
    view! {
        <section class="panel">{score_figures(score)}</section>
        {nothing}
        {rows_panel(text::head_to_head(), head_to_head.into_iter().map(rivalry))}
        {rows_panel(text::past_battles(), battles.into_iter().map(past_battle))}
        {rows_panel(text::solo_history(), solos.iter().map(|solo| past_solo(solo, now)))}
    }
}

pub fn score_figures(score: Score) -> impl IntoView {
    let figures = [
        (text::played(), score.played()),
        (text::victories(), score.wins),
        (text::ties(), score.ties),
        (text::defeats(), score.losses),
    ];
    let figure = |(name, count): (&'static str, u32)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{count}</dd>
            </div>
        }
    };
    view! { <dl class="figures battle-totals">{figures.into_iter().map(figure).collect_view()}</dl> }
}

fn rivalry(Rivalry { friend, score }: Rivalry) -> impl IntoView {
    view! {
        <li>
            <bdi>{friend.name}</bdi>
            <span class="muted">{text::score_against(score)}</span>
        </li>
    }
}

fn past_battle(battle: PastBattle) -> AnyView {
    let PastBattle { battle_id, title, mode, criterion, level, closed_at, outcome, rivals } = battle;
    let details =
        format!(" · {} · {}", text::mode_with(mode, criterion, level), text::against(&text::few_names(&rivals)));
    let is_won = outcome == Outcome::Win;
    view! {
        <li>
            <div>
                <a href=api::page_of(battle_id)>
                    <bdi>{text::title_or_number(title, battle_id)}</bdi>
                </a>
                <small class="muted">
                    <LocalTime time=closed_at />
                    {details}
                </small>
            </div>
            <span class="badge" class:won=is_won>
                {text::outcome_name(outcome)}
            </span>
        </li>
    }
    .into_any()
}

fn past_solo(solo: &Solo, now: Timestamp) -> AnyView {
    let details = format!(" · {}", text::run_name(solo.run(now)));
    view! {
        <li>
            <div>
                <bdi>{text::title_of_solo(solo)}</bdi>
                <small class="muted">
                    <LocalTime time=solo.started_at />
                    {details}
                </small>
            </div>
            <span class="battle-time">{minutes_and_seconds(solo.seconds(now))}</span>
        </li>
    }
    .into_any()
}
