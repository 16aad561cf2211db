//! A battle waiting for its players.

use super::{
    forms::{SignInLinks, TakeSeatForm},
    live::Live,
    standings::player_name,
};
use crate::{
    battle::{
        api,
        rules::{BattleState, MIN_PLAYERS},
        text,
    },
    ui::{icon::Icon, page::member, toast::Toasts},
};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

#[component]
pub fn Lobby(live: Live, public_url: Option<String>) -> impl IntoView {
    let is_player = live.part(|state| state.insider.is_some());
    let has_free_seat = live.part(BattleState::has_free_seat);
    let is_member = member().is_some();
    let battle_id = live.id;
    let invitation = move || is_player.get().then(|| view! { <Invitation live public_url=public_url.clone() /> });
    let controls = move || {
        if is_player.get() {
            view! { <PlayerControls live /> }.into_any()
        } else if !has_free_seat.get() {
            view! { <p class="muted">{text::waiting_for_host()}</p> }.into_any()
        } else if is_member {
            view! { <TakeSeatForm battle_id /> }.into_any()
        } else {
            view! { <SignInLinks /> }.into_any()
        }
    };
    let taken = live.part(|state| text::seats_taken(state.participants.len(), state.max_players));
    let seats = move || {
        let state = live.state.get();
        (1..=state.max_players as usize).map(|number| seat(number, &state)).collect_view()
    };
    view! {
        <div class="battle-columns">
            {invitation}
            <div class="stack">
                <section class="panel stack">
                    <h2 aria-live="polite">{move || taken.get()}</h2>
                    <ol class="battle-seats" aria-label=text::players_label()>{seats}</ol>
                    {controls}
                </section>
                <VictoryRule live />
            </div>
        </div>
    }
    .into_any()
}

fn seat(number: usize, state: &BattleState) -> AnyView {
    let occupant = state.seated_at(Some(number)).map(|participant| player_name(participant, state));
    let is_free = occupant.is_none();
    let occupant = occupant.unwrap_or_else(|| view! { <p class="muted">{text::free_seat()}</p> }.into_any());
    view! { <li class:free=is_free><span class="battle-disc">{number}</span>{occupant}</li> }.into_any()
}

#[component]
pub fn VictoryRule(live: Live) -> impl IntoView {
    let rule = text::victory_rule(live.state.with_untracked(|state| state.criterion));
    view! {
        <section class="battle-rule">
            <h2 class="kicker">{text::how_to_win()}</h2>
            <p>{rule}</p>
            <p class="muted">{text::on_trust()}</p>
        </section>
    }
}

#[component]
fn PlayerControls(live: Live) -> impl IntoView {
    let is_host = live.is_host();
    let is_alone = live.part(|state| state.participants.len() < MIN_PLAYERS as usize);
    let prompt = move || match (is_alone.get(), is_host.get()) {
        (true, _) => text::waiting_for_players(),
        (false, true) => text::ready_to_launch(),
        (false, false) => text::waiting_for_host(),
    };
    let launch = move |_: web_sys::MouseEvent| live.send(api::battle_start(live.id));
    let launch_button = move || {
        is_host.get().then(|| {
            view! {
                <button class="button primary large" type="button" disabled=move || is_alone.get() on:click=launch>
                    <Icon name="swords" />
                    {text::launch()}
                </button>
            }
        })
    };
    view! {
        <p class="muted">{prompt}</p>
        <div class="actions">
            {launch_button}
            <button class="button quiet" type="button" on:click=move |_| live.leave()>{text::leave()}</button>
        </div>
    }
    .into_any()
}

#[component]
fn Invitation(live: Live, public_url: Option<String>) -> impl IntoView {
    let code = live.part(|state| state.insider.as_ref().map(|insider| insider.join_code.0.clone()).unwrap_or_default());
    let origin = RwSignal::new(public_url);
    Effect::new(move || {
        if origin.with_untracked(Option::is_none) {
            origin.set(window().location().origin().ok());
        }
    });
    let link = move || format!("{}/battles?code={}", origin.get().unwrap_or_default(), code.get());
    let (field, toasts) = (NodeRef::<html::Input>::new(), Toasts::get());
    let copy = move |_: web_sys::MouseEvent| {
        let is_copied = field.get_untracked().is_some_and(|field| copy_from(&field));
        toasts.tell(if is_copied { text::link_copied() } else { text::copy_by_hand() });
    };
    let is_host = live.is_host();
    let regenerate =
        move |_: web_sys::MouseEvent| live.task.run(api::regenerate_code(live.id), move |_| live.refresh());
    let regenerate_button = move || {
        is_host.get().then(|| {
            view! {
                <button class="button quiet" type="button" on:click=regenerate>
                    <Icon name="refresh" />
                    {text::new_code()}
                </button>
            }
        })
    };
    view! {
        <section class="panel battle-invitation">
            <h2 class="kicker">{text::join_code()}</h2>
            <p class="battle-code" translate="no" aria-live="polite">{move || code.get()}</p>
            <input type="text" readonly=true aria-label=text::invite_link() value=link node_ref=field />
            <div class="actions">
                <button class="button" type="button" on:click=copy><Icon name="copy" />{text::copy_link()}</button>
                {regenerate_button}
            </div>
        </section>
    }
    .into_any()
}

/// Copies the old way: `navigator.clipboard` does not exist over plain HTTP, as on a club's own network.
fn copy_from(field: &web_sys::HtmlInputElement) -> bool {
    _ = field.focus();
    field.select();
    document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy").unwrap_or(false)
}
