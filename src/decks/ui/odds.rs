//! The chance of at least so many cards of a group by a turn.

use super::open_deck::OpenDeck;
use crate::{
    base::text::lang,
    cards::text::local_name,
    decks::{
        rules::{
            Deck, Zone,
            grouping::{DeckSort, Group, Grouping, groups},
            odds::{cards_seen, chance},
        },
        text::{self, workshop},
    },
    entries::rules::CardType,
    ui::form::SelectField,
};
use leptos::prelude::*;

const LEAST_MAX: u32 = 20;
const TURN_MAX: u32 = 20;

/// What can be asked about, each with its copies in the library: the search, every group, then every card.
fn subjects(open: OpenDeck, deck: &Deck) -> Vec<(String, u32)> {
    let main = || deck.entries.iter().filter(|entry| entry.zone == Zone::Main);
    let mut subjects = Vec::new();
    if matches!(*open.found.read(), Some(Ok(_))) {
        let found = main().filter(|entry| open.finds(entry.id)).map(|entry| entry.quantity);
        subjects.push((workshop::matching(&open.query.get()), found.sum()));
    }
    let mut all: Vec<_> = Grouping::ALL.into_iter().flat_map(|by| groups(&deck.entries, by, DeckSort::Name)).collect();
    all.retain(|(group, _)| !matches!(group, Group::Leading(_) | Group::Aside(_) | Group::Untagged));
    all.sort_by_key(|(group, _)| {
        (
            *group != Group::Type(CardType::Land),
            !matches!(group, Group::Tag(_)),
            !matches!(group, Group::Type(_)),
            group.clone(),
        )
    });
    all.dedup();
    for (group, places) in all {
        let name = if let Group::Tag(tag) = &group { format!("#{tag}") } else { text::group_name(&group) };
        subjects.push((name, places.into_iter().map(|place| deck.entries[place].quantity).sum()));
    }
    let cards = Vec::from_iter(main());
    for printings in cards.chunk_by(|one, other| one.card.oracle_id == other.card.oracle_id) {
        let card = &printings[0].card;
        let name = local_name(&card.name, &card.french_name).to_owned();
        subjects.push((name, printings.iter().map(|entry| entry.quantity).sum()));
    }
    subjects
}

#[component]
pub fn Odds(open: OpenDeck) -> impl IntoView {
    let subjects = open.part(move |deck| subjects(open, deck));
    // By name, as an edit may shift the list.
    let subject = RwSignal::new(String::new());
    let place = Memo::new(move |_| subjects.read().iter().position(|each| each.0 == subject.get()).unwrap_or(0));
    let (least, turn) = (RwSignal::new(3), RwSignal::new(3));
    let draws_first_turn = RwSignal::new(open.deck.read_untracked().is_multiplayer());
    let library = open.part(|deck| deck.library().iter().sum::<u32>());
    let seen = move || cards_seen(turn.get(), draws_first_turn.get()).min(library.get());
    let result = move || {
        let wanted = subjects.read().get(place.get()).map_or(0, |each| each.1);
        lang().percent(chance(library.get(), wanted, seen(), least.get()))
    };
    let number = |label: &'static str, most: u32, value: RwSignal<u32>| {
        view! {
            <SelectField
                label
                options=Vec::from_iter((1..=most).map(|number| number.to_string()))
                chosen=Signal::derive(move || value.get() as usize - 1)
                on_choose=move |place: usize| value.set(place as u32 + 1)
            />
        }
    };
    let options = Signal::derive(move || {
        subjects.get().into_iter().map(|(name, copies)| format!("{name} ({copies})")).collect::<Vec<_>>()
    });
    let choose = move |place: usize| {
        let (name, copies) = subjects.read_untracked()[place].clone();
        subject.set(name);
        least.update(|least| *least = copies.clamp(1, *least));
    };
    view! {
        <div class="deck-odds">
            {number(workshop::at_least(), LEAST_MAX, least)}
            <SelectField label=workshop::of_group() options chosen=place on_choose=choose />
            {number(workshop::by_turn(), TURN_MAX, turn)}
        </div>
        <label class="checkbox">
            <input type="checkbox" bind:checked=draws_first_turn />
            <span>{workshop::draws_first_turn()}</span>
        </label>
        <p class="deck-chance" role="status">
            <strong>{result}</strong>
            <small class="muted">{move || workshop::odds_basis(seen(), library.get())}</small>
        </p>
    }
}
