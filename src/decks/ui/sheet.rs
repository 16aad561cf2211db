//! One entry of a deck: its text, and for the owner its controls.

use super::{
    card_list::{availability_mark, focus_row, row_place},
    open_deck::OpenDeck,
    shopping::where_to_get,
};
use crate::{
    cards::{
        text::{euros, local_name},
        ui::{CardName, ManaCost, card_href},
    },
    decks::{
        rules::{DeckEntry, DeckEntryId, Edit, Zone, tags},
        text,
    },
    entries::{
        rules::Finish,
        text::{card_page, card_sheet, finish_name, finish_of, status_note},
        ui::{
            CardReading, PrintingButton, PrintingChoice, PrintingDialog, RemoveButton, RowEdit, Select, Stepper,
            printing_code,
        },
    },
    ui::{
        dialog::{CloseButton, Dialog, once_drawn},
        icon::Icon,
    },
};
use leptos::{ev::SubmitEvent, prelude::*};
use std::collections::BTreeMap;

/// Of the deck's other tags, as buttons.
const TAGS_OFFERED: usize = 20;

#[component]
pub fn CardSheet(open: OpenDeck) -> impl IntoView {
    let printing_choice = RwSignal::new(None);
    // It closes by itself when its entry goes.
    let id = Memo::new(move |_| open.chosen.get().filter(|&id| open.entry(id).is_some()));
    // The browser would give the focus back to the row, but an edit may have moved or removed that.
    Effect::new(move |last: Option<Option<(DeckEntryId, usize)>>| {
        if let (Some(Some((entry, place))), None) = (last, id.get()) {
            open.chosen.set(None);
            request_animation_frame(move || focus_row(row_place(entry).unwrap_or(place)));
        }
        id.get().map(|id| (id, row_place(id).unwrap_or_default()))
    });
    let content = move || {
        let first = id.get().and_then(|id| untrack(|| open.entry(id)))?;
        Some(view! { <Sheet open first printing_choice /> })
    };
    let is_open = once_drawn(move || id.get().is_some());
    view! {
        <Dialog is_open on_close=move || open.chosen.set(None) label=card_sheet() class="sheet">
            {content}
        </Dialog>
        {open.is_yours.then(|| view! { <PrintingDialog printing_choice /> })}
    }
}

#[component]
fn Sheet(open: OpenDeck, first: DeckEntry, printing_choice: RwSignal<Option<PrintingChoice>>) -> impl IntoView {
    let DeckEntry { id, card, .. } = first.clone();
    let entry = Memo::new(move |_| open.entry(id).unwrap_or_else(|| first.clone()));
    let look = Memo::new(move |_| entry.get().look);
    let problems = open.part(move |deck| deck.problems_of(card.oracle_id).cloned().collect::<Vec<_>>().join(" "));
    let controls = open.is_yours.then(|| {
        view! {
            <Controls open entry printing_choice />
            <Tags open entry />
        }
    });
    view! {
        <div class="dialog-head">
            <h2>
                <CardName name=card.name french_name=card.french_name />
            </h2>
            <ManaCost cost=card.mana_cost />
            <CloseButton on_close=move || open.chosen.set(None) />
        </div>
        <CardReading look />
        <div class="sheet-facts">{move || facts(open, entry.get())}</div>
        <Offers open card=card.oracle_id />
        <p class="entry-note" hidden=move || problems.read().is_empty()>
            {problems}
        </p>
        {controls}
    }
}

fn facts(open: OpenDeck, entry: DeckEntry) -> impl IntoView {
    let DeckEntry { card, availability, quantity, tags, .. } = entry;
    let availability = availability.map(|availability| {
        view! {
            <span>
                <span aria-hidden="true">{availability_mark(availability)}</span>
                {text::availability_name(availability)}
            </span>
        }
    });
    let to_read = (!open.is_yours).then(|| {
        let printing = format!("{quantity} × {}", printing_code(&card.set, &card.number, card.lang.as_deref()));
        [printing].into_iter().chain(tags).map(|word| view! { <bdi class="badge">{word}</bdi> }).collect_view()
    });
    let page = card.standing.knows_card().then(|| card_href(card.oracle_id, Some(card.printing_id)));
    view! {
        <span class="price">{euros(card.price)}</span>
        {availability}
        {to_read}
        {page.map(|page| view! { <a href=page>{card_page()}</a> })}
        {status_note(card.standing).map(|note| view! { <small class="entry-note">{note}</small> })}
    }
}

#[component]
fn Offers(open: OpenDeck, card: uuid::Uuid) -> impl IntoView {
    let lack =
        open.part(move |deck| deck.needs.as_ref()?.lacks.iter().find(|lack| lack.card.oracle_id == card).cloned());
    move || lack.get().map(|lack| where_to_get(open, lack))
}

#[component]
fn Controls(
    open: OpenDeck,
    entry: Memo<DeckEntry>,
    printing_choice: RwSignal<Option<PrintingChoice>>,
) -> impl IntoView {
    let writes = open.writes;
    let DeckEntry { id, card, .. } = entry.get_untracked();
    let name = local_name(&card.name, &card.french_name).to_owned();
    let on_edit = Callback::new(move |edit: RowEdit| match edit {
        RowEdit::Quantity(amount) => open.change(id, Edit { quantity: Some(amount), ..Edit::default() }),
        RowEdit::Printing(printing) => open.change(id, Edit { printing_id: Some(printing), ..Edit::default() }),
        RowEdit::Remove => open.remove(id),
    });
    view! {
        <div class="sheet-controls">
            <Stepper name=name.clone() quantity=Memo::new(move |_| entry.read().quantity) on_edit writes />
            <Select
                label=text::zone_of(&name)
                options=Vec::from(Zone::ALL.map(|zone| (zone, text::zone_name(zone).to_owned())))
                saved=Signal::derive(move || entry.read().zone)
                on_choose=Callback::new(move |zone| {
                    open.change(
                        id,
                        Edit {
                            zone: Some(zone),
                            ..Edit::default()
                        },
                    )
                })
                writes
            />
            <PrintingButton card=Memo::new(move |_| entry.get().card) on_edit printing_choice />
            <Select
                label=finish_of(&name)
                options=Vec::from(Finish::ALL.map(|finish| (finish, finish_name(finish).to_owned())))
                saved=Signal::derive(move || entry.read().finish)
                on_choose=Callback::new(move |finish| {
                    open.change(
                        id,
                        Edit {
                            finish: Some(finish),
                            ..Edit::default()
                        },
                    )
                })
                writes
            />
            <RemoveButton name=name.clone() on_edit />
        </div>
    }
}

#[component]
fn Tags(open: OpenDeck, entry: Memo<DeckEntry>) -> impl IntoView {
    let id = entry.read_untracked().id;
    // A tag that is taken off keeps its button, so that nothing moves and a slip can be mended.
    let offered = Memo::new(move |last: Option<&BTreeMap<String, String>>| {
        let mut offered = last.cloned().unwrap_or_default();
        for tag in open.deck.read().entries.iter().flat_map(|entry| &entry.tags) {
            if offered.len() < TAGS_OFFERED || entry.read().tags.contains(tag) {
                offered.entry(tags::key(tag)).or_insert_with(|| tag.clone());
            }
        }
        offered
    });
    let toggle = move |(key, tag): (String, String)| {
        let is_on = Memo::new(move |_| tags::has(&entry.read().tags, &key));
        let label = tag.clone();
        let flip = move |_| {
            let tag = Some(tag.clone());
            open.change(
                id,
                if is_on.get() { Edit { untag: tag, ..Edit::default() } } else { Edit { tag, ..Edit::default() } },
            );
        };
        view! {
            <button class="tag" type="button" aria-pressed=move || is_on.get().to_string() on:click=flip>
                <bdi>{label}</bdi>
            </button>
        }
    };
    let typed = RwSignal::new(String::new());
    // A tag that is refused stays in the field, to be mended.
    Effect::new(move || {
        let is_held = |tag: &String| tags::has(&entry.read().tags, tag);
        entry.track();
        if tags::parse(&typed.get_untracked()).is_ok_and(|tags| tags.iter().all(is_held)) {
            typed.set(String::new());
        }
    });
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        open.change(id, Edit { tag: Some(typed.get_untracked()), ..Edit::default() });
    };
    view! {
        <form class="sheet-tags" aria-label=text::tags() on:submit=add>
            <For each=move || offered.get() key=|(key, _): &(String, String)| key.clone() children=toggle />
            <span>
                <input
                    required
                    autocomplete="off"
                    dir="auto"
                    enterkeyhint="done"
                    aria-label=text::new_tag()
                    placeholder=text::new_tag()
                    bind:value=typed
                />
                <button class="icon-button" aria-label=text::add_tag()>
                    <Icon name="plus" />
                </button>
            </span>
        </form>
    }
}
