//! A battle under way.

use super::{live::LiveBattle, lobby::VictoryRule, standings::Standings};
use crate::{
    battle::{api, text, ui::chrono::BattleChrono},
    ui::{dialog::Confirm, icon::Icon},
};
use leptos::prelude::*;

#[component]
pub fn ActiveBattle(live: LiveBattle) -> impl IntoView {
    let is_player = live.state.read_untracked().player_view.is_some();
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
    view! {
        <div class="battle-columns">
            {chrono} <div class="stack">
                <Standings live />
                <VictoryRule live />
                <div class="actions">{register}<EndButton live /></div>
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
