//! Puts a list in place of a deck's cards. Each line is paired with the entry that it stands for, which keeps whatever
//! the line does not say: its printing, its finish, its tags.

use super::{
    Decklist, ListLine,
    export::{self, Dialect},
    line,
};
use crate::{
    cards::rules::fold::reduced,
    decks::rules::{Contents, DeckEntry, Zone, ZonedLine, tags},
    entries::rules::{EntryCard, EntryError, Found, Line, LineMatcher},
};
use std::collections::HashMap;
use uuid::Uuid;

/// A line of the list, or an entry as its own export reads back.
struct Reading {
    zone: Zone,
    line: Line,
    found: Option<Found>,
    /// Its tags join the entry's, rather than take their place.
    adds_tags: bool,
}

/// The card that a line names, or its words if the catalogue has none.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    Card(Uuid),
    Words(String),
}

impl Reading {
    fn new(matcher: &LineMatcher, zone: Zone, line: Line) -> Self {
        Self { zone, found: matcher.find(&line).ok(), line, adds_tags: false }
    }

    fn of_export(matcher: &LineMatcher, zone: Zone, text: &str) -> Self {
        let read = line::read(0, text.trim_end(), &|name| matcher.knows_exactly(name));
        Self::new(matcher, zone, read.line)
    }

    fn subject(&self, matcher: &LineMatcher) -> Subject {
        let card = self.found.and_then(|_| matcher.card(&self.line));
        card.map_or_else(|| Subject::Words(reduced(&self.line.name)), |card| Subject::Card(card.oracle_id))
    }

    fn is_same(&self, other: &Self) -> bool {
        self.has_printing_of(other)
            && (self.line.finish, self.line.quantity, &self.line.tags)
                == (other.line.finish, other.line.quantity, &other.line.tags)
    }

    fn has_printing_of(&self, held: &Self) -> bool {
        let listed = |reading: &Self| reading.found.filter(|found| found.is_listed).map(|found| found.printing);
        let is_in_set = self.line.number.is_empty() && self.line.shop_id.is_none();
        let is_written_alike = self.line.set_code.eq_ignore_ascii_case(&held.line.set_code)
            && (self.line.number == held.line.number || is_in_set && self.names_printing());
        is_written_alike || self.names_printing() && listed(self).is_some() && listed(self) == listed(held)
    }

    fn names_printing(&self) -> bool {
        !self.line.set_code.is_empty() || self.line.shop_id.is_some()
    }

    fn allows_printing_of(&self, held: &Self) -> bool {
        !self.names_printing() || self.has_printing_of(held)
    }

    fn allows(&self, held: &Self) -> bool {
        self.allows_printing_of(held) && self.line.finish.is_none_or(|finish| held.line.finish == Some(finish))
    }
}

/// From the surest pairing of a line with an entry of its card, to the loosest.
const PAIRINGS: [fn(&Reading, &Reading) -> bool; 7] = [
    |line, held| line.zone == held.zone && line.is_same(held),
    |line, held| line.zone == held.zone && line.has_printing_of(held) && line.line.finish == held.line.finish,
    |line, held| line.zone == held.zone && line.allows(held) && line.line.quantity == held.line.quantity,
    |line, held| line.zone == held.zone && line.allows(held),
    |line, held| line.allows(held),
    |line, held| line.zone == held.zone,
    |_, _| true,
];

/// The lines and the entries of one card.
#[derive(Default)]
struct OfCard {
    lines: Vec<Reading>,
    held: Vec<(Reading, DeckEntry)>,
}

/// Gives the lines that owe nothing to the deck's entries, which the member may have to check.
pub fn replace(deck: &mut Contents, mut list: Decklist, matcher: &LineMatcher) -> Result<Vec<Line>, EntryError> {
    follow_commanders(deck, &mut list, matcher);
    let mut cards = HashMap::<Subject, OfCard>::new();
    for entry in std::mem::take(&mut deck.entries) {
        let read =
            Reading::of_export(matcher, entry.zone, &export::entry_line(matcher.catalogue, &entry, Dialect::Text));
        cards.entry(read.subject(matcher)).or_default().held.push((read, entry));
    }
    let mut old_lines: Vec<(Reading, ZonedLine)> = std::mem::take(&mut deck.unmatched_lines)
        .into_iter()
        .map(|each| (Reading::of_export(matcher, each.zone, &export::text_line(&each.line, Dialect::Text)), each))
        .collect();
    let mut to_check = Vec::new();
    for ListLine { zone, line, has_categories, .. } in list.lines {
        let read = Reading { adds_tags: has_categories, ..Reading::new(matcher, zone, line) };
        let is_it = |(old, _): &(Reading, _)| old.zone == zone && old.line.name == read.line.name && read.is_same(old);
        if let Some(place) = old_lines.iter().position(is_it) {
            deck.unmatched_lines.push(old_lines.remove(place).1);
            to_check.push(read.line);
        } else if read.line.bad_quantity.is_some() {
            add_new(deck, matcher, read, None, &mut to_check)?;
        } else {
            cards.entry(read.subject(matcher)).or_default().lines.push(read);
        }
    }
    let mut cards = Vec::from_iter(cards.into_values().filter(|card| !card.lines.is_empty()));
    cards.sort_by_key(|card| card.lines[0].line.line);
    for card in cards {
        card.add_to(deck, matcher, &mut to_check)?;
    }
    to_check.sort_by_key(|line| line.line);
    Ok(to_check)
}

/// Where the list does not say who leads, the deck knows better than a guess.
fn follow_commanders(deck: &Contents, list: &mut Decklist, matcher: &LineMatcher) {
    if list.lines.iter().any(|each| each.written_zone == Zone::Commander) {
        return;
    }
    for each in &mut list.lines {
        let card = matcher.card(&each.line).map(|card| card.oracle_id);
        let is_in = |zone| deck.entries.iter().any(|entry| entry.zone == zone && Some(entry.card.oracle_id) == card);
        if is_in(each.written_zone) && each.zone == Zone::Commander && !is_in(Zone::Commander) {
            each.zone = each.written_zone;
        } else if !list.names_main && each.line.quantity == 1 && is_in(Zone::Commander) && !is_in(each.zone) {
            each.zone = Zone::Commander;
        }
    }
}

impl OfCard {
    fn add_to(self, deck: &mut Contents, matcher: &LineMatcher, to_check: &mut Vec<Line>) -> Result<(), EntryError> {
        let Self { lines, held } = self;
        let mut is_free = vec![true; held.len()];
        let mut paired = vec![None; lines.len()];
        for fits in PAIRINGS {
            for (read, pair) in lines.iter().zip(&mut paired).filter(|(_, pair)| pair.is_none()) {
                *pair = (0..held.len()).find(|&place| is_free[place] && fits(read, &held[place].0));
                pair.inspect(|&place| is_free[place] = false);
            }
        }
        let mut new = Vec::new();
        for (read, pair) in lines.into_iter().zip(paired) {
            let Some(first) = pair else {
                new.push(read);
                continue;
            };
            // `15 Forest` stands for ten of one printing and five of another.
            let mut left = read.line.quantity.saturating_sub(held[first].1.quantity);
            for ((old, entry), is_free) in held.iter().zip(&mut is_free) {
                if left > 0 && *is_free && old.zone == held[first].0.zone && read.allows(old) {
                    let quantity = entry.quantity.min(left);
                    (left, *is_free) = (left - quantity, false);
                    deck.add(rewritten(matcher, &read, old, entry, quantity))?;
                }
            }
            let (old, entry) = &held[first];
            deck.add(rewritten(matcher, &read, old, entry, read.line.quantity.min(entry.quantity) + left))?;
        }
        for read in new {
            let model = held
                .iter()
                .filter(|(old, _)| read.allows_printing_of(old))
                .min_by_key(|(old, _)| old.zone != read.zone);
            add_new(deck, matcher, read, model, to_check)?;
        }
        Ok(())
    }
}

/// With a `model`, it is more copies of a printing that the deck has.
fn add_new(
    deck: &mut Contents,
    matcher: &LineMatcher,
    read: Reading,
    model: Option<&(Reading, DeckEntry)>,
    to_check: &mut Vec<Line>,
) -> Result<(), EntryError> {
    if let Some((old, entry)) = model {
        return deck.add(DeckEntry {
            id: DeckEntry::NEW,
            finish: read.line.finish.unwrap_or_default(),
            ..rewritten(matcher, &read, old, entry, read.line.quantity)
        });
    }
    to_check.push(read.line.clone());
    deck.add_or_keep(matcher.catalogue, read.zone, read.found, read.line)
}

fn rewritten(matcher: &LineMatcher, read: &Reading, old: &Reading, entry: &DeckEntry, quantity: u32) -> DeckEntry {
    let other_printing = read.found.filter(|_| !read.allows_printing_of(old));
    let keeps_tags = read.adds_tags || read.line.tags.is_empty() || read.line.tags == old.line.tags;
    let mut tags = if keeps_tags { entry.tags.clone() } else { Vec::new() };
    tags::add(&mut tags, read.line.tags.clone());
    DeckEntry {
        zone: read.zone,
        quantity,
        card: other_printing
            .map_or(entry.card.clone(), |found| EntryCard::of_line(matcher.catalogue, found, &read.line)),
        finish: read.line.finish.or(other_printing.is_none().then_some(entry.finish)).unwrap_or_default(),
        tags,
        ..entry.clone()
    }
}
