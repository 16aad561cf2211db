use crate::{
    base::ApiResult,
    cards::text::local_name,
    decks::{
        api::{change_in_deck, load_deck, remove_from_deck, search_deck},
        rules::{Deck, DeckEntry, DeckEntryId, DeckId, DeckView, Edit, FoundEntries, Zone},
        text,
    },
    entries::{text::undo, ui::WriteQueue},
};
use futures_util::future::OptionFuture;
use leptos::prelude::*;
use std::collections::{BTreeSet, HashMap};

#[derive(Clone, Copy, PartialEq)]
pub enum DeckDialog {
    /// The slide-over, on that zone.
    Add(Zone),
    Rename,
    Text,
    Compare,
    Share,
    Delete,
}

/// The deck on the page, how it is shown, and the way to change it.
#[derive(Clone, Copy)]
pub struct OpenDeck {
    pub id: DeckId,
    pub is_yours: bool,
    pub deck: RwSignal<Deck>,
    /// Each entry's place in the deck's list.
    places: Memo<HashMap<DeckEntryId, usize>>,
    pub writes: WriteQueue,
    pub view: RwSignal<DeckView>,
    /// The search that narrows it, and what that finds unless it is blank.
    pub query: RwSignal<String>,
    pub found: RwSignal<Option<ApiResult<FoundEntries>>>,
    /// The entry whose sheet is open.
    pub chosen: RwSignal<Option<DeckEntryId>>,
    /// The dialog last asked for. Setting it opens that one.
    pub asked: RwSignal<Option<DeckDialog>>,
    /// The notes that are typed and not saved yet. They outlive their tab, so that a failed save loses nothing.
    pub draft_notes: RwSignal<Option<String>>,
    /// The lines ticked in the pull list, which outlive their tab too.
    pub pulled: StoredValue<BTreeSet<String>>,
}

impl OpenDeck {
    pub fn new(deck: Deck) -> Self {
        let (id, is_yours, view) = (deck.summary.id, deck.is_yours, RwSignal::new(deck.view));
        let deck = RwSignal::new(deck);
        let open = Self {
            id,
            is_yours,
            view,
            deck,
            places: Memo::new(move |_| deck.read().entries.iter().map(|entry| entry.id).zip(0..).collect()),
            writes: WriteQueue::new(),
            query: RwSignal::new(String::new()),
            found: RwSignal::new(None),
            chosen: RwSignal::new(None),
            asked: RwSignal::new(None),
            draft_notes: RwSignal::new(None),
            pulled: StoredValue::default(),
        };
        open.writes.reload_after_writes(open.deck, true, move || load_deck(open.id, open.share()));
        open.writes.reload_after_writes(open.found, true, move || {
            let query = Some(open.query.get()).filter(|query| !query.trim().is_empty());
            let request = query.map(|query| search_deck(open.id, open.share(), query));
            async move { Ok(OptionFuture::from(request).await) }
        });
        open
    }

    /// Gives the dialog's `is_open`.
    pub fn opens_on(self, dialog: DeckDialog) -> RwSignal<bool> {
        let is_open = RwSignal::new(false);
        Effect::new(move || is_open.set(self.asked.get() == Some(dialog)));
        is_open
    }

    /// The token that lets someone else see it.
    pub fn share(self) -> Option<String> {
        self.deck.read_untracked().share_token.clone().filter(|_| !self.is_yours)
    }

    /// One part of the deck, which notifies its readers only when it changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&Deck) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.deck.with(&pick))
    }

    /// Nothing once it is gone.
    pub fn entry(self, id: DeckEntryId) -> Option<DeckEntry> {
        let place = *self.places.read().get(&id)?;
        self.deck.read().entries.get(place).cloned()
    }

    /// Whether the search, if there is one, finds it.
    pub fn finds(self, id: DeckEntryId) -> bool {
        self.found.with(|found| found.iter().flatten().all(|found| found.entry_ids.contains(&id)))
    }

    /// A quantity shows at once, however slow the network, and goes back if its write fails.
    pub fn change(self, entry: DeckEntryId, change: Edit) {
        let what = format!("{entry} {change:?}");
        let Edit { quantity, printing_id, zone, finish, tag, untag } = change;
        let before = untrack(|| self.entry(entry)).map_or(0, |entry| entry.quantity);
        let after = quantity.and_then(|amount| amount.applied_to(before).ok()).unwrap_or(before);
        let step = after as i32 - before as i32;
        self.shift_quantity(entry, step);
        self.writes.send(what, move |key| async move {
            let reply = change_in_deck(key, self.id, entry, quantity, printing_id, zone, finish, tag, untag).await;
            reply.inspect_err(|_| self.shift_quantity(entry, -step))
        });
    }

    pub fn remove(self, entry: DeckEntryId) {
        let Some(DeckEntry { card, .. }) = untrack(|| self.entry(entry)) else { return };
        let removed = text::removed(local_name(&card.name, &card.french_name));
        self.writes.send(entry.to_string(), move |_| async move {
            remove_from_deck(self.id, entry).await.map(|_| self.writes.toasts.succeed_on_topic(undo(), removed))
        });
    }

    fn shift_quantity(self, id: DeckEntryId, step: i32) {
        if step != 0 {
            self.deck.try_update(|deck| {
                let entry = deck.entries.iter_mut().find(|entry| entry.id == id)?;
                entry.quantity = entry.quantity.saturating_add_signed(step).max(1);
                Some(())
            });
        }
    }
}
