//! Ticking entries, and changing or removing them together.

use super::{
    fields::{BinderField, DetailFields, Subject},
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
    let choose =
        move |event| open.selected.set(Selected { is_all: event_target_checked(&event), listed: BTreeMap::new() });
    view! {
        <label class="checkbox entry-tick" title=text::select_all()>
            <input
                type="checkbox"
                aria-label=text::select_all()
                prop:checked=move || open.selected.with(|selected| selected.is_all && selected.listed.is_empty())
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
    let is_ticked = move || open.selected.with(|selected| selected.is_all != selected.listed.contains_key(&id));
    let tick = move |event| {
        let mut selected = open.selected.write();
        let is_listed = event_target_checked(&event) != selected.is_all;
        selected.listed.remove(&id);
        selected.listed.extend(copies_on(&page.read_untracked()).remove_entry(&id).filter(|_| is_listed));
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
    let copies = Memo::new(move |_| {
        let (Selected { is_all, listed }, shown) = (open.selected.get(), copies_on(&page.read()));
        let listed: u64 = listed.iter().map(|(id, copies)| u64::from(*shown.get(id).unwrap_or(copies))).sum();
        if is_all { page.read().quantity.saturating_sub(listed) } else { listed }
    });
    let filter = StoredValue::new(filter);
    let is_open = RwSignal::new(false);
    let is_working = RwSignal::new(false);
    let send = move |edit: Option<Edit>| {
        let Selected { is_all, listed } = open.selected.get_untracked();
        let listed = listed.into_keys().collect();
        let (selection, total, except) = match is_all {
            true => (Selection::Found(filter.get_value()), Some(page.read_untracked().total), listed),
            false => (Selection::Entries(listed), None, Vec::new()),
        };
        let count = copies.get_untracked();
        is_working.set(true);
        writes.send("selection".to_owned(), move |_| async move {
            let (reply, message) = match edit {
                Some(edit) => (change_many(selection, total, except, edit).await, text::changed_many(count)),
                None => (remove_many(selection, total, except).await, text::removed_many(count)),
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
                <DetailFields edit subject=Subject::Selection />
                <button class="button primary" disabled=is_working>
                    {text::apply()}
                </button>
            </form>
        </Dialog>
    }
}
