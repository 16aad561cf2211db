use super::live::LiveBattle;
use crate::{
    battle::{
        api,
        rules::{Emoji, Reaction},
        text,
    },
    ui::toast::Toasts,
};
use leptos::{prelude::*, task::spawn_local};

/// Taps show at once and leave in order, one at a time: a guest's first reaction is what gives them an identity.
#[derive(Clone, Copy)]
struct ReactionQueue {
    live: LiveBattle,
    /// The first is on its way.
    waiting: StoredValue<Vec<(Emoji, bool)>>,
    toasts: Toasts,
}

impl ReactionQueue {
    fn toggle(self, emoji: Emoji) {
        let is_on = !self.live.reactions.read_untracked().contains(&emoji);
        self.show(emoji, is_on);
        self.waiting.write_value().push((emoji, is_on));
        if self.waiting.read_value().len() == 1 {
            spawn_local(self.send());
        }
    }

    fn show(self, emoji: Emoji, is_on: bool) {
        self.live.reactions.try_update(|own| {
            own.retain(|other| *other != emoji);
            own.extend(is_on.then_some(emoji));
        });
    }

    async fn send(self) {
        while let Some((emoji, is_on)) = self.waiting.try_with_value(|waiting| waiting.first().copied()).flatten() {
            if let Err(error) = api::public_spectator_react(self.live.id, emoji.0.to_string(), Some(is_on)).await {
                self.show(emoji, !is_on);
                self.toasts.fail(error.message);
            }
            self.waiting.try_update_value(|waiting| waiting.remove(0));
        }
    }
}

#[component]
pub fn Reactions(live: LiveBattle) -> impl IntoView {
    let queue = ReactionQueue { live, waiting: StoredValue::default(), toasts: Toasts::get() };
    let button = move |(index, Reaction { emoji, .. }): (usize, Reaction)| {
        let count = live.select(move |state| state.reactions.get(index).map_or(0, |reaction| reaction.count));
        let is_on = move || live.reactions.read().contains(&emoji);
        let toggle = move |_| queue.toggle(emoji);
        view! {
            <button class="button" type="button" aria-pressed=move || is_on().to_string() on:click=toggle>
                <span>{emoji.0}</span>
                <small>{count}</small>
            </button>
        }
    };
    let buttons = live.state.get_untracked().reactions.into_iter().enumerate().map(button).collect_view();
    view! {
        <div class="battle-reactions" role="group" data-quick-taps aria-label=text::reactions()>
            {buttons}
        </div>
    }
}
