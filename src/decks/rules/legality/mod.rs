//! What keeps a deck from being played in its format.

use super::{
    DeckEntry, Zone,
    companions::{self, Verdict},
    identity,
};
use crate::cards::rules::{catalogue::Catalogue, query::Trait, records::Card, view::Legality};

const DECK_MIN: u32 = 60;
const SIDEBOARD_MAX: u32 = 15;

/// Each names its cards by their place among the deck's entries.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    TooFew {
        cards: u32,
        least: u32,
    },
    WrongSize {
        cards: u32,
        exactly: u32,
    },
    LargeSideboard {
        cards: u32,
        most: u32,
    },
    TooManyCopies {
        entry: usize,
        copies: u32,
        most: u32,
    },
    Restricted {
        entry: usize,
        copies: u32,
    },
    Banned(usize),
    NotLegal(usize),
    Unknown(usize),
    Unmatched {
        cards: u32,
    },
    NoCommander,
    TakesNoCommander,
    CannotBeCommander(usize),
    NotPartners,
    NoSignatureSpell,
    OffColor {
        entry: usize,
        identity: String,
    },
    CannotBeCompanion(usize),
    SeveralCompanions,
    BreaksCondition {
        entry: usize,
        companion: usize,
    },
    TooFewForCompanion {
        companion: usize,
        cards: u32,
        least: u32,
    },
    /// No fault: its text changes the rules in a way that we do not model.
    NotChecked(usize),
}

impl Problem {
    pub fn entry(&self) -> Option<usize> {
        use Problem::*;
        match *self {
            TooManyCopies { entry, .. } | Restricted { entry, .. } | OffColor { entry, .. } => Some(entry),
            Banned(entry) | NotLegal(entry) | CannotBeCommander(entry) | CannotBeCompanion(entry) => Some(entry),
            BreaksCondition { entry, .. } | TooFewForCompanion { companion: entry, .. } => Some(entry),
            _ => None,
        }
    }
}

/// The exact size of a deck, in the formats that have a commander.
pub fn commander_deck_size(format: &str) -> Option<u32> {
    match format {
        "commander" | "duel" | "brawl" => Some(100),
        "oathbreaker" => Some(60),
        _ => None,
    }
}

/// The copies of `unmatched` lines count in the sizes.
pub fn check(catalogue: &Catalogue, format: &str, entries: &[DeckEntry], unmatched: &[(Zone, u32)]) -> Vec<Problem> {
    if format.is_empty() {
        return Vec::new();
    }
    let card_of = |entry: &DeckEntry| catalogue.card(entry.card.oracle_id);
    let all = || entries.iter().map(|entry| (entry.zone, entry.quantity)).chain(unmatched.iter().copied());
    let count = |wanted| all().filter(|(zone, _)| *zone == wanted).map(|(_, copies)| copies).sum::<u32>();
    let commanders = entries.iter().enumerate().filter(|(_, entry)| entry.zone == Zone::Commander);
    let commanders: Vec<(usize, &Card)> =
        commanders.filter_map(|(place, entry)| Some((place, card_of(entry)?))).collect();
    let cards = count(Zone::Commander) + count(Zone::Main);
    let size = commander_deck_size(format);
    let mut problems = Vec::new();
    match size {
        Some(exactly) => {
            problems.extend((cards != exactly).then_some(Problem::WrongSize { cards, exactly }));
            problems.extend((count(Zone::Commander) == 0).then_some(Problem::NoCommander));
            problems.extend(check_commanders(catalogue, format, &commanders));
        }
        None => {
            problems.extend((cards < DECK_MIN).then_some(Problem::TooFew { cards, least: DECK_MIN }));
            let sideboard = count(Zone::Sideboard) + count(Zone::Companion);
            problems.extend(
                (sideboard > SIDEBOARD_MAX)
                    .then_some(Problem::LargeSideboard { cards: sideboard, most: SIDEBOARD_MAX }),
            );
            problems.extend((count(Zone::Commander) > 0).then_some(Problem::TakesNoCommander));
        }
    }
    let unchecked = unmatched.iter().filter(|(zone, _)| *zone != Zone::Maybe).map(|(_, copies)| copies).sum();
    problems.extend((unchecked > 0).then_some(Problem::Unmatched { cards: unchecked }));
    problems.extend(check_cards(catalogue, format, entries));
    // A commander that the catalogue lacks may bring any colour.
    if count(Zone::Commander) > commanders.iter().map(|&(entry, _)| entries[entry].quantity).sum() {
        problems.retain(|problem| !matches!(problem, Problem::OffColor { .. }));
    }
    problems.extend(check_companion(catalogue, format, entries, cards));
    commanders.iter().for_each(|&(entry, card)| excuse_bent_rules(&mut problems, entry, card));
    problems
}

/// For each card in these zones, the place of its first entry and the copies of all.
fn tally(entries: &[DeckEntry], is_counted: impl Fn(Zone) -> bool) -> Vec<(usize, u32)> {
    let mut tally = foldhash::HashMap::default();
    for (place, entry) in entries.iter().enumerate().filter(|(_, entry)| is_counted(entry.zone)) {
        tally.entry(entry.card.oracle_id).or_insert((place, 0)).1 += entry.quantity;
    }
    let mut tally: Vec<(usize, u32)> = tally.into_values().collect();
    tally.sort_unstable();
    tally
}

fn check_cards(catalogue: &Catalogue, format: &str, entries: &[DeckEntry]) -> Vec<Problem> {
    let has_commander = commander_deck_size(format).is_some();
    let allowance = identity::allowances(catalogue, format, entries).pop();
    let mut problems = Vec::new();
    // With a commander there is no sideboard, so the cards there are not checked.
    for (entry, copies) in tally(entries, |zone| zone != Zone::Maybe && !(zone == Zone::Sideboard && has_commander)) {
        let Some(card) = catalogue.card(entries[entry].card.oracle_id) else {
            problems.push(Problem::Unknown(entry));
            continue;
        };
        let usual = if has_commander { 1 } else { 4 };
        problems.extend(match (catalogue.legality(card, format), copy_limit(card, usual)) {
            _ if card.is_meld_result() && entries[entry].zone != Zone::Commander => Some(Problem::NotLegal(entry)),
            (Some(Legality::Banned), _) => Some(Problem::Banned(entry)),
            (Some(Legality::NotLegal), _) => Some(Problem::NotLegal(entry)),
            (Some(Legality::Restricted), _) if copies > 1 => Some(Problem::Restricted { entry, copies }),
            (_, Some(most)) => (copies > most).then_some(Problem::TooManyCopies { entry, copies, most }),
            (_, None) => (copies > 1).then_some(Problem::NotChecked(entry)),
        });
        if allowance.is_some_and(|allowance| !allowance.allows(card)) {
            problems.push(Problem::OffColor { entry, identity: card.identity.letters() });
        }
    }
    problems
}

/// `cards` is the size of the starting deck.
fn check_companion(catalogue: &Catalogue, format: &str, entries: &[DeckEntry], cards: u32) -> Vec<Problem> {
    let card_at = |entry: usize| catalogue.card(entries[entry].card.oracle_id);
    let (companion, card) = match tally(entries, |zone| zone == Zone::Companion)[..] {
        [(entry, 1)] if let Some(card) = card_at(entry) => (entry, card),
        [] | [(_, 1)] => return Vec::new(),
        _ => return vec![Problem::SeveralCompanions],
    };
    // Commander bans it in this place only, which Scryfall's legalities cannot say.
    let is_banned_as_companion = format == "commander" && card.name.starts_with("Lutri,");
    if is_banned_as_companion || card.traits(0).all(|own| own != Trait::Companion) {
        return vec![Problem::CannotBeCompanion(companion)];
    }
    let known = tally(entries, Zone::is_played)
        .into_iter()
        .filter_map(|(entry, copies)| Some((entry, (card_at(entry)?, copies))));
    let (places, deck): (Vec<usize>, Vec<_>) = known.unzip();
    match companions::judge(card, &deck) {
        Verdict::Offenders(offenders) => {
            offenders.into_iter().map(|place| Problem::BreaksCondition { entry: places[place], companion }).collect()
        }
        Verdict::NeedsMoreCards(more) => {
            let least = commander_deck_size(format).unwrap_or(DECK_MIN) + more;
            Vec::from_iter((cards < least).then_some(Problem::TooFewForCompanion { companion, cards, least }))
        }
        Verdict::Unknown => vec![Problem::NotChecked(companion)],
    }
}

/// What a commander's own text may allow is not checked, rather than illegal.
fn excuse_bent_rules(problems: &mut Vec<Problem>, entry: usize, commander: &Card) {
    let Some(rule) = identity::rule_bent_by(commander) else { return };
    let is_about_size = rule.contains("deck size");
    let is_about_colors = rule.contains("color") || rule.contains("land");
    let before = problems.len();
    problems.retain(|problem| match problem {
        Problem::WrongSize { cards, exactly } if is_about_size => cards < exactly && rule.contains("maximum"),
        Problem::WrongSize { .. } => is_about_colors,
        Problem::OffColor { .. } => is_about_size && !is_about_colors,
        Problem::TooManyCopies { .. } => is_about_size || is_about_colors,
        _ => true,
    });
    problems.extend((problems.len() < before).then_some(Problem::NotChecked(entry)));
}

fn check_commanders(catalogue: &Catalogue, format: &str, commanders: &[(usize, &Card)]) -> Vec<Problem> {
    let (spells, commanders): (Vec<_>, Vec<_>) =
        commanders.iter().copied().partition(|(_, card)| format == "oathbreaker" && is_spell(card));
    let is_allowed = |card: &Card| match format {
        _ if card.is_meld_result() => false,
        "oathbreaker" => has_type(card, "Planeswalker"),
        "brawl" if has_type(card, "Planeswalker") => true,
        // There, "restricted" means banned as a commander.
        "duel" if catalogue.legality(card, format) == Some(Legality::Restricted) => false,
        _ => {
            can_be_commander(card)
                && (commanders.len() > 1 || !has_type(card, "Background") || has_type(card, "Creature"))
        }
    };
    let mut problems: Vec<Problem> = commanders
        .iter()
        .filter(|(_, card)| !is_allowed(card))
        .map(|&(entry, _)| Problem::CannotBeCommander(entry))
        .collect();
    let are_together = match commanders[..] {
        [] | [_] => true,
        [(_, one), (_, other)] => can_partner(one, other) || can_partner(other, one),
        _ => false,
    };
    problems.extend((!are_together).then_some(Problem::NotPartners));
    problems.extend((format == "oathbreaker" && spells.len() != commanders.len()).then_some(Problem::NoSignatureSpell));
    problems
}

pub fn can_be_commander(card: &Card) -> bool {
    card.traits(0).any(|own| own == Trait::Commander)
}

fn has_type(card: &Card, word: &str) -> bool {
    card.faces[0].is(&[word])
}

fn is_spell(card: &Card) -> bool {
    has_type(card, "Instant") || has_type(card, "Sorcery")
}

fn can_partner(card: &Card, other: &Card) -> bool {
    abilities(card).any(|ability| match ability.strip_prefix("Partner with ") {
        Some(name) => other.faces[0].english.name == name,
        None if ability == "Choose a Background" => has_type(other, "Background"),
        None if ability == "Doctor's companion" => other.faces[0].english.type_line.ends_with("— Time Lord Doctor"),
        None => {
            let is_shared = ["Partner", "Friends forever"].contains(&ability) || ability.starts_with("Partner—");
            is_shared && abilities(other).any(|theirs| theirs == ability)
        }
    })
}

/// Its lines, without their reminders.
fn abilities(card: &Card) -> impl Iterator<Item = &str> {
    card.faces[0].english.text.lines().filter_map(|line| line.split(" (").next())
}

/// Nothing when its text sets a limit that cannot be read.
fn copy_limit(card: &Card, usual: u32) -> Option<u32> {
    const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let allowance = match card.faces[0].english.text.split_once("A deck can have ") {
        _ if has_type(card, "Basic") => return Some(u32::MAX),
        None => return Some(usual),
        Some((_, allowance)) if allowance.starts_with("any number") => return Some(u32::MAX),
        Some((_, allowance)) => allowance,
    };
    let word = allowance.strip_prefix("up to ").or(allowance.strip_prefix("only "))?.split(' ').next()?;
    NUMBERS.into_iter().zip(1..).find(|(name, _)| *name == word).map(|(_, number)| number)
}

#[cfg(test)]
mod tests;
