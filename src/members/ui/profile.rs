//! The page at `/members/:id`.

use crate::{
    accounts::api::is_invitation_only,
    base::{ApiError, ApiResult},
    battle::ui::score_figures,
    decks::{self, rules::DeckSummary},
    entries::text::cards,
    friends::ui::{AddFriend, CircleChoice, LiveFriends},
    members::{
        api::{choose_profile, load_profile},
        rules::{Choices, Profile},
        text,
    },
    mines::{self, rules::Variant},
    nights::ui::history_panels,
    ui::{
        icon::Icon,
        invitation::for_members,
        loaded::{Empty, Loaded},
        rows::rows_panel,
        toast::Toasts,
    },
};
use leptos::{prelude::*, task::spawn_local};
use leptos_meta::Title;
use leptos_router::hooks::use_params_map;

#[component]
pub fn ProfilePage() -> impl IntoView {
    for_members("users", text::members(), text::pitch(), || {
        let params = use_params_map();
        let loaded = Resource::new(move || params.read().get("id").unwrap_or_default(), load);
        let friends = LiveFriends::fetch();
        view! { <Loaded from=loaded whole_page=true children=move |(profile, is_closed)| page(profile, is_closed, friends) /> }
    })
}

async fn load(id: String) -> ApiResult<(Profile, bool)> {
    Ok((load_profile(id.parse().map_err(|_| ApiError::page_not_found())?).await?, is_invitation_only().await?))
}

fn page(profile: Profile, is_invitation_only: bool, friends: LiveFriends) -> impl IntoView {
    let Profile { member, decks, nights, record, bests, choices } = profile;
    let bests = bests.unwrap_or_default();
    let name = member.name.clone();
    let nothing = (decks.is_empty() && nights.attended == 0 && record.is_none() && bests.is_empty()).then(|| {
        view! {
            <Empty icon="user" title=text::shows_nothing()>
                <p>{text::shows_nothing_hint()}</p>
            </Empty>
        }
    });
    let record = record.map(|score| {
        view! {
            <section class="panel stack">
                <h2>{text::record()}</h2>
                {score_figures(score)}
            </section>
        }
    });
    view! {
        <Title text=name.clone() />
        <div class="stack reading-page">
            <a class="back-link" href="/members">
                <Icon name="arrow-left" />
                {text::members()}
            </a>
            <header class="title-row">
                <h1>
                    <bdi>{name}</bdi>
                </h1>
                {choices.is_none().then(|| view! { <AddFriend friends member /> })}
            </header>
            {nothing}
            {rows_panel(text::decks(), decks.into_iter().map(deck))}
            {history_panels(nights)}
            {record}
            {rows_panel(text::bests(), bests.into_iter().map(best))}
            {choices.map(|choices| view! { <OwnChoices choices is_invitation_only /> })}
        </div>
    }
}

fn deck(deck: DeckSummary) -> impl IntoView {
    view! {
        <li>
            <Icon name="deck" />
            <div>
                <a href=decks::api::page_of(deck.id)>
                    <bdi>{deck.name}</bdi>
                </a>
                <small class="muted">
                    {format!("{} · {}", decks::text::format_of(&deck.format), cards(deck.cards.into()))}
                </small>
            </div>
        </li>
    }
}

fn best((variant, millis): (Variant, u32)) -> impl IntoView {
    view! {
        <li>
            <Icon name="mine" />
            <bdi>{mines::text::variant(variant)}</bdi>
            <span class="figure">{mines::text::exact_time(millis)}</span>
        </li>
    }
}

#[component]
fn OwnChoices(choices: Choices, is_invitation_only: bool) -> impl IntoView {
    let toasts = Toasts::get();
    let choose_listing = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        let is_listed = input.checked();
        spawn_local(async move {
            if let Err(error) = choose_profile(Some(is_listed), None, None).await {
                input.set_checked(!is_listed);
                toasts.fail(error.message);
            }
        });
    };
    let save_record = |circle| choose_profile(None, Some(circle), None);
    let save_bests = |circle| choose_profile(None, None, Some(circle));
    view! {
        <section class="panel stack">
            <h2>{text::what_shows()}</h2>
            <div class="field">
                <label class="checkbox">
                    <input type="checkbox" checked=choices.is_listed on:change=choose_listing />
                    <span>{text::is_listed()}</span>
                </label>
                <small>{text::listed_hint()}</small>
            </div>
            <CircleChoice
                label=text::who_sees_record()
                chosen=RwSignal::new(choices.record)
                save=save_record
                warns=false
            />
            <CircleChoice
                label=text::who_sees_bests()
                chosen=RwSignal::new(choices.bests)
                save=save_bests
                warns=!is_invitation_only
            />
            <p class="muted">{text::decks_hint()}</p>
        </section>
    }
}
