//! The page at `/decks/:id`.

use super::{
    card_list::CardList,
    head::DeckHeader,
    invitation,
    on_demand::{OnDemand, Part},
    open_deck::{DeckDialog, OpenDeck},
    tabs::{Tab, TabBar, Tabs},
    tools::Tools,
};
use crate::{
    base::ApiResult,
    decks::{
        api::{correct_in_deck, list_unmatched_in_deck, load_deck},
        rules::{Deck, DeckError, DeckId, Zone, legality::commander_deck_size},
        text,
    },
    entries::ui::UnmatchedLines,
    ui::{
        loaded::{Empty, Loaded},
        page::{member, use_query},
    },
};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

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
    let open = OpenDeck::new(deck);
    let tabs = Tabs::new(open);
    let parts = OnDemand::new(open);
    let content = move || match tabs.shown.get() {
        Tab::Cards => view! { <CardsTab open /> }.into_any(),
        Tab::Tuning => parts.draw(Part::Tuning),
        Tab::Shopping => parts.draw(Part::Shopping),
        Tab::Pull => parts.draw(Part::Pull),
        Tab::Notes => parts.draw(Part::Notes),
    };
    let has_dialogs = Memo::new(move |had: Option<&bool>| {
        had == Some(&true) || open.asked.get().is_some() || open.chosen.get().is_some()
    });
    view! {
        <div class="stack deck-builder">
            <DeckHeader open tabs />
            <TabBar tabs />
            {content}
        </div>
        <div>{move || has_dialogs.get().then(|| parts.draw(Part::Dialogs))}</div>
    }
}

#[component]
fn CardsTab(open: OpenDeck) -> impl IntoView {
    let OpenDeck { id, writes, is_yours, .. } = open;
    let first = open.part(|deck| (deck.unmatched_lines.clone(), deck.unmatched_count));
    let load = move |typed: String, page: u32| list_unmatched_in_deck(id, open.share(), typed, Some(page));
    let correct = Callback::new(move |(line, name)| {
        writes.send(format!("{line} {name:?}"), move |_| correct_in_deck(id, line, name))
    });
    let is_empty = open.part(|deck| deck.entries.is_empty());
    let takes_commander = open.part(move |deck| is_yours && commander_deck_size(&deck.summary.format).is_some());
    let cards = move || {
        if !is_empty.get() {
            return view! { <CardList open /> }.into_any();
        }
        view! {
            <Empty icon="deck" title=text::empty()>
                <p>{is_yours.then(text::empty_hint)}</p>
                <button
                    class="button"
                    type="button"
                    hidden=move || !takes_commander.get()
                    on:click=move |_| open.asked.set(Some(DeckDialog::Add(Zone::Commander)))
                >
                    {text::choose_commander()}
                </button>
            </Empty>
        }
        .into_any()
    };
    view! {
        <Tools open />
        <UnmatchedLines first load on_correct=is_yours.then_some(correct) writes />
        {cards}
    }
}
