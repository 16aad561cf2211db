//! A deck's entries, as its owner changes them.

use super::{groups::grouped, open_deck::OpenDeck};
use crate::{
    cards::text::{euros, local_name},
    decks::{
        api::{change_in_deck, remove_from_deck},
        rules::{Deck, DeckEntry, DeckEntryId, Edit, Zone},
        text,
    },
    entries::{
        rules::Finish,
        text::finish_name,
        ui::{EntryRow, PrintingChoice, PrintingDialog, RowEdit, RowRemark, Select},
    },
};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// What the rows share.
#[derive(Clone, Copy)]
struct Rows {
    open: OpenDeck,
    printing_choice: RwSignal<Option<PrintingChoice>>,
    /// The entry last used by keyboard. If it moves to another zone, the focus follows.
    followed: StoredValue<Option<DeckEntryId>>,
}

#[component]
pub fn Zones(open: OpenDeck) -> impl IntoView {
    let rows = Rows { open, printing_choice: RwSignal::new(None), followed: StoredValue::new(None) };
    let list = move |entries: Memo<Vec<DeckEntry>>| {
        let row = move |listed: DeckEntry| view! { <Row listed rows /> };
        view! {
            <ul class="entries">
                <For each=move || entries.get() key=|entry| entry.id children=row />
            </ul>
        }
        .into_any()
    };
    view! {
        {grouped(open, list)}
        <PrintingDialog printing_choice=rows.printing_choice />
    }
}

#[component]
fn Row(listed: DeckEntry, rows: Rows) -> impl IntoView {
    let Rows { open: OpenDeck { id: deck_id, deck, writes }, printing_choice, followed } = rows;
    let id = listed.id;
    let label = text::zone_of(local_name(&listed.card.name, &listed.card.french_name));
    let entry = Memo::new(move |_| {
        deck.with(|deck| deck.entries.iter().find(|entry| entry.id == id).unwrap_or(&listed).clone())
    });
    let send = move |change: Edit| {
        let Edit { quantity, printing_id, zone, finish } = change;
        writes.send(format!("{id} {change:?}"), move |key| {
            change_in_deck(key, deck_id, id, quantity, printing_id, zone, finish)
        });
    };
    let on_edit = Callback::new(move |edit: RowEdit| match edit {
        RowEdit::Quantity(amount) => send(Edit { quantity: Some(amount), ..Edit::default() }),
        RowEdit::Printing(printing) => send(Edit { printing_id: Some(printing), ..Edit::default() }),
        RowEdit::Remove => writes.send(id.to_string(), move |_| remove_from_deck(deck_id, id)),
    });
    let options = Zone::ALL.map(|zone| (zone, text::zone_name(zone).to_owned())).to_vec();
    let saved = Signal::derive(move || entry.read().zone);
    let on_choose = Callback::new(move |zone: Zone| send(Edit { zone: Some(zone), ..Edit::default() }));
    let card = Memo::new(move |_| entry.read().card.clone());
    let quantity = Memo::new(move |_| entry.read().quantity);
    let remark = Memo::new(move |_| deck.with(|deck| remark(deck, &entry.read())));

    let item = NodeRef::<html::Li>::new();
    Effect::new(move || {
        if let Some(item) = item.get().filter(|_| followed.get_value() == Some(id)) {
            // By then, a zone that was empty is no longer hidden.
            request_animation_frame(move || {
                if let Ok(Some(select)) = item.query_selector("select") {
                    _ = select.unchecked_into::<HtmlElement>().focus();
                }
            });
        }
    });
    view! {
        <li
            node_ref=item
            on:keydown=move |_| followed.set_value(Some(id))
            on:pointerdown=move |_| followed.set_value(None)
        >
            <EntryRow card quantity remark on_edit printing_choice writes>
                <Select label options saved on_choose writes />
                <span class="price entry-price">{move || euros(entry.with(DeckEntry::price))}</span>
            </EntryRow>
        </li>
    }
}

fn remark(deck: &Deck, entry: &DeckEntry) -> Option<RowRemark> {
    let warning = warning(deck, entry);
    if entry.finish == Finish::Nonfoil {
        return warning;
    }
    let finish = finish_name(entry.finish);
    Some(match warning {
        Some(warning) => RowRemark { text: format!("{finish} · {}", warning.text), ..warning },
        None => RowRemark { text: finish.to_owned(), is_fault: false },
    })
}

fn warning(deck: &Deck, entry: &DeckEntry) -> Option<RowRemark> {
    let card = Some(entry.card.oracle_id).filter(|_| entry.zone != Zone::Maybe)?;
    if deck.at_fault.contains(&card) {
        return Some(RowRemark { text: text::problems::at_fault().to_owned(), is_fault: true });
    }
    // With no collection, every row would say it.
    let needs = deck.needs.as_ref().filter(|needs| needs.missing < needs.needed)?;
    let lack = needs.lacks.iter().find(|lack| lack.card.oracle_id == card)?;
    Some(RowRemark { text: text::short_of(lack.missing), is_fault: false })
}
