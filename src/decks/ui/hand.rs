//! A sample hand, to mulligan and to draw on from.

use super::open_deck::OpenDeck;
use crate::{
    cards::{text::local_name, ui::CardPicture},
    decks::{rules::SampleHand, text::workshop},
    entries::text::cards,
};
use leptos::prelude::*;

#[component]
pub fn Hand(open: OpenDeck) -> impl IntoView {
    let hand = RwSignal::new(None::<SampleHand>);
    let library = open.part(|deck| deck.library());
    let ids = open.part(|deck| deck.entries.iter().map(|entry| entry.id).collect::<Vec<_>>());
    // A hand is of the deck that it was dealt from.
    Effect::watch(move || (library.get(), ids.get()), move |_, _, _| hand.set(None), false);
    let is_first_free = open.part(|deck| deck.is_multiplayer());
    let deal = move |mulligans: u32| {
        hand.set(Some(SampleHand::deal(library.get(), mulligans, is_first_free.get(), &mut rand::rng())));
    };
    let mulligan = move |_| _ = hand.get().filter(SampleHand::can_mulligan).map(|hand| deal(hand.mulligans + 1));
    let draw = move |_| hand.write().iter_mut().for_each(|hand| hand.draw(&mut rand::rng()));
    // Not `disabled`, which would drop the focus.
    let unless = move |is_possible: fn(&SampleHand) -> bool| {
        move || (!hand.read().as_ref().is_some_and(is_possible)).to_string()
    };
    let status = move || match hand.get() {
        None => is_first_free.get().then(|| workshop::free_mulligan().to_owned()),
        Some(hand) if hand.to_put_back > 0 => Some(workshop::put_back(&cards(hand.to_put_back.into()))),
        Some(hand) => Some(workshop::hand_status(hand.cards.len(), hand.cards_left())),
    };
    let shown = move || {
        let SampleHand { cards, to_put_back, .. } = hand.get()?;
        let is_to_put_back = to_put_back > 0;
        let card = |(place, card)| view! { <HandCard open hand place card is_to_put_back /> };
        Some(cards.into_iter().enumerate().map(card).collect_view())
    };
    view! {
        <div class="actions deck-hand-actions" data-quick-taps>
            <button class="button primary" type="button" on:click=move |_| deal(0)>
                {workshop::deal()}
            </button>
            <button class="button" type="button" aria-disabled=unless(SampleHand::can_mulligan) on:click=mulligan>
                {workshop::mulligan()}
            </button>
            <button class="button" type="button" aria-disabled=unless(SampleHand::can_draw) on:click=draw>
                {workshop::draw()}
            </button>
        </div>
        <p class="muted" role="status">
            {status}
        </p>
        <ul class="deck-hand">{shown}</ul>
    }
}

/// `card` is its place in the deck, and `place` in the hand.
#[component]
fn HandCard(
    open: OpenDeck,
    hand: RwSignal<Option<SampleHand>>,
    place: usize,
    card: usize,
    is_to_put_back: bool,
) -> impl IntoView {
    let entry = open.deck.read_untracked().entries.get(card).cloned();
    let name = entry
        .as_ref()
        .map_or(workshop::unmatched_card(), |entry| local_name(&entry.card.name, &entry.card.french_name))
        .to_owned();
    let id = entry.as_ref().map(|entry| entry.id);
    let picture =
        entry.and_then(|entry| entry.look).map(|look| view! { <CardPicture face=look.face image=look.image /> });
    let choose = move |_| {
        if is_to_put_back { hand.write().iter_mut().for_each(|hand| hand.put_back(place)) } else { open.chosen.set(id) }
    };
    view! {
        <li>
            <button type="button" aria-label=is_to_put_back.then(|| workshop::put_under(&name)) on:click=choose>
                {picture}
                {name.clone()}
            </button>
        </li>
    }
}
