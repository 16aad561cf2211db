//! A battle waiting for its players.

use super::{
    invitation::{CodePanel, FriendsPanel, RemovedPanel},
    live::LiveBattle,
    projector::ProjectorPanel,
    standings::player_name,
};
use crate::{
    battle::{
        api,
        rules::{BattleState, MAX_PLAYERS, MIN_PLAYERS, Mode},
        text,
        ui::{
            NameSetting,
            chrono::link_button,
            forms::{SignInLinks, TakeSeatForm},
        },
    },
    ui::{dialog::Confirm, icon::Icon, notifier::NotifyButton, page::member},
};
use leptos::prelude::*;

#[component]
pub fn Lobby(live: LiveBattle) -> impl IntoView {
    let is_member = member().is_some();
    let is_player = live.select(|state| state.player_view.is_some());
    let is_host = live.is_host();
    let has_free_seat = live.select(BattleState::has_free_seat);
    let controls = move || {
        if is_player.get() {
            view! { <PlayerControls live /> }.into_any()
        } else if !has_free_seat.get() {
            view! { <p class="muted">{text::waiting_for_host()}</p> }.into_any()
        } else if is_member {
            view! { <TakeSeatForm battle_id=live.id /> }.into_any()
        } else {
            view! { <SignInLinks /> }.into_any()
        }
    };
    let taken = live.select(|state| text::seats_taken(state.participants.len(), state.max_players));
    let seats = view! { <Seats live /> };
    // A long list would push the controls out of sight, and move them at each arrival.
    let content = match is_large(&live.state.read_untracked()) {
        true => (controls, seats).into_any(),
        false => (seats, controls).into_any(),
    };
    view! {
        <div class="battle-columns">
            <Show when=move || is_player.get()>
                <div class="stack">
                    <CodePanel live />
                    <ProjectorPanel live />
                    <Show when=move || is_host.get()>
                        <FriendsPanel live />
                    </Show>
                </div>
            </Show>
            <div class="stack">
                <section class="panel stack">
                    <h2 aria-live="polite">{taken}</h2>
                    {content}
                </section>
                <RemovedPanel live />
                <VictoryRule live />
            </div>
        </div>
    }
}

fn is_large(state: &BattleState) -> bool {
    state.max_players > MAX_PLAYERS
}

/// A large lobby shows only its next free seat.
#[component]
fn Seats(live: LiveBattle) -> impl IntoView {
    let is_large = is_large(&live.state.read_untracked());
    // Keyed by all that a row shows, so that an arrival leaves the host's open confirmation alone.
    let rows = live.select(move |state| {
        let seats = state.max_players as usize;
        let shown = if is_large { seats.min(state.participants.len() + 1) } else { seats };
        let player = |number| state.seated_at(Some(number)).map(|one| (one.user_id, one.name.clone(), one.is_host));
        (1..=shown).map(|number| (number, player(number), state.you_host())).collect::<Vec<_>>()
    });
    view! {
        <ol
            class="battle-seats"
            class:crowded=is_large
            tabindex=is_large.then_some("0")
            aria-label=text::players_label()
        >
            <For
                each=move || rows.get()
                key=Clone::clone
                children=move |row| seat(row.0, &live.state.get_untracked(), live)
            />
        </ol>
    }
}

fn seat(number: usize, state: &BattleState, live: LiveBattle) -> AnyView {
    let disc = view! { <span class="battle-disc">{number}</span> };
    let Some(player) = state.seated_at(Some(number)) else {
        return view! { <li class="free">{disc}<p class="muted">{text::free_seat()}</p></li> }.into_any();
    };
    let is_removable = state.you_host() && !player.is_host;
    let removal = player.user_id.filter(|_| is_removable).map(|id| {
        view! {
            <Confirm
                icon=("close", text::remove_player(&player.name))
                label=text::remove()
                question=text::remove_question()
                warning=text::remove_warning(&player.name)
                on_confirm=move || live.send(api::battle_remove(live.id, id))
            />
        }
    });
    view! { <li>{disc}{player_name(player, state)}{removal}</li> }.into_any()
}

#[component]
pub fn VictoryRule(live: LiveBattle) -> impl IntoView {
    let scoring = live.state.read_untracked().scoring();
    let mode = live.state.read_untracked().mode;
    let link = live.select(|state| state.player_view.as_ref().map(|own| own.link.clone()));
    let link = move || match link.get() {
        None if mode == Mode::PveLink => view! {
            <p class="battle-aside">
                <Icon name="lock" />
                {format!("{} · {}", text::masked_link(), text::masked_content())}
            </p>
        }
        .into_any(),
        link => link.flatten().map(link_button).into_any(),
    };
    view! {
        <section class="battle-rule">
            <h2 class="kicker">{text::how_to_win()}</h2>
            <p>{text::victory_rule(scoring)}</p>
            <p class="muted">{if mode == Mode::MinesRace { text::server_times() } else { text::on_trust() }}</p>
            {link}
        </section>
    }
}

#[component]
fn PlayerControls(live: LiveBattle) -> impl IntoView {
    let is_host = live.is_host();
    let is_alone = live.select(|state| state.participants.len() < MIN_PLAYERS as usize);
    let is_empty = live.select(|state| state.participants.is_empty());
    let is_seated = live.select(|state| state.you().is_some());
    let prompt = move || match (is_alone.get(), is_host.get()) {
        _ if is_empty.get() => text::nobody_yet(),
        (true, _) => text::waiting_for_players(),
        (false, true) => text::ready_to_launch(),
        (false, false) => text::waiting_for_host(),
    };
    let launch = move |_: web_sys::MouseEvent| live.send(api::battle_start(live.id));
    let known = live.select(|state| state.player_view.as_ref().is_some_and(|own| own.shows_your_name));
    view! {
        <p class="muted">{prompt}</p>
        <div class="actions">
            <Show when=move || is_host.get()>
                <button class="button primary large" type="button" disabled=is_alone on:click=launch>
                    <Icon name="swords" />
                    {text::launch()}
                </button>
            </Show>
            <button class="button quiet" type="button" on:click=move |_| live.leave()>
                {text::leave()}
            </button>
        </div>
        <div class="battle-options">
            <Show when=move || is_seated.get()>
                <NameSetting known />
            </Show>
            <NotifyButton />
        </div>
    }
}
