use crate::{
    decks::rules::{Deck, DeckId},
    entries::ui::WriteQueue,
};
use leptos::prelude::*;

/// The deck on the page, and the way to change it.
#[derive(Clone, Copy)]
pub struct OpenDeck {
    pub id: DeckId,
    pub deck: RwSignal<Deck>,
    pub writes: WriteQueue,
}

impl OpenDeck {
    /// One part of the deck, which notifies its readers only when it changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&Deck) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.deck.with(&pick))
    }
}
