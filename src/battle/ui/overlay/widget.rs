use super::{ChronoTab, LiveActivity};
use crate::{
    base::minutes_and_seconds,
    battle::{
        api,
        rules::{BattleId, BattleState, RunStatus, Status},
        text,
    },
    ui::{icon::Icon, page::use_here},
};
use leptos::prelude::*;

/// Whether the page is that battle's own, which already shows all of this.
pub fn use_is_on_battle_page() -> impl Fn(BattleId) -> bool + Copy + Send + Sync {
    let here = use_here();
    move |id| {
        here.read().split(['?', '&']).any(|part| part == format!("battle_id={id}") || part == format!("watch={id}"))
    }
}

#[component]
pub fn Widget(activity: LiveActivity) -> impl IntoView {
    let is_on_battle_page = use_is_on_battle_page();
    let battle = Memo::new(move |_| {
        let state = activity.state.read();
        let battle = state.open_battle().filter(|battle| !is_on_battle_page(battle.battle_id))?;
        let leads_to_page = battle.race.is_some() || battle.status == Status::Waiting;
        Some((battle.battle_id, status_text(battle, activity)?, leads_to_page))
    });
    let solo = Memo::new(move |_| {
        let now = activity.clock.now();
        activity.state.read().running_solo(now).map(|solo| minutes_and_seconds(solo.seconds(now)))
    });
    let destination = Memo::new(move |_| battle.get().map(|(id, _, leads_to_page)| leads_to_page.then_some(id)));
    let battle_label = move || {
        view! {
            <Icon name="swords" />
            <span>{move || battle.get().map(|battle| battle.1)}</span>
        }
    };
    let battle_pill = move || match destination.get() {
        None => ().into_any(),
        Some(Some(id)) => view! {
            <a href=api::page_of(id) title=text::back_to_battle()>
                {battle_label()}
            </a>
        }
        .into_any(),
        Some(None) => view! {
            <button
                type="button"
                title=text::your_battle()
                on:click=move |_| activity.modal.set(Some(ChronoTab::Battle))
            >
                {battle_label()}
            </button>
        }
        .into_any(),
    };
    let has_solo = move || solo.read().is_some();
    let open_solo = move |_| activity.modal.set(Some(ChronoTab::Solo));
    // One button for both chronos: the battle's comes first.
    let stops_battle = Memo::new(move |_| battle.read().is_some() && activity.running_battle().is_some());
    let stop = move |_| match untrack(|| activity.state.read().running_solo(activity.clock.exact()).cloned()) {
        Some(solo) if !stops_battle.get_untracked() => activity.stopper.stop_solo(solo.chrono_id, activity.after_stop),
        _ => activity.stop_battle(),
    };
    let stop_button = move || {
        view! {
            <button class="chrono-stop" type="button" title=text::stop_chrono() on:click=stop>
                <Icon name="stop" />
                <span>{text::stop_chrono()}</span>
            </button>
        }
    };
    view! {
        <Show when=move || has_solo() || destination.read().is_some()>
            <aside class="chrono-widget" aria-label=text::your_chrono()>
                {battle_pill}
                <Show when=move || stops_battle.get()>{stop_button}</Show>
                <Show when=has_solo>
                    <button type="button" title=text::solo_chrono() on:click=open_solo>
                        <Icon name="timer" />
                        <span>{solo}</span>
                    </button>
                </Show>
                <Show when=move || has_solo() && !stops_battle.get()>{stop_button}</Show>
            </aside>
        </Show>
    }
}

/// Nothing once the member's own run is over.
fn status_text(battle: &BattleState, activity: LiveActivity) -> Option<String> {
    if battle.status == Status::Waiting {
        return Some(text::lobby_count(battle.participants.len(), battle.max_players));
    }
    let Some(you) = battle.you() else { return Some(text::racers_left(battle)) };
    match you.run {
        RunStatus::Ready => Some(text::your_turn().to_owned()),
        RunStatus::Running => Some(minutes_and_seconds(you.seconds_at(activity.clock.now(), battle.timer_seconds?))),
        _ => None,
    }
}
