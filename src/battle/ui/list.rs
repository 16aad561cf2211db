//! Where battles are opened, joined and found.

use super::{
    detail::StatusBadge,
    forms::{CreateForm, LobbySelect, join_panel},
    overlay::{InvitationBanner, StatusBanner},
    slides::{self, Slides},
};
use crate::{
    battle::{
        api,
        rules::{BattleState, CheckedCode},
        text,
    },
    links::rules::Link,
    ui::{icon::Icon, loaded::Empty, page::member, timer::poll},
};
use leptos::{prelude::*, task::spawn_local};
use leptos_meta::Title;

const REFRESH_MS: u32 = 5000;

#[component]
pub fn ListScreen(battles: Vec<BattleState>, link: Option<Link>, invitation: Option<CheckedCode>) -> impl IntoView {
    let battles = RwSignal::new(battles);
    poll(REFRESH_MS, move || {
        spawn_local(async move {
            if let Ok(fresh) = api::public_spectator_list().await {
                battles.try_set(fresh);
            }
        });
    });
    let is_member = member().is_some();
    let is_invited = invitation.is_some();
    // The slides must not get in the way of someone who comes with a code or a link.
    let has_code_or_link = link.is_some() || is_invited;
    let joining = join_panel(invitation);
    let has_link = link.is_some();
    let hosting = is_member.then(|| {
        view! {
            <section class="panel stack" class:battle-featured=has_link>
                <h2>{text::create_heading()}</h2>
                <CreateForm link />
            </section>
        }
    });
    let banners = is_member.then(|| {
        view! {
            <InvitationBanner />
            <StatusBanner />
        }
    });
    view! {
        <Title text=text::battles() />
        <div class="battle-list-page">
            <Hero opens_slides=!has_code_or_link />
            {banners}
            <div class="battle-columns">
                <div class="stack">
                    <section class="panel stack" class:battle-featured=is_invited>
                        {joining}
                        <LobbySelect battles />
                    </section>
                    {hosting}
                </div>
                <PublicBattles battles />
            </div>
        </div>
    }
}

#[component]
fn Hero(opens_slides: bool) -> impl IntoView {
    let is_open = RwSignal::new(false);
    Effect::new(move || is_open.set(opens_slides && slides::claim_first_visit()));
    view! {
        <header class="battle-hero">
            <Icon name="swords" />
            <p class="kicker">{text::battles_kicker()}</p>
            <h1>{text::battles()}</h1>
            <p class="lead">{text::battles_lead()}</p>
            <div class="actions">
                <button class="button" type="button" on:click=move |_| is_open.set(true)>
                    <Icon name="info" />
                    {text::how_it_works()}
                </button>
            </div>
        </header>
        <Slides is_open />
    }
}

#[component]
fn PublicBattles(battles: RwSignal<Vec<BattleState>>) -> impl IntoView {
    let card = move |listed: BattleState| view! { <BattleCard listed battles /> };
    view! {
        <section class="stack">
            <h2>{text::public_battles()}</h2>
            <Show when=move || battles.read().is_empty()>
                <Empty icon="mug" title=text::no_battles()>
                    <p>{text::no_battles_hint()}</p>
                </Empty>
            </Show>
            <ul class="battle-list">
                <For each=move || battles.get() key=|state| state.battle_id children=card />
            </ul>
        </section>
    }
}

/// Follows its battle in place, so that a refresh leaves the focus where it is.
#[component]
fn BattleCard(listed: BattleState, battles: RwSignal<Vec<BattleState>>) -> impl IntoView {
    let id = listed.battle_id;
    let title = text::title_of(&listed);
    let page = format!("/battles?watch={id}");
    let state =
        Memo::new(move |_| battles.read().iter().find(|state| state.battle_id == id).unwrap_or(&listed).clone());
    let status = Memo::new(move |_| state.read().status);
    let next_step = move || if state.read().has_free_seat() { text::see_lobby() } else { text::watch() };
    view! {
        <li>
            <a class="panel battle-card" href=page>
                <h3>
                    <bdi>{title}</bdi>
                </h3>
                <StatusBadge status />
                <p class="muted">{move || state.with(text::terms_of)}</p>
                <p class="battle-aside">
                    <Icon name="users" />
                    {move || state.with(text::players_of)}
                </p>
                <span class="battle-next">{next_step}<Icon name="arrow-right" /></span>
            </a>
        </li>
    }
}
