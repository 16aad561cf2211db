//! The page at `/record`.

use crate::{
    base::{Timestamp, minutes_and_seconds},
    battle::{
        api,
        rules::{BattleState, Record, Rivalry, Score, Solo},
        text,
    },
    ui::{
        invitation::for_members,
        loaded::{Empty, Loaded},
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
        .into_any()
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
            <Loaded from=record children=|record: Record| totals(record.score) />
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
        <section class="panel">{totals(score)}</section>
        {nothing}
        {list(text::head_to_head(), head_to_head.into_iter().map(rivalry).collect())}
        {list(text::past_battles(), battles.iter().map(past_battle).collect())}
        {list(text::solo_history(), solos.iter().map(|solo| past_solo(solo, now)).collect())}
    }
}

fn totals(score: Score) -> impl IntoView {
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

fn list(heading: &'static str, rows: Vec<AnyView>) -> Option<AnyView> {
    let is_shown = !rows.is_empty();
    is_shown.then(|| {
        view! {
            <section class="panel stack">
                <h2>{heading}</h2>
                <ul class="rows" aria-label=heading>
                    {rows}
                </ul>
            </section>
        }
        .into_any()
    })
}

fn rivalry(Rivalry { friend, score }: Rivalry) -> AnyView {
    view! {
        <li>
            <bdi>{friend.name}</bdi>
            <span class="muted">{text::score_against(score)}</span>
        </li>
    }
    .into_any()
}

fn past_battle(state: &BattleState) -> AnyView {
    let rivals = state.rivals().map(|rival| rival.name.as_str()).collect::<Vec<_>>().join(", ");
    let page = api::page_of(state.battle_id);
    let title = text::title_of(state);
    let outcome = text::outcome_of(state);
    let details = format!(" · {} · {}", text::mode_of(state), text::against(&rivals));
    let date = view! { <LocalTime time=state.closed_at.unwrap_or_default() /> };
    let is_won = state.is_on_record && state.winner_seat == state.your_seat();
    view! {
        <li>
            <div>
                <a href=page>
                    <bdi>{title}</bdi>
                </a>
                <small class="muted">{date}{details}</small>
            </div>
            <span class="badge" class:won=is_won>
                {outcome}
            </span>
        </li>
    }
    .into_any()
}

fn past_solo(solo: &Solo, now: Timestamp) -> AnyView {
    let title = text::title_of_solo(solo);
    let details = format!(" · {}", text::run_name(solo.run(now)));
    let date = view! { <LocalTime time=solo.started_at /> };
    let time = minutes_and_seconds(solo.seconds(now));
    view! {
        <li>
            <div>
                <bdi>{title}</bdi>
                <small class="muted">{date}{details}</small>
            </div>
            <span class="battle-time">{time}</span>
        </li>
    }
    .into_any()
}
