//! The page at `/decks/:id`.

use super::{
    add::DeckPicker,
    head::head,
    insights::{Conclusions, insights},
    invitation,
    open_deck::OpenDeck,
    showcase::{Pictures, PlainList},
    zones::Zones,
};
use crate::{
    base::ApiResult,
    collection::ui::{Strays, Writes},
    decks::{
        api::{correct_in_deck, load_deck, undo_in_deck},
        rules::{Deck, DeckError, DeckId},
        text,
    },
    ui::{
        icon::Icon,
        loaded::{Empty, Loaded},
        page::use_query,
    },
};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
struct Asked {
    share: Option<String>,
}

pub fn deck_page<const IS_MEMBER: bool>() -> AnyView {
    let params = use_params_map();
    let asked = use_query::<Asked>();
    if !IS_MEMBER && asked.read_untracked().share.is_none() {
        return invitation();
    }
    let deck = Resource::new(move || (params.read().get("id").unwrap_or_default(), asked.get().share), load);
    let show = builder::<IS_MEMBER>;
    view! { <Loaded from=deck whole_page=true children=show /> }.into_any()
}

async fn load((named, share): (String, Option<String>)) -> ApiResult<Deck> {
    let id: DeckId = named.parse().map_err(|_| DeckError::NotFound)?;
    load_deck(id, share).await
}

fn builder<const IS_MEMBER: bool>(deck: Deck) -> AnyView {
    let id = deck.summary.id;
    let is_yours = deck.is_yours;
    let share = deck.share_token.clone();
    let open = OpenDeck { id, deck: RwSignal::new(deck), writes: Writes::new() };
    open.writes.keep_fresh(open.deck, true, move || load_deck(id, share.clone()));
    let is_adding = RwSignal::new(false);
    let shows_pictures = RwSignal::new(false);
    let is_empty = open.part(|deck| deck.entries.is_empty());
    let settle = Callback::new(move |(stray, name)| {
        open.writes.send(format!("{stray} {name:?}"), move |_| correct_in_deck(id, stray, name))
    });
    let cards = move || match (is_empty.get(), shows_pictures.get()) {
        (true, _) => {
            view! { <Empty icon="deck" title=text::empty()><p>{is_yours.then(text::empty_hint)}</p></Empty> }.into_any()
        }
        (_, true) => view! { <Pictures open /> }.into_any(),
        _ if IS_MEMBER && is_yours => view! { <Zones open /> }.into_any(),
        _ => view! { <PlainList open /> }.into_any(),
    };
    view! {
        <div class="stack deck-builder">
            {head::<IS_MEMBER>(open, is_adding)}
            <Conclusions open />
            <Strays strays=open.part(|deck| deck.strays.clone()) count=open.part(|deck| deck.stray_count) on_settle=(IS_MEMBER && is_yours).then_some(settle) />
            <div class="deck-columns">
                <div class="stack"><Tools open shows_pictures />{cards}</div>
                {insights::<IS_MEMBER>(open)}
            </div>
        </div>
        {(IS_MEMBER && is_yours).then(|| view! { <DeckPicker open is_open=is_adding /> })}
    }
    .into_any()
}

#[component]
fn Tools(open: OpenDeck, shows_pictures: RwSignal<bool>) -> impl IntoView {
    let choice = move |own: bool, label: &'static str| {
        let is_chosen = move || (shows_pictures.get() == own).to_string();
        view! { <button type="button" aria-pressed=is_chosen on:click=move |_| shows_pictures.set(own)>{label}</button> }
    };
    let can_undo = open.part(|deck| deck.can_undo);
    let id = open.id;
    let undo = move |_| {
        _ = can_undo.get_untracked().then(|| open.writes.send("undo".to_owned(), move |key| undo_in_deck(key, id)))
    };
    let undo = open.deck.read_untracked().is_yours.then(|| {
        view! { <button class="button" type="button" aria-disabled=move || (!can_undo.get()).to_string() on:click=undo><Icon name="undo" />{text::undo()}</button> }
    });
    view! { <div class="deck-tools"><div class="segments">{choice(false, text::as_list())}{choice(true, text::as_pictures())}</div>{undo}</div> }.into_any()
}
