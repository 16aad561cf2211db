//! The member's own part in a night: their answer, their arrival and their deck.

use super::live::LiveNight;
use crate::{
    base::ApiResult,
    decks::{self, rules::DeckSummary, ui::verdict_label},
    nights::{
        api::{answer_night, check_decks, name_deck, set_playing},
        rules::{Answer, DeckCheck, Kind, NightId, Phase},
        text,
        ui::{check_in::CodeForm, is_organiser},
    },
    ui::{
        dialog::Confirm,
        form::SelectField,
        loaded::{Loaded, in_browser},
        notifier::NotifyButton,
        page::member,
    },
};
use leptos::prelude::*;

const PROBLEMS_SHOWN: usize = 5;

#[component]
pub fn OwnPart(live: LiveNight) -> impl IntoView {
    let is_dropped = Memo::new(move |_| live.own.read().as_ref().map(|own| own.is_dropped));
    let is_in_play = move || live.round.get() != 0 && (is_organiser() || is_dropped.get() == Some(false));
    let presence = move || match is_dropped.get() {
        None => view! { <AnswerButtons live /> }.into_any(),
        Some(false) => view! { <CheckedIn live /> }.into_any(),
        Some(true) => view! {
            <p>{text::you_dropped()}</p>
            <button class="button" type="button" on:click=move |_| live.send(set_playing(live.id, true))>
                {text::come_back()}
            </button>
        }
        .into_any(),
    };
    view! {
        <Show when=move || live.is_current()>
            <section class="panel stack own-part" class:in-play=is_in_play>
                {presence}
                {in_browser(move || view! { <DeckChoice live /> }.into_any())}
            </section>
        </Show>
    }
}

#[component]
fn AnswerButtons(live: LiveNight) -> impl IntoView {
    let member = member().map(|member| member.id);
    let own = live.select(move |night| night.attendees.iter().find(|each| Some(each.user_id) == member).cloned());
    let button = |answer: Answer| {
        let is_given = move || own.read().as_ref().is_some_and(|own| own.answer == answer).to_string();
        view! {
            <button type="button" aria-pressed=is_given on:click=move |_| live.send(answer_night(live.id, answer))>
                {text::answer(answer)}
            </button>
        }
    };
    let waiting = move || Some(format!("{}. {}", text::waiting_place(own.get()?.waiting_place?), text::waiting_hint()));
    view! {
        <Show when=move || live.phase.get() == Phase::UnderWay>
            <CodeForm />
        </Show>
        <fieldset class="field">
            <legend class="field-label">{text::are_you_coming()}</legend>
            <div class="segments">{[Answer::Yes, Answer::Maybe, Answer::No].map(button)}</div>
            <small role="status">{waiting}</small>
        </fieldset>
    }
}

#[component]
fn CheckedIn(live: LiveNight) -> impl IntoView {
    let has_rounds = move || live.kind.get() != Kind::Casual;
    view! {
        <div class="title-row">
            <h2>{text::checked_in()}</h2>
            <Show when=has_rounds>
                <Confirm
                    label=text::drop_out()
                    question=text::drop_question()
                    warning=text::drop_warning()
                    on_confirm=move || live.send(set_playing(live.id, false))
                />
            </Show>
        </div>
        <div hidden=move || !has_rounds()>
            <p class="muted">{text::wait_for_pairings()}</p>
            <NotifyButton />
        </div>
    }
}

async fn decks_and_check(night: NightId) -> ApiResult<(Vec<DeckSummary>, Option<DeckCheck>)> {
    Ok((decks::api::list_decks().await?, check_decks(night, false).await?.pop()))
}

/// Nothing for a member who has no deck.
#[component]
fn DeckChoice(live: LiveNight) -> impl IntoView {
    let format = live.select(|night| night.summary.plan.format.clone());
    let loaded = Resource::new(move || format.get(), move |_| decks_and_check(live.id));
    let choice = move |(decks, named): (Vec<DeckSummary>, Option<DeckCheck>)| {
        let ids: Vec<_> = [None].into_iter().chain(decks.iter().map(|deck| Some(deck.id))).collect();
        let chosen = ids.iter().position(|id| *id == named.as_ref().map(|named| named.deck_id)).unwrap_or(0);
        let options: Vec<_> =
            [text::no_deck().to_owned()].into_iter().chain(decks.into_iter().map(|deck| deck.name)).collect();
        // After a refusal too, so that the menu goes back to what is saved.
        let choose = move |place: usize| {
            let write = name_deck(live.id, ids[place]);
            live.send(async move { (write.await, loaded.refetch()).0 });
        };
        (options.len() > 1).then(|| {
            view! {
                <div class="deck-choice">
                    <SelectField label=text::your_deck() options chosen on_choose=choose />
                    <small class="muted">{text::deck_hint()}</small>
                    {named.map(|named| check(named, &format.get_untracked()))}
                </div>
            }
        })
    };
    view! { <Loaded from=loaded children=choice /> }
}

fn check(DeckCheck { deck_id, verdict, problems, .. }: DeckCheck, format: &str) -> AnyView {
    let Some(verdict) = verdict else { return view! { <p>{text::deck_deleted()}</p> }.into_any() };
    let problems = problems.into_iter().take(PROBLEMS_SHOWN).map(|problem| view! { <li>{problem}</li> });
    view! {
        <p class="title-row">
            {verdict_label(verdict, format)} <a href=decks::api::page_of(deck_id)>{text::open_deck()}</a>
        </p>
        <ul>{problems.collect_view()}</ul>
    }
    .into_any()
}
