//! Works out the zones that a list does not name, from its blocks and their sizes.

use super::Decklist;
use crate::{
    decks::rules::{Zone, legality::can_be_commander},
    entries::rules::LineMatcher,
};

/// A main deck of this size, with or without its commanders, is taken for a Commander deck.
pub const ABOUT_A_HUNDRED: std::ops::RangeInclusive<u32> = 95..=105;
const DECK_SIZES: [u32; 3] = [40, 60, 100];
/// Two oathbreakers and their spells.
const COMMANDERS_MAX: usize = 4;
const SIDEBOARD_MAX: u32 = 15;

pub fn infer(list: &mut Decklist, matcher: &LineMatcher) {
    if !list.names_main {
        end_commanders(list);
    }
    if list.cards_in(Zone::Commander) == 0 {
        let commanders = unmarked_commanders(list, matcher);
        list.move_to(&commanders.unwrap_or_default(), Zone::Commander);
    }
    if !list.has_sections {
        let sideboard = unmarked_sideboard(list);
        list.move_to(&sideboard.unwrap_or_default(), Zone::Sideboard);
    }
}

/// Whether cards that a blank line parts from the deck are its sideboard, rather than more of it, such as its lands.
pub fn is_sideboard(deck: u32, apart: u32) -> bool {
    let is_whole = DECK_SIZES.contains(&deck) || deck > 60;
    // A deck of 40 may have any sideboard, but one of 20 would rather make it 60.
    let completes_it = [60, 100].contains(&(deck + apart)) || !is_whole && DECK_SIZES.contains(&(deck + apart));
    !completes_it && (apart <= SIDEBOARD_MAX || is_whole && (deck == 40 || apart <= deck))
}

/// A "Commander" heading with nothing after it to start the deck holds for its first card only.
fn end_commanders(list: &mut Decklist) {
    if list.cards_in(Zone::Commander) > COMMANDERS_MAX as u32 {
        let commanders = list.lines.iter_mut().filter(|each| each.zone == Zone::Commander);
        commanders.skip(1).for_each(|each| each.zone = Zone::Main);
    }
}

/// Many tools put them in the sideboard, or last and apart.
fn unmarked_commanders(list: &Decklist, matcher: &LineMatcher) -> Option<Vec<usize>> {
    let may_lead = |&place: &usize| {
        let line = &list.lines[place].line;
        line.quantity == 1 && matcher.card(line).is_some_and(can_be_commander)
    };
    let are_leaders = |block: &[usize]| (1..=2).contains(&block.len()) && block.iter().all(may_lead);
    let blocks = list.blocks();
    let in_zone = |zone: Zone| blocks.iter().filter(move |block| list.lines[block[0]].zone == zone);
    let main: Vec<&Vec<usize>> = in_zone(Zone::Main).collect();
    let (last, deck) = match in_zone(Zone::Sideboard).next_back() {
        Some(last) => (last, &main[..]),
        None => main.split_last().map(|(last, deck)| (*last, deck)).filter(|_| !list.has_sections)?,
    };
    // An unmarked sideboard may stand between the deck and its commanders.
    let mut sizes = deck.iter().scan(0, |cards, block| Some(*cards + list.cards(block)).inspect(|sum| *cards = *sum));
    let is_single = |&place: &usize| {
        let line = &list.lines[place].line;
        line.quantity == 1 || matcher.card(line).is_some_and(|card| card.faces[0].is(&["Basic"]))
    };
    let is_unfinished =
        !list.names_main && deck.first().is_some_and(|first| list.cards(first) != 60 && first.iter().all(is_single));
    if are_leaders(last) && (is_unfinished || sizes.any(|cards| ABOUT_A_HUNDRED.contains(&cards))) {
        return Some(last.clone());
    }
    let cards = list.cards_in(Zone::Main);
    // Brawl's planeswalkers, Oathbreaker's spells and a partner that the catalogue lacks only count if they complete it.
    let is_planeswalker =
        |&place: &usize| matcher.card(&list.lines[place].line).is_some_and(|card| card.faces[0].is(&["Planeswalker"]));
    let has_leader = last.len() <= COMMANDERS_MAX && last.iter().any(|place| may_lead(place) || is_planeswalker(place));
    let completes_deck = matches!(deck, [only] if [60, 100].contains(&(list.cards(only) + last.len() as u32)));
    if has_leader && is_unfinished && completes_deck && list.cards(last) == last.len() as u32 {
        return Some(last.clone());
    }
    if !list.has_sections && cards == 100 {
        return main.first().map(|first| first.to_vec()).filter(|first| are_leaders(first));
    }
    let among_others: Vec<usize> = in_zone(Zone::Sideboard).flatten().copied().filter(may_lead).collect();
    (are_leaders(&among_others) && cards + list.cards(&among_others) == 100).then_some(among_others)
}

fn unmarked_sideboard(list: &Decklist) -> Option<Vec<usize>> {
    let mut blocks = list.blocks();
    blocks.retain(|block| list.lines[block[0]].zone == Zone::Main);
    let [first, .., last] = &blocks[..] else { return None };
    let cards = list.cards_in(Zone::Main) + list.cards_in(Zone::Commander);
    let rest = |block: &[usize]| cards - list.cards(block);
    let is_beside_whole_deck =
        |block: &[usize]| rest(block) >= 60 && list.cards(block) <= SIDEBOARD_MAX && cards != 100;
    // Of more than two blocks, or under a "Deck" heading, most are groups within the deck.
    let are_two = blocks.len() == 2 && !list.names_main;
    if is_beside_whole_deck(last) || are_two && is_sideboard(rest(last), list.cards(last)) {
        return Some(last.clone());
    }
    (are_two && is_beside_whole_deck(first)).then(|| first.clone())
}
