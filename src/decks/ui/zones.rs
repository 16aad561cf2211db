//! A deck's entries, zone by zone.

use super::builder::OpenDeck;
use crate::{
    cards::{text::euros, ui::local_name},
    collection::ui::{EntryRow, PrintingDialog, Reprinting, RowEdit, Select},
    decks::{
        api::{change_in_deck, remove_from_deck},
        rules::{Change, DeckEntry, DeckEntryId, Zone},
        text,
    },
    ui::loaded::Empty,
};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// What the rows share.
#[derive(Clone, Copy)]
struct Rows {
    open: OpenDeck,
    reprinting: RwSignal<Option<Reprinting>>,
    /// The entry last used by keyboard. If it moves to another zone, the focus follows.
    followed: StoredValue<Option<DeckEntryId>>,
}

#[component]
pub fn Zones(open: OpenDeck) -> impl IntoView {
    let rows = Rows { open, reprinting: RwSignal::new(None), followed: StoredValue::new(None) };
    let is_empty = Memo::new(move |_| open.deck.with(|deck| deck.entries.is_empty()));
    let nothing = move || {
        is_empty.get().then(|| view! { <Empty icon="deck" title=text::empty()><p>{text::empty_hint()}</p></Empty> })
    };
    let zones = Zone::ALL.into_iter().map(|zone| view! { <ZoneList zone rows /> }).collect_view();
    view! {
        {nothing}
        {zones}
        <PrintingDialog reprinting=rows.reprinting />
    }
    .into_any()
}

#[component]
fn ZoneList(zone: Zone, rows: Rows) -> impl IntoView {
    let entries: Memo<Vec<DeckEntry>> = Memo::new(move |_| {
        rows.open.deck.with(|deck| deck.entries.iter().filter(|entry| entry.zone == zone).cloned().collect())
    });
    let count = move || entries.with(|entries| entries.iter().map(|entry| entry.quantity).sum::<u32>());
    let key = |entry: &DeckEntry| entry.id;
    let row = move |listed: DeckEntry| view! { <Row listed rows /> };
    view! {
        <section class="deck-zone" aria-label=text::zone_name(zone) hidden=move || entries.with(Vec::is_empty)>
            <h2>{text::zone_name(zone)}<span class="badge">{count}</span></h2>
            <ul class="entries"><For each=move || entries.get() key=key children=row /></ul>
        </section>
    }
    .into_any()
}

#[component]
fn Row(listed: DeckEntry, rows: Rows) -> impl IntoView {
    let Rows { open: OpenDeck { id: deck_id, deck, writes }, reprinting, followed } = rows;
    let id = listed.id;
    let label = text::zone_of(local_name(&listed.card.name, &listed.card.french_name));
    let entry = Memo::new(move |_| {
        deck.with(|deck| deck.entries.iter().find(|entry| entry.id == id).unwrap_or(&listed).clone())
    });
    let send = move |change: Change| {
        let Change { quantity, printing_id, zone } = change;
        writes
            .send(format!("{id} {change:?}"), move |key| change_in_deck(key, deck_id, id, quantity, printing_id, zone));
    };
    let on_edit = Callback::new(move |edit: RowEdit| match edit {
        RowEdit::Quantity(amount) => send(Change { quantity: Some(amount), ..Change::default() }),
        RowEdit::Printing(printing) => send(Change { printing_id: Some(printing), ..Change::default() }),
        RowEdit::Remove => writes.send(id.to_string(), move |_| remove_from_deck(deck_id, id)),
    });
    let options = Zone::ALL.map(|zone| (zone, text::zone_name(zone).to_owned())).to_vec();
    let saved = Signal::derive(move || entry.with(|entry| entry.zone));
    let on_choose = Callback::new(move |zone: Zone| send(Change { zone: Some(zone), ..Change::default() }));
    let card = Memo::new(move |_| entry.with(|entry| entry.card.clone()));
    let quantity = Memo::new(move |_| entry.with(|entry| entry.quantity));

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
            on:keydown=move |_: KeyboardEvent| followed.set_value(Some(id))
            on:pointerdown=move |_| followed.set_value(None)
        >
            <EntryRow card quantity on_edit reprinting writes>
                <Select label options saved on_choose writes />
                <span class="price entry-price">{move || euros(entry.with(DeckEntry::price))}</span>
            </EntryRow>
        </li>
    }
    .into_any()
}
