use super::{
    hunt::Hunt,
    narrator::Perch,
    reward::{Reward, Stars},
};
use crate::{
    eggs::{rules::Find, text},
    ui::{dialog::Dialog, icon::Icon, timer::Timer},
};
use leptos::prelude::*;

/// How long the narrator stays once the last popup has closed.
const LINGER_MS: u32 = 6000;

/// Shows the queued finds one after the other.
#[component]
pub fn FindPopup(hunt: Hunt) -> impl IntoView {
    let Hunt { queue, narrator, .. } = hunt;
    let current = move || queue.with(|queue| queue.first().cloned());
    let is_open = Signal::derive(move || queue.with(|queue| !queue.is_empty()));
    let is_closed = Signal::derive(move || !is_open.get());
    let next = move || queue.update(|queue| drop(queue.drain(..queue.len().min(1))));
    let leaving = Timer::new();
    Effect::new(move || {
        if is_open.get() {
            leaving.cancel();
        } else {
            leaving.start(LINGER_MS, move || narrator.hush());
        }
    });
    // Nothing outside a modal dialog can be clicked or heard, so the narrator has a perch on each side.
    view! {
        <Dialog is_open on_close=next label=text::found_title() class="egg-popup">
            <For each=current key=|find: &Find| find.slug.clone() children=discovery />
            <button class="button primary large" type="button" on:click=move |_| next()>{text::carry_on()}</button>
            <Perch narrator is_here=is_open />
        </Dialog>
        <Perch narrator is_here=is_closed />
    }
    .into_any()
}

fn discovery(find: Find) -> AnyView {
    let Find { name, reward_type, reward, difficulty, found, total, .. } = find;
    view! {
        <div class="egg-discovery">
            <span class="egg-medal"><Icon name="egg" /></span>
            <h2>{text::found_title()}</h2>
            <p class="muted">{text::count(found, total)}</p>
            <h3>{name}</h3>
            <Reward reward_type reward />
            <p class="egg-difficulty">
                <span aria-hidden="true">{text::difficulty()}</span>
                <Stars difficulty />
            </p>
        </div>
    }
    .into_any()
}
