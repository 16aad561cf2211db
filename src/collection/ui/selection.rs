//! Ticking entries, and changing or removing them together.

use super::{
    fields::{BinderField, DetailFields},
    open_collection::{OpenCollection, Selected, offer_undo},
};
use crate::{
    collection::{
        api::{change_many, remove_many},
        rules::{Edit, EntryId, EntryPage, Filter, Selection},
        text,
    },
    entries::text::cards,
    ui::{
        dialog::{Dialog, DialogHead},
        icon::Icon,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};
use std::collections::BTreeMap;

#[component]
pub fn SelectAll(open: OpenCollection) -> impl IntoView {
    let choose = move |event| {
        if event_target_checked(&event) { open.selected.set(Selected::All) } else { open.clear_selection() }
    };
    view! {
        <label class="checkbox entry-tick" title=text::select_all()>
            <input
                type="checkbox"
                aria-label=text::select_all()
                prop:checked=move || *open.selected.read() == Selected::All
                on:change=choose
            />
        </label>
    }
}

fn copies_on(page: &EntryPage) -> BTreeMap<EntryId, u32> {
    page.entries.iter().map(|listed| (listed.entry.id, listed.entry.copies.quantity)).collect()
}

#[component]
pub fn SelectOne(open: OpenCollection, id: EntryId, page: RwSignal<EntryPage>, name: String) -> impl IntoView {
    let is_ticked = move || match &*open.selected.read() {
        Selected::All => true,
        Selected::Entries(ticked) => ticked.contains_key(&id),
    };
    let tick = move |event| {
        let shown = copies_on(&page.read_untracked());
        // Of the whole search, only the entries in sight stay ticked.
        let mut ticked = match open.selected.get_untracked() {
            Selected::All => shown.clone(),
            Selected::Entries(ticked) => ticked,
        };
        ticked.remove(&id);
        ticked.extend(shown.get_key_value(&id).filter(|_| event_target_checked(&event)));
        open.selected.set(Selected::Entries(ticked));
    };
    view! {
        <label class="checkbox entry-tick">
            <input type="checkbox" aria-label=text::select(&name) prop:checked=is_ticked on:change=tick />
        </label>
    }
}

#[component]
pub fn SelectionBar(open: OpenCollection, filter: Filter, page: RwSignal<EntryPage>) -> impl IntoView {
    let writes = open.writes;
    let copies = Memo::new(move |_| match open.selected.get() {
        Selected::All => page.read().quantity,
        Selected::Entries(ticked) => {
            let shown = copies_on(&page.read());
            ticked.iter().map(|(id, copies)| u64::from(*shown.get(id).unwrap_or(copies))).sum()
        }
    });
    let filter = StoredValue::new(filter);
    let is_open = RwSignal::new(false);
    let is_working = RwSignal::new(false);
    let send = move |edit: Option<Edit>| {
        let (selection, total) = match open.selected.get_untracked() {
            Selected::All => (Selection::Found(filter.get_value()), Some(page.read_untracked().total)),
            Selected::Entries(ticked) => (Selection::Entries(ticked.into_keys().collect()), None),
        };
        let count = cards(copies.get_untracked());
        is_working.set(true);
        writes.send("selection".to_owned(), move |_| async move {
            let (reply, message) = match edit {
                Some(edit) => (change_many(selection, total, edit).await, text::changed_many(&count)),
                None => (remove_many(selection, total).await, text::removed_many(&count)),
            };
            is_working.try_set(false);
            reply.map(|made| {
                is_open.try_set(false);
                open.clear_selection();
                offer_undo(writes, made, message);
            })
        });
    };
    let edit = RwSignal::new(Edit::default());
    let begin = move |_| {
        edit.set(Edit::default());
        is_open.set(true);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send(Some(edit.get_untracked()));
    };
    let status = move || if is_working.get() { text::working().to_owned() } else { cards(copies.get()) };
    view! {
        <div class="selection-bar" role="group" aria-label=text::selection() hidden=move || copies.get() == 0>
            <button
                class="icon-button"
                type="button"
                aria-label=text::clear_selection()
                on:click=move |_| open.clear_selection()
            >
                <Icon name="close" />
            </button>
            <strong role="status">{status}</strong>
            <button class="button primary" type="button" aria-haspopup="dialog" on:click=begin>
                {text::change()}
            </button>
            <button
                class="icon-button sheet-remove"
                type="button"
                aria-label=text::remove()
                title=text::remove()
                disabled=is_working
                on:click=move |_| send(None)
            >
                <Icon name="trash" />
            </button>
        </div>
        <Dialog is_open on_close=move || is_open.set(false) label=text::change() class="sheet">
            <DialogHead title=text::change() on_close=move || is_open.set(false) />
            <form class="entry-fields" on:submit=submit>
                <p class="muted">{status}</p>
                <BinderField binders=open.binders edit blank=text::unchanged() />
                <DetailFields edit blank=text::unchanged() />
                <button class="button primary" disabled=is_working>
                    {text::apply()}
                </button>
            </form>
        </Dialog>
    }
}
