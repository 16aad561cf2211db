use super::{
    hunt::Hunt,
    narrator::Narrator,
    reward::{Reward, Stars},
    speech::{SilenceButton, SpeechBubble},
};
use crate::{
    eggs::{rules::Find, text},
    ui::{dialog::Dialog, icon::Icon},
};
use leptos::prelude::*;

/// Shows the queued finds one after the other, unless a board is being played.
#[component]
pub fn FindPopup(hunt: Hunt) -> impl IntoView {
    let Hunt { queue, narrator, games, .. } = hunt;
    let current = Memo::new(move |_| queue.read().first().filter(|_| !games.is_in_play()).cloned());
    let is_open = Signal::derive(move || current.read().is_some());
    Effect::new(move || {
        if is_open.get() {
            narrator.dismiss();
        }
    });
    let next = move || queue.update(|queue| drop(queue.drain(..queue.len().min(1))));
    view! {
        <Dialog is_open on_close=next label=text::found_title() class="egg-popup" is_surprise=true>
            {move || current.get().map(|find| find_details(find, narrator))}
            <button class="button primary large" type="button" autofocus on:click=move |_| next()>
                {text::continue_label()}
            </button>
        </Dialog>
    }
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
            <span class="egg-medal">
                <Icon name="egg" />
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
