//! One battle, in whichever phase it is.

mod active;
mod invitation;
mod live;
mod lobby;
mod projector;
mod race;
mod reactions;
mod recap;
mod standings;

use crate::{
    battle::{
        api::ViewedBattle,
        rules::{RunStatus, Status},
        text,
    },
    ui::icon::Icon,
};
use active::ActiveBattle;
use leptos::{html, prelude::*};
use leptos_meta::Title;
use live::LiveBattle;
use lobby::Lobby;
use race::RacerScreen;
use reactions::Reactions;
use recap::Recap;

#[component]
pub fn BattleScreen(viewed: ViewedBattle) -> impl IntoView {
    let title = text::title_of(&viewed.state);
    let is_cancelled = viewed.state.status == Status::Cancelled;
    let live = LiveBattle::new(viewed);
    let is_lost = (!is_cancelled).then(|| live.follow());
    let is_racing = live.select(|state| {
        state.status == Status::Active
            && state.race.is_some()
            && state.you().is_some_and(|you| you.run != RunStatus::GaveUp)
    });
    let screen = move || match is_racing.get() {
        true => view! { <RacerScreen live /> }.into_any(),
        false => view! { <BattleDetail live /> }.into_any(),
    };
    let reconnecting = move || {
        let is_shown = is_lost.is_some_and(|is_lost| is_lost.get()) && live.state.read().is_open();
        is_shown.then(|| view! { <p class="notice">{text::reconnecting()}</p> })
    };
    view! {
        <Title text=title />
        {screen}
        <div class="battle-connection" role="status">
            {reconnecting}
        </div>
    }
}

#[component]
fn BattleDetail(live: LiveBattle) -> impl IntoView {
    let title = live.state.with_untracked(text::title_of);
    let status = live.select(|state| state.status);
    let terms = live.select(text::terms_of);
    let spectating = live.select(text::spectators_note);
    let watching_host = live.select(|state| {
        state.player_view.as_ref().filter(|_| !state.host_plays).map(|own| text::hosted_by(&own.host_name))
    });
    // Only a new phase replaces the controls, so an update never takes the focus away.
    let phase = move || match status.get() {
        Status::Waiting => view! { <Lobby live /> }.into_any(),
        Status::Active => view! { <ActiveBattle live /> }.into_any(),
        Status::Finished | Status::Cancelled => view! { <Recap live /> }.into_any(),
    };
    // The control that had the focus is gone, and what replaces it may be out of sight.
    let heading = NodeRef::<html::H1>::new();
    let focus_heading = move || {
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            heading.try_get_untracked().flatten().map(|heading| heading.focus());
        }
    };
    let start_from_top = move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        request_animation_frame(focus_heading);
    };
    Effect::watch(move || status.get(), move |_, _, _| start_from_top(), false);
    let aside = |note: String| {
        view! {
            <p class="battle-aside">
                <Icon name="eye" />
                {note}
            </p>
        }
    };
    view! {
        <div class="battle-detail">
            <header class="battle-head">
                <a class="back-link" href="/battles">
                    <Icon name="arrow-left" />
                    {text::all_battles()}
                </a>
                <h1 tabindex="-1" node_ref=heading>
                    <bdi>{title}</bdi>
                </h1>
                <p class="battle-terms">
                    <span role="status">
                        <StatusBadge status />
                    </span>
                    <span>{terms}</span>
                </p>
                {move || spectating.get().map(str::to_owned).or(watching_host.get()).map(aside)}
            </header>
            {phase}
            <Show when=move || status.get() != Status::Cancelled>
                <Reactions live />
            </Show>
        </div>
    }
}

#[component]
pub fn StatusBadge(status: Memo<Status>) -> impl IntoView {
    let is_live = move || status.get() == Status::Active;
    view! {
        <span class="badge" class:live=is_live>
            {move || text::status_name(status.get())}
        </span>
    }
}
