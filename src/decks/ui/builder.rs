//! The page at `/decks/:id`.

use super::{
    add::DeckPicker,
    groups::{Pictures, PlainList},
    head::DeckHeader,
    insights::{InsightLinks, Insights},
    invitation,
    open_deck::OpenDeck,
    zones::Zones,
};
use crate::{
    base::ApiResult,
    decks::{
        api::{correct_in_deck, list_unmatched_in_deck, load_deck, undo_in_deck},
        rules::{Deck, DeckError, DeckId},
        text,
    },
    entries::ui::{UndoButton, UnmatchedLines, WriteQueue},
    ui::{
        loaded::{Empty, Loaded},
        page::{member, use_query},
    },
};
use leptos::prelude::*;
use leptos_router::hooks::{query_signal_with_options, use_params_map};

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct ShareQuery {
    share: Option<String>,
}

#[component]
pub fn DeckPage() -> impl IntoView {
    let params = use_params_map();
    let query = use_query::<ShareQuery>();
    if member().is_none() && query.read_untracked().share.is_none() {
        return invitation();
    }
    let deck = Resource::new(move || (params.read().get("id").unwrap_or_default(), query.get().share), load);
    view! { <Loaded from=deck whole_page=true children=|deck: Deck| view! { <Builder deck /> } /> }.into_any()
}

async fn load((id, share): (String, Option<String>)) -> ApiResult<Deck> {
    let id: DeckId = id.parse().map_err(|_| DeckError::NotFound)?;
    load_deck(id, share).await
}

#[component]
fn Builder(deck: Deck) -> impl IntoView {
    let id = deck.summary.id;
    let is_yours = deck.is_yours;
    let share = deck.share_token.clone();
    let open = OpenDeck { id, deck: RwSignal::new(deck), writes: WriteQueue::new() };
    let same_share = share.clone();
    let load = move |typed: String, page: u32| list_unmatched_in_deck(id, same_share.clone(), typed, Some(page));
    open.writes.reload_after_writes(open.deck, true, move || load_deck(id, share.clone()));
    let is_adding = RwSignal::new(false);
    // In the address, so that Back from a card returns to the same view.
    let in_place = leptos_router::NavigateOptions { replace: true, scroll: false, ..Default::default() };
    let (pictures, set_pictures) = query_signal_with_options::<bool>("pictures", in_place);
    let shows_pictures = Memo::new(move |_| pictures.get() == Some(true));
    let on_choose = Callback::new(move |is_wanted: bool| set_pictures.set(is_wanted.then_some(true)));
    let is_empty = open.part(|deck| deck.entries.is_empty());
    let correct = Callback::new(move |(line, name)| {
        open.writes.send(format!("{line} {name:?}"), move |_| correct_in_deck(id, line, name))
    });
    let first = open.part(|deck| (deck.unmatched_lines.clone(), deck.unmatched_count));
    let cards = move || match (is_empty.get(), shows_pictures.get()) {
        (true, _) => view! {
            <Empty icon="deck" title=text::empty()>
                <p>{is_yours.then(text::empty_hint)}</p>
            </Empty>
        }
        .into_any(),
        (_, true) => view! { <Pictures open /> }.into_any(),
        _ if is_yours => view! { <Zones open /> }.into_any(),
        _ => view! { <PlainList open /> }.into_any(),
    };
    view! {
        <div class="stack deck-builder">
            <DeckHeader open is_adding />
            <InsightLinks open />
            <UnmatchedLines first load on_correct=is_yours.then_some(correct) writes=open.writes />
            <div class="deck-columns">
                <div class="stack">
                    <Tools open shows_pictures on_choose />
                    {cards}
                </div>
                <Insights open />
            </div>
        </div>
        {is_yours.then(|| view! { <DeckPicker open is_open=is_adding /> })}
    }
}

#[component]
fn Tools(open: OpenDeck, shows_pictures: Memo<bool>, on_choose: Callback<bool>) -> impl IntoView {
    let choice = move |own: bool, label: &'static str| {
        let is_chosen = move || (shows_pictures.get() == own).to_string();
        view! {
            <button type="button" aria-pressed=is_chosen on:click=move |_| on_choose.run(own)>
                {label}
            </button>
        }
    };
    let action = open.part(|deck| deck.last_action.clone());
    let OpenDeck { id, writes, .. } = open;
    let on_undo = move || writes.undo(move |key| undo_in_deck(key, id));
    let undo = open.deck.read_untracked().is_yours.then(|| view! { <UndoButton action on_undo /> });
    view! {
        <div class="deck-tools">
            <div class="segments">{choice(false, text::as_list())}{choice(true, text::as_pictures())}</div>
            {undo}
        </div>
    }
}
