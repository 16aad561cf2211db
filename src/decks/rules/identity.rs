//! The colours that a deck's commanders allow.

use super::{DeckEntry, Zone, legality::commander_deck_size};
use crate::cards::rules::{catalogue::Catalogue, colors::Colors, records::Card};

const EVERY_COLOR: Colors = Colors(0b11111);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    identity: Colors,
    /// Under a colourless Brawl commander, the one kind of basic land that the deck may have.
    basics: Colors,
}

impl Allowance {
    pub fn allows(self, card: &Card) -> bool {
        self.identity.includes(card.identity) || card.faces[0].is(&["Basic"]) && self.basics.includes(card.identity)
    }
}

/// A line by which a commander changes how its deck is built.
pub fn rule_bent_by(commander: &Card) -> Option<&str> {
    let bends = |line: &&str| {
        line.starts_with("Rulebreaker")
            || line.contains("deck with this commander")
            || line.contains("is your commander") && line.contains(" deck")
    };
    commander.faces[0].english.text.lines().find(bends)
}

fn cards_in<'a>(
    catalogue: &'a Catalogue,
    entries: &'a [DeckEntry],
    zones: &'a [Zone],
) -> impl Iterator<Item = (&'a Card, u32)> {
    let entries = entries.iter().filter(|entry| zones.contains(&entry.zone));
    entries.filter_map(|entry| Some((catalogue.card(entry.card.oracle_id)?, entry.quantity)))
}

/// Of the choices that the commanders leave to their player, those that suit the deck best. None without a commander.
pub fn allowances(catalogue: &Catalogue, format: &str, entries: &[DeckEntry]) -> Vec<Allowance> {
    // A signature spell follows its planeswalker's colours, and adds none.
    let commanders = cards_in(catalogue, entries, &[Zone::Commander]).map(|(card, _)| card);
    let commanders: Vec<&Card> = commanders.filter(|card| !card.faces[0].is(&["Instant", "Sorcery"])).collect();
    if commanders.is_empty() || commander_deck_size(format).is_none() {
        return Vec::new();
    }
    let printed = commanders.iter().map(|card| card.identity).fold(Colors::default(), Colors::with);
    let chooses = |card: &&&Card| card.faces[0].english.text.contains("choose a color before the game begins");
    let size = (printed.0.count_ones() + commanders.iter().filter(chooses).count() as u32).min(5);
    let of_size = |size: u32| (0..=EVERY_COLOR.0).filter(move |set| set.count_ones() == size).map(Colors);
    let mut choices: Vec<Allowance> = if size == 0 && format == "brawl" {
        of_size(1).map(|basics| Allowance { identity: printed, basics }).collect()
    } else {
        of_size(size)
            .filter(|set| set.includes(printed))
            .map(|identity| Allowance { identity, basics: identity })
            .collect()
    };
    let outside = |choice: &Allowance| {
        let cards = cards_in(catalogue, entries, &[Zone::Main, Zone::Companion]);
        cards.filter(|(card, _)| !choice.allows(card)).map(|(_, copies)| copies).sum::<u32>()
    };
    let fewest = choices.iter().map(outside).min();
    choices.retain(|choice| Some(outside(choice)) == fewest);
    choices
}

/// Search syntax for the cards that may join the deck without changing those choices for the worse.
pub fn filter(catalogue: &Catalogue, format: &str, entries: &[DeckEntry]) -> Option<String> {
    if cards_in(catalogue, entries, &[Zone::Commander]).any(|(card, _)| rule_bent_by(card).is_some()) {
        return None;
    }
    let within =
        |colors: Colors| format!("id<={}", if colors == Colors::default() { "C".to_owned() } else { colors.letters() });
    let choices = allowances(catalogue, format, entries);
    let mut terms: Vec<String> = choices.iter().map(|choice| within(choice.identity)).collect();
    terms.dedup();
    let basics = choices.iter().filter(|choice| choice.basics != choice.identity).map(|choice| choice.basics);
    terms.extend(basics.reduce(Colors::with).map(|basics| format!("t:basic {}", within(basics))));
    if terms.len() > 1 { Some(format!("({})", terms.join(" or "))) } else { terms.pop() }
}
