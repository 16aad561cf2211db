//! A battle under way.

use super::{live::LiveBattle, lobby::VictoryRule, projector::ProjectorPanel, standings::Standings};
use crate::{
    battle::{api, text, ui::chrono::BattleChrono},
    ui::{dialog::Confirm, icon::Icon},
};
use leptos::prelude::*;

#[component]
pub fn ActiveBattle(live: LiveBattle) -> impl IntoView {
    let is_player = live.state.read_untracked().you().is_some();
    let is_race_host = live.state.with_untracked(|state| state.race.is_some() && state.you_host());
    let counts_links = live.state.read_untracked().scoring().counts_links();
    let chrono = is_player.then(|| {
        view! {
            <BattleChrono
                state=live.state
                clock=live.clock
                task=live.task
                on_start=move |state| live.take_reply(state)
                on_stop=move || live.refresh()
            />
        }
    });
    let register = (is_player && counts_links).then(|| {
        view! {
            <a class="button" href="/links">
                <Icon name="link" />
                {text::open_register()}
            </a>
        }
    });
    let actions = view! { <div class="actions">{register}<EndButton live /></div> };
    // A race's standings may be long, so its host's controls come before them.
    let (hosting, actions) = match is_race_host {
        true => (Some(view! { <div class="stack">{chrono}<ProjectorPanel live />{actions}</div> }.into_any()), None),
        false => (chrono.map(IntoAny::into_any), Some(actions)),
    };
    view! {
        <div class="battle-columns">
            {hosting} <div class="stack">
                <Standings live />
                <VictoryRule live />
                {actions}
            </div>
        </div>
    }
}

/// Only the host has it.
#[component]
pub fn EndButton(live: LiveBattle) -> impl IntoView {
    let is_host = live.is_host();
    let end = move || live.send(api::battle_end(live.id));
    let warning = Memo::new(move |_| {
        let counts = live.state.read().counts_if_ended(live.clock.now());
        if counts { text::end_counts() } else { text::end_does_not_count() }.to_owned()
    });
    move || {
        is_host.get().then(
            || view! { <Confirm label=text::end_battle() question=text::end_question() warning on_confirm=end /> },
        )
    }
}
