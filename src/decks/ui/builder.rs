//! The page at `/decks/:id`.

use super::{add::DeckPicker, head::Head, invitation, zones::Zones};
use crate::{
    base::ApiResult,
    collection::ui::Writes,
    decks::{
        api::load_deck,
        rules::{Deck, DeckError, DeckId},
    },
    ui::{
        loaded::Loaded,
        page::{lazy_page, member},
    },
};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

lazy_page!(DeckRoute => DeckPage);

/// The deck on the page, and the way to change it.
#[derive(Clone, Copy)]
pub struct OpenDeck {
    pub id: DeckId,
    pub deck: RwSignal<Deck>,
    pub writes: Writes,
}

#[component]
fn DeckPage() -> impl IntoView {
    if member().is_none() {
        return invitation();
    }
    let params = use_params_map();
    let deck = Resource::new(move || params.read().get("id").unwrap_or_default(), load);
    view! { <Loaded from=deck whole_page=true children=|deck: Deck| view! { <Builder deck /> } /> }.into_any()
}

async fn load(named: String) -> ApiResult<Deck> {
    let id: DeckId = named.parse().map_err(|_| DeckError::NotFound)?;
    load_deck(id).await
}

#[component]
fn Builder(deck: Deck) -> impl IntoView {
    let id = deck.summary.id;
    let open = OpenDeck { id, deck: RwSignal::new(deck), writes: Writes::new() };
    open.writes.keep_fresh(open.deck, true, move || load_deck(id));
    let is_adding = RwSignal::new(false);
    view! {
        <div class="stack deck-builder">
            <Head open is_adding />
            <Zones open />
        </div>
        <DeckPicker open is_open=is_adding />
    }
    .into_any()
}
