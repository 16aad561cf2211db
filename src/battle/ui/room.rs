//! One battle, in whichever phase it is.

use super::{arena::Arena, live::Live, lobby::Lobby, standings::Standings};
use crate::{
    battle::{api::Viewing, rules::Status, text},
    ui::icon::Icon,
};
use leptos::{html, prelude::*};
use leptos_meta::Title;

#[component]
pub fn RoomScreen(viewing: Viewing) -> impl IntoView {
    let Viewing { state, public_url } = viewing;
    let title = text::title_of(&state);
    let page_title = title.clone();
    let is_open = state.ending.is_none();
    let live = Live::new(state);
    let is_lost = is_open.then(|| live.follow());
    let status = live.part(|state| state.status);
    let terms = live.part(text::terms_of);
    let is_spectator = live.part(|state| state.insider.is_none());
    // Only a new phase replaces the controls, so an update never takes the focus away.
    let phase = move || match status.get() {
        Status::Waiting => view! { <Lobby live public_url=public_url.clone() /> }.into_any(),
        Status::Active => view! { <Arena live /> }.into_any(),
        Status::Finished | Status::Cancelled => view! { <Recap live /> }.into_any(),
    };
    // The control that had the focus is gone, and what replaces it may be out of sight.
    let heading = NodeRef::<html::H1>::new();
    let start_from_top = move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            heading.try_get_untracked().flatten().map(|heading| heading.focus());
        }
    };
    Effect::watch(move || status.get(), move |_, _, _| request_animation_frame(start_from_top), false);
    let spectating = move || {
        is_spectator.get().then(|| view! { <p class="battle-aside"><Icon name="eye" />{text::spectating()}</p> })
    };
    let reconnecting = move || {
        let is_shown = is_lost.is_some_and(|is_lost| is_lost.get());
        is_shown.then(|| view! { <p class="notice">{text::reconnecting()}</p> })
    };
    view! {
        <Title text=page_title />
        <div class="battle-room">
            <header class="battle-head">
                <a class="battle-back" href="/battles"><Icon name="arrow-left" />{text::all_battles()}</a>
                <h1 tabindex="-1" node_ref=heading>{title}</h1>
                <p class="battle-terms">
                    <span role="status"><StatusBadge status /></span>
                    <span>{move || terms.get()}</span>
                </p>
                {spectating}
            </header>
            {phase}
            <div class="battle-connection" role="status">{reconnecting}</div>
        </div>
    }
    .into_any()
}

#[component]
pub fn StatusBadge(status: Memo<Status>) -> impl IntoView {
    let is_live = move || status.get() == Status::Active;
    view! { <span class="badge" class:live=is_live>{move || text::status_name(status.get())}</span> }
}

#[component]
fn Recap(live: Live) -> impl IntoView {
    let verdict = live.part(text::verdict_of);
    let note = live.part(|state| state.ending.map(text::ending_note));
    let (has_winner, is_finished) =
        live.state.with_untracked(|state| (state.winner_seat.is_some(), state.status == Status::Finished));
    let icon = if has_winner { "trophy" } else { "flag" };
    view! {
        <div class="battle-columns">
            <section class="panel battle-verdict" class:won=has_winner>
                <Icon name=icon />
                <h2 aria-live="polite">{move || verdict.get()}</h2>
                <p class="muted">{move || note.get()}</p>
                <a class="button primary" href="/battles">{text::another_battle()}</a>
            </section>
            {is_finished.then(|| view! { <Standings live /> })}
        </div>
    }
    .into_any()
}
