//! One entry of the collection: its text, where its card is, and its controls.

use super::{
    fields::{BinderField, DetailFields, Subject},
    list::entry_in,
    offers::{LoanOffers, deck_links, supply_badges},
    open_collection::{OpenCollection, offer_undo},
};
use crate::{
    cards::{
        text::{euros, local_name},
        ui::{CardName, ManaCost, card_href},
    },
    collection::{
        api::{change_edited, remove_from_collection},
        rules::{Copies, Edit, EntryId, EntryPage, ListedEntry},
        text,
    },
    entries::{
        rules::Kind,
        text::{card_page, card_sheet, status_note},
        ui::{CardReading, PrintingButton, PrintingChoice, PrintingDialog, RemoveButton, RowEdit, Stepper, WriteQueue},
    },
    ui::{
        dialog::{CloseButton, Dialog, once_drawn},
        form::Field,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};

#[component]
pub fn EntrySheet(open: OpenCollection, page: RwSignal<EntryPage>, chosen: RwSignal<Option<EntryId>>) -> impl IntoView {
    let printing_choice = RwSignal::new(None);
    // It closes by itself when its entry goes, and an undo does not open it again.
    let id = Memo::new(move |_| chosen.get().filter(|&id| entry_in(page, id).is_some()));
    Effect::new(move || {
        if id.get().is_none() && chosen.get_untracked().is_some() {
            chosen.set(None);
        }
    });
    let content = move || {
        let first = id.get().and_then(|id| untrack(|| entry_in(page, id)))?;
        let listed = Memo::new(move |_| entry_in(page, first.entry.id).unwrap_or_else(|| first.clone()));
        Some(view! { <Sheet open listed chosen printing_choice /> })
    };
    view! {
        <Dialog
            is_open=once_drawn(move || id.get().is_some())
            on_close=move || chosen.set(None)
            label=card_sheet()
            class="sheet entry-sheet"
        >
            {content}
        </Dialog>
        <PrintingDialog printing_choice />
    }
}

#[component]
fn Sheet(
    open: OpenCollection,
    listed: Memo<ListedEntry>,
    chosen: RwSignal<Option<EntryId>>,
    printing_choice: RwSignal<Option<PrintingChoice>>,
) -> impl IntoView {
    let first = listed.get_untracked().entry;
    let card = first.copies.card;
    let name = local_name(&card.name, &card.french_name).to_owned();
    let copies = Memo::new(move |_| listed.get().entry.copies);
    view! {
        <div class="dialog-head">
            <h2>
                <CardName name=card.name french_name=card.french_name />
            </h2>
            <ManaCost cost=card.mana_cost />
            <CloseButton on_close=move || chosen.set(None) />
        </div>
        <CardReading look=Memo::new(move |_| listed.get().look) />
        <div class="sheet-facts">{move || facts(listed.get(), open.writes)}</div>
        <Controls id=first.id name=name.clone() listed printing_choice writes=open.writes />
        <DetailsForm open id=first.id name copies chosen />
    }
}

fn facts(ListedEntry { entry, supply, .. }: ListedEntry, writes: WriteQueue) -> impl IntoView {
    let Copies { card, kind, quantity, .. } = entry.copies;
    let page = card.standing.knows_card().then(|| card_href(card.oracle_id, Some(card.printing_id)));
    let offers =
        (kind == Kind::Wishlist).then(|| view! { <LoanOffers supply=supply.clone() wanted=quantity writes /> });
    view! {
        {kind.is_paper().then(|| view! { <span class="price">{euros(card.price)}</span> })}
        {supply_badges(&supply)}
        {deck_links(supply.decks.iter())}
        {offers}
        {page.map(|page| view! { <a href=page>{card_page()}</a> })}
        {status_note(card.standing).map(|note| view! { <small class="entry-note">{note}</small> })}
    }
}

/// Each saves at once.
#[component]
fn Controls(
    id: EntryId,
    name: String,
    listed: Memo<ListedEntry>,
    printing_choice: RwSignal<Option<PrintingChoice>>,
    writes: WriteQueue,
) -> impl IntoView {
    let copies = Memo::new(move |_| listed.get().entry.copies);
    let send = move |edit: Edit| writes.send(format!("{id} {edit:?}"), move |key| change_edited(key, id, edit, None));
    let removed_name = name.clone();
    let on_edit = Callback::new(move |edit: RowEdit| match edit {
        RowEdit::Quantity(amount) => send(Edit { quantity: Some(amount), ..Edit::default() }),
        RowEdit::Printing(printing) => send(Edit { printing_id: Some(printing), ..Edit::default() }),
        RowEdit::Remove => {
            let is_lent = listed.with_untracked(|listed| listed.supply.lent > 0 && listed.entry.copies.kind.is_paper());
            let message = if is_lent { text::removed_on_loan(&removed_name) } else { text::removed(&removed_name) };
            writes.send(id.to_string(), move |_| async move {
                remove_from_collection(id).await.map(|made| offer_undo(writes, made, message))
            });
        }
    });
    view! {
        <div class="sheet-controls">
            <Stepper name=name.clone() quantity=Memo::new(move |_| copies.read().quantity) on_edit writes />
            <PrintingButton card=Memo::new(move |_| copies.get().card) on_edit printing_choice />
            <RemoveButton name=name.clone() on_edit />
        </div>
    }
}

/// For all of the entry's copies, or for some.
#[component]
fn DetailsForm(
    open: OpenCollection,
    id: EntryId,
    name: String,
    copies: Memo<Copies>,
    chosen: RwSignal<Option<EntryId>>,
) -> impl IntoView {
    let first = copies.get_untracked();
    let edit = RwSignal::new(Edit::default());
    let only = RwSignal::new(String::new());
    let quantity = move || copies.read().quantity;
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (edit, only, saved) = (edit.get_untracked(), only.read_untracked().parse().ok(), text::saved(&name));
        if !open.writes.is_busy() {
            open.writes.send(format!("{id} {edit:?} {only:?}"), move |key| async move {
                change_edited(key, id, edit, only).await.map(|_| {
                    chosen.try_set(None);
                    open.writes.toasts.succeed(saved);
                })
            });
        }
    };
    let is_untouched = move || *edit.read() == Edit::default();
    view! {
        <form class="entry-fields" on:submit=submit>
            <BinderField binders=open.binders edit current=first.annotations.binder.clone() />
            <DetailFields edit subject=Subject::Entry(Box::new(first)) />
            <div hidden=move || quantity() == 1>
                <Field label=text::only()>
                    <input
                        type="number"
                        inputmode="numeric"
                        min="1"
                        max=move || quantity().to_string()
                        placeholder=move || text::all_copies(quantity())
                        bind:value=only
                    />
                </Field>
            </div>
            <button class="button primary entry-save" disabled=is_untouched>
                {text::save()}
            </button>
        </form>
    }
}
