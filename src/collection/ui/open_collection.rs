use super::query::ListQuery;
use crate::{
    collection::{
        api::undo_in_collection,
        rules::{Binder, ChangeMade, EntryId},
        text,
    },
    entries::{text::undo, ui::WriteQueue},
    ui::page::use_query,
};
use leptos::prelude::*;
use std::collections::BTreeMap;

/// The entries that are ticked, on any page of one search.
#[derive(Clone, PartialEq)]
pub enum Selected {
    /// With the copies of each.
    Entries(BTreeMap<EntryId, u32>),
    All,
}

/// What the parts of the page at `/collection` share.
#[derive(Clone, Copy)]
pub struct OpenCollection {
    pub query: Memo<ListQuery>,
    pub writes: WriteQueue,
    /// For the dialogs, and so only filled in the browser.
    pub binders: RwSignal<Vec<Binder>>,
    pub selected: RwSignal<Selected>,
    pub is_adding: RwSignal<bool>,
}

impl OpenCollection {
    pub fn new() -> Self {
        let open = Self {
            query: use_query(),
            writes: WriteQueue::new(),
            binders: RwSignal::default(),
            selected: RwSignal::new(Selected::Entries(BTreeMap::new())),
            is_adding: RwSignal::new(false),
        };
        let filter = Memo::new(move |_| open.query.read().filter());
        Effect::watch(move || filter.track(), move |_, _, _| open.clear_selection(), false);
        open
    }

    pub fn clear_selection(self) {
        self.selected.try_set(Selected::Entries(BTreeMap::new()));
    }
}

/// Says what was done, with a button that undoes it.
pub fn offer_undo(writes: WriteQueue, made: ChangeMade, message: String) {
    match made.change_id {
        Some(change) => writes.toasts.offer(message, undo(), move || writes.undo(move |_| undo_in_collection(change))),
        None => writes.toasts.inform(text::nothing_changed()),
    }
}
