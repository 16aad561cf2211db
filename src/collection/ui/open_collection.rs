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
#[derive(Clone, Default, PartialEq)]
pub struct Selected {
    pub is_all: bool,
    /// Those that are ticked, or when it `is_all` those that are not. With the copies of each.
    pub listed: BTreeMap<EntryId, u32>,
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
            selected: RwSignal::default(),
            is_adding: RwSignal::new(false),
        };
        let filter = Memo::new(move |_| open.query.read().filter());
        Effect::watch(move || filter.get(), move |_, _, _| open.clear_selection(), false);
        open
    }

    pub fn clear_selection(self) {
        self.selected.try_set(Selected::default());
    }
}

/// Says what was done, with a button that undoes it.
pub fn offer_undo(writes: WriteQueue, made: ChangeMade, message: String) {
    match made.change_id {
        Some(change) => writes.toasts.offer(message, undo(), move || writes.undo(move |_| undo_in_collection(change))),
        None => writes.toasts.inform(text::nothing_changed()),
    }
}
