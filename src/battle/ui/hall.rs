//! Where battles are opened, joined and found.

use super::{
    forms::{CreatePanel, GuestPanel, JoinPanel},
    room::StatusBadge,
};
use crate::{
    battle::{
        api::{self, Hall},
        rules::BattleState,
        text,
    },
    ui::{icon::Icon, loaded::Empty, page::member, timer::every},
};
use leptos::{prelude::*, task::spawn_local};
use leptos_meta::Title;

const REFRESH_MS: u32 = 5000;

#[component]
pub fn HallScreen(hall: Hall) -> impl IntoView {
    let default_seconds = hall.default_seconds;
    let hall = RwSignal::new(hall);
    every(REFRESH_MS, move || {
        if !document().hidden() {
            spawn_local(async move {
                if let Ok(fresh) = api::battle_hall().await {
                    hall.try_set(fresh);
                }
            });
        }
    });
    let current = Memo::new(move |_| {
        hall.with(|hall| hall.current.as_ref().map(|state| (api::page_of(state.battle_id), text::title_of(state))))
    });
    let banner = move || current.get().map(|(page, title)| view! { <CurrentBattle page title /> });
    let ways_in = if member().is_some() {
        view! {
            <JoinPanel />
            <CreatePanel default_seconds />
        }
        .into_any()
    } else {
        view! { <GuestPanel /> }.into_any()
    };
    view! {
        <Title text=text::battles() />
        <div class="battle-hall">
            <Hero />
            {banner}
            <div class="battle-columns">
                <div class="stack">{ways_in}</div>
                <PublicBattles hall />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Hero() -> impl IntoView {
    let steps = [text::step_open(), text::step_share(), text::step_play()];
    let step =
        |(label, number): (&'static str, u32)| view! { <li><span class="battle-disc">{number}</span>{label}</li> };
    let steps = steps.into_iter().zip(1..).map(step).collect_view();
    view! {
        <header class="battle-hero">
            <Icon name="swords" />
            <p class="kicker">{text::hall_kicker()}</p>
            <h1>{text::battles()}</h1>
            <p class="lead">{text::hall_lead()}</p>
            <ol>{steps}</ol>
        </header>
    }
}

#[component]
fn CurrentBattle(page: String, title: String) -> impl IntoView {
    view! {
        <section class="panel battle-current">
            <div>
                <p class="kicker">{text::your_battle()}</p>
                <h2>{title}</h2>
            </div>
            <a class="button primary" href=page>{text::back_to_battle()}<Icon name="arrow-right" /></a>
        </section>
    }
}

#[component]
fn PublicBattles(hall: RwSignal<Hall>) -> impl IntoView {
    let is_empty = Memo::new(move |_| hall.with(|hall| hall.battles.is_empty()));
    let nothing = move || {
        is_empty
            .get()
            .then(|| view! { <Empty icon="mug" title=text::no_battles()><p>{text::no_battles_hint()}</p></Empty> })
    };
    let battles = move || hall.with(|hall| hall.battles.clone());
    let key = |state: &BattleState| state.battle_id;
    let card = move |listed: BattleState| view! { <BattleCard listed hall /> };
    view! {
        <section class="stack">
            <h2>{text::public_battles()}</h2>
            {nothing}
            <ul class="battle-list"><For each=battles key=key children=card /></ul>
        </section>
    }
    .into_any()
}

/// Follows its battle in place, so that a refresh leaves the focus where it is.
#[component]
fn BattleCard(listed: BattleState, hall: RwSignal<Hall>) -> impl IntoView {
    let (id, title) = (listed.battle_id, text::title_of(&listed));
    let page = format!("/battles?watch={id}");
    let state = Memo::new(move |_| {
        hall.with(|hall| hall.battles.iter().find(|state| state.battle_id == id).unwrap_or(&listed).clone())
    });
    let status = Memo::new(move |_| state.with(|state| state.status));
    let players = move || {
        let BattleState { participants, max_players, .. } = state.get();
        let names: Vec<String> = participants.into_iter().map(|participant| participant.name).collect();
        format!("{}/{max_players} · {}", names.len(), names.join(", "))
    };
    let next_step = move || if state.with(BattleState::has_free_seat) { text::see_lobby() } else { text::watch() };
    view! {
        <li>
            <a class="panel battle-card" href=page>
                <h3>{title}</h3>
                <StatusBadge status />
                <p class="muted">{move || state.with(text::terms_of)}</p>
                <p class="battle-aside"><Icon name="users" />{players}</p>
                <span class="battle-next">{next_step}<Icon name="arrow-right" /></span>
            </a>
        </li>
    }
    .into_any()
}
