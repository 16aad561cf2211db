//! How a lobby's players bring others in.

use super::live::LiveBattle;
use crate::{
    battle::{api, rules::BattleState, text},
    friends::{rules::Friend, ui::LiveFriends},
    ui::{
        icon::Icon,
        rows::rows_panel,
        share::{CopyLink, Qr},
        task::Task,
    },
};
use leptos::{prelude::*, task::spawn_local};

#[component]
pub fn CodePanel(live: LiveBattle) -> impl IntoView {
    let code = live.select(|state| state.player_view.as_ref().map(|own| own.join_code.clone()));
    let path = Signal::derive(move || code.read().as_ref().map(api::invitation_page).unwrap_or_default());
    let is_host = live.is_host();
    let regenerate = move |_| live.task.run(api::regenerate_code(live.id), move |_| live.refresh());
    view! {
        <section class="panel battle-invitation">
            <h2 class="kicker">{text::join_code()}</h2>
            <p class="battle-code" translate="no" aria-live="polite">
                {move || code.get().map(|code| code.0)}
            </p>
            <Qr path label=text::join_qr() />
            <CopyLink path label=text::invite_link() />
            <Show when=move || is_host.get()>
                <button class="button quiet" type="button" on:click=regenerate>
                    <Icon name="refresh" />
                    {text::new_code()}
                </button>
            </Show>
        </section>
    }
}

#[component]
pub fn FriendsPanel(live: LiveBattle) -> impl IntoView {
    let list = LiveFriends::fetch().list;
    let friends = Memo::new(move |_| list.get().map(|list| list.friends));
    let has_none = move || friends.read().as_ref().is_some_and(Vec::is_empty);
    view! {
        <section class="panel stack">
            <h2>{text::invite_a_friend()}</h2>
            <Show when=has_none>
                <p class="muted">{text::no_friends()} " " <a href="/friends">{text::add_friends()}</a></p>
            </Show>
            <ul class="rows">
                <For
                    each=move || friends.get().unwrap_or_default()
                    key=|friend| friend.user_id
                    children=move |friend| friend_row(friend, live)
                />
            </ul>
        </section>
    }
}

/// Those whom the host has removed, friends or not, to invite back.
#[component]
pub fn RemovedPanel(live: LiveBattle) -> impl IntoView {
    let is_host = live.is_host();
    let ids = live.select(|state| state.player_view.as_ref().map(|own| own.removed.clone()).unwrap_or_default());
    let players = RwSignal::new(Vec::new());
    Effect::new(move || {
        if is_host.get() && !ids.read().is_empty() {
            spawn_local(async move { _ = api::removed_players(live.id).await.map(|found| players.try_set(found)) });
        }
    });
    move || {
        let removed = players.get().into_iter().filter(|player: &Friend| ids.read().contains(&player.user_id));
        rows_panel(text::removed_players(), removed.map(|player| friend_row(player, live)))
    }
}

fn friend_row(Friend { user_id, name }: Friend, live: LiveBattle) -> impl IntoView {
    let status = live.select(move |state| {
        let is_invited = state.player_view.as_ref().is_some_and(|own| own.invited.contains(&user_id));
        let is_seated = state.participants.iter().any(|player| player.user_id == Some(user_id));
        if is_seated { Some(text::seated()) } else { is_invited.then(text::invitation_sent) }
    });
    let label = text::invite_named(&name);
    let has_free_seat = live.select(BattleState::has_free_seat);
    // Its own, so that several friends can be invited in a row.
    let task = Task::new();
    let invite = move |_| task.run(api::battle_invite_friend(live.id, user_id), move |state| live.take_reply(state));
    let action = move || match status.get() {
        Some(status) => view! { <span class="badge">{status}</span> }.into_any(),
        None => view! {
            <button
                class="button"
                type="button"
                aria-label=label.clone()
                disabled=move || !has_free_seat.get()
                on:click=invite
            >
                {text::invite()}
            </button>
        }
        .into_any(),
    };
    view! {
        <li>
            <Icon name="user" />
            <bdi>{name}</bdi>
            {action}
        </li>
    }
}
