use super::{Desk, Tab};
use crate::{
    base::minutes_and_seconds,
    battle::{
        api,
        rules::{BattleId, BattleState, Run, Status},
        text,
    },
    ui::{icon::Icon, page::use_here},
};
use leptos::prelude::*;

/// Whether the page is that battle's own, which already shows all of this.
pub fn use_is_in_room() -> impl Fn(BattleId) -> bool + Copy + Send + Sync {
    let here = use_here();
    move |id| {
        here.read().split(['?', '&']).any(|part| part == format!("battle_id={id}") || part == format!("watch={id}"))
    }
}

#[component]
pub fn Widget(desk: Desk) -> impl IntoView {
    let is_in_room = use_is_in_room();
    let battle = Memo::new(move |_| {
        let state = desk.state.read();
        let battle = state.open_battle().filter(|battle| !is_in_room(battle.battle_id))?;
        Some((battle.battle_id, reading(battle, desk)?, battle.race.is_some() || battle.status == Status::Waiting))
    });
    let solo = Memo::new(move |_| {
        let now = desk.clock.now();
        desk.state.read().running_solo(now).map(|solo| minutes_and_seconds(solo.seconds(now)))
    });
    let destination = Memo::new(move |_| battle.get().map(|(id, _, leads_to_room)| leads_to_room.then_some(id)));
    let battle_face =
        move || view! { <Icon name="swords" /><span>{move || battle.get().map(|battle| battle.1)}</span> };
    let battle_pill = move || {
        match destination.get() {
        None => ().into_any(),
        Some(Some(id)) => view! { <a href=api::page_of(id) title=text::back_to_battle()>{battle_face()}</a> }.into_any(),
        Some(None) => view! { <button type="button" title=text::your_battle() on:click=move |_| desk.modal.set(Some(Tab::Battle))>{battle_face()}</button> }.into_any(),
    }
    };
    let has_solo = Memo::new(move |_| solo.read().is_some());
    let solo_pill = move || {
        has_solo.get().then(|| {
            view! {
                <button type="button" title=text::solo_chrono() on:click=move |_| desk.modal.set(Some(Tab::Solo))>
                    <Icon name="timer" />
                    <span>{move || solo.get()}</span>
                </button>
            }
        })
    };
    move || {
        (has_solo.get() || destination.read().is_some()).then(
            || view! { <aside class="chrono-widget" aria-label=text::your_chrono()>{battle_pill}{solo_pill}</aside> },
        )
    }
}

/// Nothing once the member's own run is over.
fn reading(battle: &BattleState, desk: Desk) -> Option<String> {
    let you = battle.you()?;
    match you.run {
        Run::Ready if battle.status == Status::Waiting => {
            Some(text::lobby_count(battle.participants.len(), battle.max_players))
        }
        Run::Ready => Some(text::your_turn().to_owned()),
        Run::Running => Some(minutes_and_seconds(you.seconds_at(desk.clock.now(), battle.timer_seconds?))),
        _ => None,
    }
}
