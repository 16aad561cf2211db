//! A deck's cards in their groups, as lines or as stacks of pictures, with the one under the pointer beside them.

use super::open_deck::OpenDeck;
use crate::{
    cards::{
        text::{euros, local_name},
        ui::{CardPicture, Faces, ManaCost},
    },
    collection::text::whereabouts::in_your_deck,
    decks::{
        rules::{
            Availability, Deck, DeckEntry, DeckEntryId, Edit, Zone,
            grouping::{DeckSort, Group, groups},
        },
        text,
    },
    entries::{
        rules::{Amount, Finish},
        text::{finish_name, status_note},
    },
    ui::{icon::Icon, page::elements},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

const ROW: &str = ".deck-card";

/// A group's entries and the count of their copies.
#[derive(Clone, Default, PartialEq)]
struct Members {
    ids: Vec<DeckEntryId>,
    copies: u32,
}

#[component]
pub fn CardList(open: OpenDeck) -> impl IntoView {
    let grouped = open.part(move |deck| {
        let view = open.view.get();
        let members = |(group, places): (Group, Vec<usize>)| {
            let found = places.into_iter().map(|place| &deck.entries[place]).filter(|entry| open.finds(entry.id));
            let (ids, copies): (Vec<_>, Vec<u32>) = found.map(|entry| (entry.id, entry.quantity)).unzip();
            (!ids.is_empty()).then(|| (group, Members { ids, copies: copies.into_iter().sum() }))
        };
        groups(&deck.entries, view.grouping, view.sort).into_iter().filter_map(members).collect::<Vec<_>>()
    });
    let pointed = RwSignal::new(None::<DeckEntryId>);
    let section = move |group: Group| {
        let name = text::group_name(&group);
        let members = Memo::new(move |_| {
            grouped.read().iter().find(|each| each.0 == group).map(|each| each.1.clone()).unwrap_or_default()
        });
        view! {
            <section class="deck-group" aria-label=name.clone()>
                <h2>
                    <bdi>{name.clone()}</bdi>
                    <span>{move || members.read().copies}</span>
                </h2>
                <ul>
                    <For
                        each=move || members.get().ids
                        key=|id: &DeckEntryId| *id
                        children=move |id| view! { <Row open id pointed /> }
                    />
                </ul>
            </section>
        }
    };
    let columns = move |is_aside: bool| {
        let shown = move || {
            let all = grouped.get().into_iter().map(|each| each.0);
            all.filter(|group| matches!(group, Group::Aside(_)) == is_aside).collect::<Vec<_>>()
        };
        view! {
            <div class="deck-groups" class:pictures=move || open.view.get().has_pictures>
                <For each=shown key=Group::clone children=section />
            </div>
        }
    };
    view! {
        <div class="deck-columns">
            <div class="stack" on:keydown=move_focus>
                {columns(false)}
                {columns(true)}
            </div>
            <Preview open pointed />
        </div>
    }
}

/// The arrows go from card to card, across groups.
fn move_focus(event: KeyboardEvent) {
    let rows = elements(ROW);
    let Some(place) = focused_place(&rows) else { return };
    let next = match event.key().as_str() {
        "ArrowDown" => place + 1,
        "ArrowUp" => place.saturating_sub(1),
        _ => return,
    };
    event.prevent_default();
    _ = rows.get(next).map(|row| row.unchecked_ref::<HtmlElement>().focus());
}

fn edit_by_key(open: OpenDeck, id: DeckEntryId, event: &KeyboardEvent) {
    let step = |by| open.change(id, Edit { quantity: Some(Amount::By(by)), ..Edit::default() });
    match event.key().as_str() {
        // With Ctrl or ⌘, the first two zoom the page.
        _ if !open.is_yours || event.ctrl_key() || event.meta_key() => {}
        "+" => step(1),
        "-" => step(-1),
        "Delete" if !event.repeat() => {
            let rows = elements(ROW);
            if let Some(place) = focused_place(&rows) {
                focus_row(if place + 1 < rows.len() { place + 1 } else { place.saturating_sub(1) });
            }
            open.remove(id);
        }
        _ => {}
    }
}

fn focused_place(rows: &[web_sys::Element]) -> Option<usize> {
    rows.iter().position(|row| Some(row) == document().active_element().as_ref())
}

/// The place of an entry's first row among all the rows.
pub fn row_place(id: DeckEntryId) -> Option<usize> {
    elements(ROW).iter().position(|row| row.get_attribute("data-entry") == Some(id.to_string()))
}

/// Or the last row, if there are fewer by now.
pub fn focus_row(place: usize) {
    let rows = elements(ROW);
    _ = rows.get(place).or(rows.last()).map(|row| row.unchecked_ref::<HtmlElement>().focus());
}

#[component]
fn Row(open: OpenDeck, id: DeckEntryId, pointed: RwSignal<Option<DeckEntryId>>) -> impl IntoView {
    let shown = open.part(move |deck| {
        let entry = open.entry(id)?;
        let is_at_fault = entry.zone != Zone::Maybe && deck.problems_of(entry.card.oracle_id).next().is_some();
        let view = open.view.get();
        let in_use = other_decks(deck, &entry);
        Some((entry, in_use, is_at_fault, view.has_pictures, view.sort == DeckSort::Price))
    });
    let content = move || {
        let (entry, in_use, is_at_fault, has_pictures, shows_price) = shown.get()?;
        let look = entry.look.clone().filter(|_| has_pictures);
        let picture = look.map(|look| view! { <CardPicture face=look.face image=look.image /> });
        Some((line(entry, in_use, is_at_fault, shows_price), picture))
    };
    view! {
        <li>
            <button
                class="deck-card"
                type="button"
                aria-haspopup="dialog"
                data-entry=id.to_string()
                on:pointerenter=move |_| pointed.set(Some(id))
                aria-keyshortcuts=open.is_yours.then_some("Plus - Delete")
                on:keydown=move |event| edit_by_key(open, id, &event)
                on:focus=move |_| pointed.set(Some(id))
                on:click=move |_| open.chosen.set(Some(id))
            >
                {content}
            </button>
        </li>
    }
}

/// "In your Atraxa deck", for a card that is missing only because other decks hold it.
fn other_decks(deck: &Deck, entry: &DeckEntry) -> Option<String> {
    let lacks = &deck.needs.as_ref().filter(|_| entry.availability == Some(Availability::InUse))?.lacks;
    let supply = &lacks.iter().find(|lack| lack.card.oracle_id == entry.card.oracle_id)?.supply;
    Some(supply.other_decks(deck.summary.id.0).map(|other| in_your_deck(&other.name)).collect::<Vec<_>>().join(", "))
}

fn line(entry: DeckEntry, in_use: Option<String>, is_at_fault: bool, shows_price: bool) -> AnyView {
    let end = if shows_price {
        view! { <span class="price">{euros(entry.price())}</span> }.into_any()
    } else {
        view! { <ManaCost cost=entry.card.mana_cost.clone() /> }.into_any()
    };
    let DeckEntry { card, quantity, finish, availability, .. } = entry;
    let note = status_note(card.standing).map(|note| mark("info", "note", note));
    view! {
        <span class="deck-line">
            <b>{quantity}</b>
            " "
            <span class="deck-name" title=card.name.clone()>
                {local_name(&card.name, &card.french_name).to_owned()}
            </span>
            {(finish != Finish::Nonfoil).then(|| mark("star", "finish", finish_name(finish)))}
            {note}
            {is_at_fault.then(|| mark("alert", "fault", text::problems::at_fault()))}
            {end}
            {in_use.map(|words| mark("deck", "in-use", &words)).or(availability.map(availability_mark))}
        </span>
    }
    .into_any()
}

pub fn availability_mark(availability: Availability) -> AnyView {
    let (icon, kind) = match availability {
        Availability::Owned => ("check", "owned"),
        Availability::InUse => ("deck", "in-use"),
        Availability::Borrowable => ("users", "borrowable"),
        Availability::Lacking => ("lacking", "lacking"),
    };
    mark(icon, kind, text::availability_name(availability))
}

fn mark(icon: &'static str, kind: &'static str, words: &str) -> AnyView {
    view! {
        <span class="deck-mark" data-kind=kind role="img" aria-label=words.to_owned() title=words.to_owned()>
            <Icon name=icon />
        </span>
    }
    .into_any()
}

/// Until a card is pointed at, it shows the first, which is the commander if there is one.
#[component]
fn Preview(open: OpenDeck, pointed: RwSignal<Option<DeckEntryId>>) -> impl IntoView {
    let look =
        open.part(move |deck| pointed.get().and_then(|id| open.entry(id)).or(deck.entries.first().cloned())?.look);
    let content = move || {
        look.get().map(|look| {
            view! {
                <CardPicture face=look.face.clone() image=look.image />
                <Faces faces=[vec![look.face], look.other_faces].concat() />
            }
        })
    };
    // The sheet says the same to a screen reader.
    view! {
        <div class="deck-preview" aria-hidden="true">
            {content}
        </div>
    }
}
