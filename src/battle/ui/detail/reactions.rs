use super::live::LiveBattle;
use crate::{
    battle::{api, rules::Reaction, text},
    ui::task::Task,
};
use leptos::prelude::*;

#[component]
pub fn Reactions(live: LiveBattle) -> impl IntoView {
    // One at a time: a guest's first reaction is what gives them an identity.
    let task = Task::new();
    let button = move |(index, Reaction { emoji, .. }): (usize, Reaction)| {
        let count = live.select(move |state| state.reactions.get(index).map_or(0, |reaction| reaction.count));
        let is_on = move || live.reactions.read().contains(&emoji);
        let toggle = move |_| {
            task.run(api::public_spectator_react(live.id, emoji.0.to_string(), Some(!is_on())), move |reply| {
                live.reactions.update(|own| {
                    own.retain(|other| *other != emoji);
                    own.extend(reply.on.then_some(emoji));
                });
            });
        };
        view! {
            <button class="button" type="button" aria-pressed=move || is_on().to_string() on:click=toggle>
                <span>{emoji.0}</span>
                <small>{count}</small>
            </button>
        }
    };
    let buttons = live.state.get_untracked().reactions.into_iter().enumerate().map(button).collect_view();
    view! {
        <div class="battle-reactions" role="group" aria-label=text::reactions()>
            {buttons}
        </div>
    }
}
