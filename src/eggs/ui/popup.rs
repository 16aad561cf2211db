use super::{
    hunt::Hunt,
    narrator::Narrator,
    reward::{Reward, Stars},
    speech::{SilenceButton, SpeechBubble},
};
use crate::{
    eggs::{
        rules::{Find, RewardType},
        text,
    },
    ui::{dialog::Dialog, lazy_code::LazyCode, toast::Toasts},
};
use leptos::prelude::*;

type Draw = fn(Hunt) -> AnyView;

#[cfg_attr(feature = "split", leptos::lazy(finding))]
async fn load_code() -> Draw {
    popup as Draw
}

/// In the optimised build its code is a bundle of its own, as every page would otherwise carry it.
#[component]
pub fn FindPopup(hunt: Hunt) -> impl IntoView {
    let code = LazyCode::new(|| Box::pin(load_code()));
    code.fetch();
    move || code.get().map(|draw| untrack(|| draw(hunt)))
}

/// Shows the queued finds one after the other, unless a board is being played.
fn popup(hunt: Hunt) -> AnyView {
    let Hunt { queue, narrator, games, .. } = hunt;
    let toasts = Toasts::get();
    let current = Memo::new(move |_| queue.read().first().filter(|_| !games.is_in_play()).cloned());
    let is_open = Signal::derive(move || current.read().is_some());
    // The last one stays while the popup fades.
    let shown = Memo::new(move |last: Option<&Option<Find>>| current.get().or_else(|| last.cloned().flatten()));
    Effect::new(move || {
        if is_open.get() {
            narrator.dismiss();
            toasts.raise();
        }
    });
    let next = move || queue.update(|queue| drop(queue.drain(..queue.len().min(1))));
    view! {
        <Dialog is_open on_close=next label=text::found_title() class="egg-popup" is_surprise=true>
            {move || shown.get().map(|find| find_details(find, narrator))}
            <button class="button primary large" type="button" autofocus on:click=move |_| next()>
                {text::continue_label()}
            </button>
        </Dialog>
    }
    .into_any()
}

fn find_details(Find { prize, difficulty, found, total, narration, .. }: Find, narrator: Narrator) -> impl IntoView {
    let speech = move || {
        let line = narration.clone();
        (!narrator.is_silenced.get()).then(|| {
            view! {
                <SpeechBubble line>
                    <SilenceButton narrator />
                </SpeechBubble>
            }
        })
    };
    view! {
        <div class="egg-discovery">
            <span class="egg-party" aria-hidden="true">
                "🎉"
            </span>
            <span class="egg-symbol" role="img" aria-label=text::reward_type(prize.reward_type)>
                {reward_symbol(prize.reward_type)}
            </span>
            <h2>{text::found_title()}</h2>
            <p class="egg-difficulty">
                <span>{text::count(found, total)}</span>
                <span aria-hidden="true">"· " {text::difficulty()}</span>
                <Stars difficulty />
            </p>
            {speech}
            <h3>{prize.name.clone()}</h3>
            <Reward prize />
        </div>
    }
}

fn reward_symbol(kind: RewardType) -> &'static str {
    match kind {
        RewardType::Snippet => "💻",
        RewardType::Anecdote => "📖",
        RewardType::Image => "🖼️",
        RewardType::Badge => "🏆",
    }
}
