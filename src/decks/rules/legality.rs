//! What keeps a deck from being played in its format.

use super::{DeckEntry, Zone};
use crate::cards::rules::{catalogue::Catalogue, colors::Colors, query::Trait, records::Card, view::Legality};

const SIDEBOARD_MAX: u32 = 15;

/// Each names its cards by their place among the deck's entries.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    TooFew { cards: u32, least: u32 },
    WrongSize { cards: u32, exactly: u32 },
    LargeSideboard { cards: u32, most: u32 },
    TooManyCopies { entry: usize, copies: u32, most: u32 },
    Restricted { entry: usize, copies: u32 },
    Banned(usize),
    NotLegal(usize),
    Unknown(usize),
    Unmatched { cards: u32 },
    NoCommander,
    TakesNoCommander,
    CannotBeCommander(usize),
    NotPartners,
    NoSignatureSpell,
    OffColor { entry: usize, identity: String },
}

impl Problem {
    pub fn entry(&self) -> Option<usize> {
        use Problem::*;
        match *self {
            TooManyCopies { entry, .. } | Restricted { entry, .. } | OffColor { entry, .. } => Some(entry),
            Banned(entry) | NotLegal(entry) | CannotBeCommander(entry) => Some(entry),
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
            problems.extend((cards < 60).then_some(Problem::TooFew { cards, least: 60 }));
            let sideboard = count(Zone::Sideboard);
            problems.extend(
                (sideboard > SIDEBOARD_MAX)
                    .then_some(Problem::LargeSideboard { cards: sideboard, most: SIDEBOARD_MAX }),
            );
            problems.extend((count(Zone::Commander) > 0).then_some(Problem::TakesNoCommander));
        }
    }
    let unchecked = unmatched.iter().filter(|(zone, _)| *zone != Zone::Maybe).map(|(_, copies)| copies).sum();
    problems.extend((unchecked > 0).then_some(Problem::Unmatched { cards: unchecked }));
    // A signature spell follows its planeswalker's colours, and adds none.
    let colored = commanders.iter().filter(|(_, card)| !is_spell(card));
    let identity = colored.map(|(_, card)| card.identity).reduce(Colors::with).filter(|_| size.is_some());
    // With a commander there is no sideboard, so the cards there are not checked.
    let counted = || {
        entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.zone.is_played() || entry.zone == Zone::Sideboard && size.is_none())
    };
    let mut seen = foldhash::HashSet::default();
    for (entry, DeckEntry { card: stored, .. }) in counted().filter(|(_, entry)| seen.insert(entry.card.oracle_id)) {
        let Some(card) = card_of(&entries[entry]) else {
            problems.push(Problem::Unknown(entry));
            continue;
        };
        let copies = counted()
            .filter(|(_, other)| other.card.oracle_id == stored.oracle_id)
            .map(|(_, other)| other.quantity)
            .sum();
        let most = copy_limit(card, if size.is_some() { 1 } else { 4 });
        problems.extend(match catalogue.legality(card, format) {
            Some(Legality::Banned) => Some(Problem::Banned(entry)),
            Some(Legality::NotLegal) => Some(Problem::NotLegal(entry)),
            Some(Legality::Restricted) if copies > 1 => Some(Problem::Restricted { entry, copies }),
            _ => (copies > most).then_some(Problem::TooManyCopies { entry, copies, most }),
        });
        let off_color = identity.filter(|identity| !identity.includes(card.identity));
        problems.extend(off_color.map(|_| Problem::OffColor { entry, identity: card.identity.letters() }));
    }
    problems
}

fn check_commanders(catalogue: &Catalogue, format: &str, commanders: &[(usize, &Card)]) -> Vec<Problem> {
    let (spells, commanders): (Vec<_>, Vec<_>) =
        commanders.iter().copied().partition(|(_, card)| format == "oathbreaker" && is_spell(card));
    let is_allowed = |card: &Card| match format {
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

fn copy_limit(card: &Card, usual: u32) -> u32 {
    const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let allowance = card.faces[0].english.text.split_once("A deck can have ").map(|(_, rest)| rest).unwrap_or_default();
    if has_type(card, "Basic") || allowance.starts_with("any number") {
        return u32::MAX;
    }
    let word =
        allowance.strip_prefix("up to ").or(allowance.strip_prefix("only ")).and_then(|rest| rest.split(' ').next());
    NUMBERS.into_iter().zip(1..).find(|(name, _)| Some(*name) == word).map_or(usual, |(_, number)| number)
}

#[cfg(test)]
mod tests {
    use super::{Problem::*, Zone::*, *};
    use crate::{
        cards::rules::{bulk, scryfall::RecordsBuilder},
        decks::rules::DeckEntryId,
        entries::rules::EntryCard,
    };
    use serde_json::json;

    fn catalogue() -> Catalogue {
        const LEGEND: &str = "Legendary Creature — Elf";
        let cards = [
            ("Forest", "Basic Land — Forest", "G", "", "legal"),
            ("Bolt", "Instant", "R", "", "legal"),
            ("Growth", "Instant", "G", "", "legal"),
            ("Rats", "Creature — Rat", "G", "A deck can have any number of cards named Rats.", "legal"),
            ("Dwarves", "Creature — Dwarf", "G", "A deck can have up to seven cards named Dwarves.", "legal"),
            ("Lotus", "Artifact", "", "", "restricted"),
            ("Orb", "Artifact", "", "", "banned"),
            ("Joke", "Artifact", "", "", "not_legal"),
            ("Loner", LEGEND, "G", "", "legal"),
            ("Green", LEGEND, "G", "Partner (You can have two.)", "legal"),
            ("Red", LEGEND, "R", "Flying\nPartner", "legal"),
            ("Twin", LEGEND, "G", "Partner with Loner (When this enters…)", "legal"),
            ("Hero", LEGEND, "G", "Choose a Background", "legal"),
            ("Past", "Legendary Enchantment — Background", "R", "", "legal"),
            ("Walker", "Legendary Planeswalker — Elf", "G", "", "legal"),
        ];
        let line = |(place, (name, type_line, color, text, status)): (usize, (&str, &str, &str, &str, &str))| {
            let id = uuid::Uuid::from_u128(place as u128 + 1);
            let identity = Vec::from_iter(color.chars());
            let legalities = json!({"vintage": status, "commander": status, "oathbreaker": status});
            json!({"object": "card", "id": id, "oracle_id": id, "set": "x", "lang": "en", "name": name, "type_line": type_line,
                   "color_identity": identity, "oracle_text": text, "legalities": legalities})
            .to_string()
        };
        let lines = cards.into_iter().enumerate().map(line).collect::<Vec<_>>();
        let mut builder = RecordsBuilder::default();
        bulk::read(&mut lines.join("\n").as_bytes(), &mut |object| builder.add(&object)).unwrap();
        Catalogue::new(builder.finish())
    }

    #[test]
    fn each_problem_is_named() {
        let catalogue = catalogue();
        let commander = |name| (Commander, 1, name);
        let main = |quantity, name| (Main, quantity, name);
        for (format, deck, problems) in [
            ("", vec![main(9, "Orb")], vec![]),
            (
                "vintage",
                vec![main(30, "Forest"), main(22, "Rats"), main(7, "Dwarves"), main(1, "Lotus"), (Maybe, 9, "Orb")],
                vec![],
            ),
            (
                "vintage",
                vec![main(59, "Forest"), (Sideboard, 16, "Rats")],
                vec![TooFew { cards: 59, least: 60 }, LargeSideboard { cards: 16, most: 15 }],
            ),
            (
                "vintage",
                vec![main(3, "Bolt"), (Sideboard, 2, "Bolt"), main(60, "Forest")],
                vec![TooManyCopies { entry: 0, copies: 5, most: 4 }],
            ),
            (
                "vintage",
                vec![main(8, "Dwarves"), main(60, "Forest")],
                vec![TooManyCopies { entry: 0, copies: 8, most: 7 }],
            ),
            (
                "vintage",
                vec![main(2, "Lotus"), main(1, "Orb"), main(1, "Joke"), main(60, "Forest")],
                vec![Restricted { entry: 0, copies: 2 }, Banned(1), NotLegal(2)],
            ),
            ("vintage", vec![commander("Loner"), main(60, "Forest")], vec![TakesNoCommander]),
            ("commander", vec![main(99, "Forest")], vec![WrongSize { cards: 99, exactly: 100 }, NoCommander]),
            (
                "commander",
                vec![commander("Loner"), main(1, "Bolt"), main(2, "Growth"), main(96, "Forest")],
                vec![OffColor { entry: 1, identity: "R".into() }, TooManyCopies { entry: 2, copies: 2, most: 1 }],
            ),
            ("commander", vec![commander("Green"), commander("Red"), main(1, "Bolt"), main(97, "Forest")], vec![]),
            ("commander", vec![commander("Loner"), commander("Twin"), main(98, "Forest")], vec![]),
            ("commander", vec![commander("Past"), commander("Hero"), main(98, "Forest")], vec![]),
            ("commander", vec![commander("Green"), commander("Twin"), main(98, "Forest")], vec![NotPartners]),
            ("commander", vec![commander("Walker"), main(99, "Forest")], vec![CannotBeCommander(0)]),
            ("oathbreaker", vec![commander("Walker"), commander("Growth"), main(58, "Forest")], vec![]),
            ("oathbreaker", vec![commander("Walker"), main(59, "Forest")], vec![NoSignatureSpell]),
        ] {
            let entry = |&(zone, quantity, name): &(Zone, u32, &str)| {
                let card = catalogue.cards().iter().position(|card| card.name == name).unwrap();
                DeckEntry {
                    id: DeckEntryId(0),
                    zone,
                    quantity,
                    card: EntryCard::at(&catalogue, catalogue.printings_of(card).start),
                    look: None,
                }
            };
            assert_eq!(
                check(&catalogue, format, &deck.iter().map(entry).collect::<Vec<_>>(), &[]),
                problems,
                "{deck:?}"
            );
        }
        assert_eq!(check(&catalogue, "vintage", &[], &[(Zone::Main, 60), (Zone::Maybe, 1)]), [Unmatched { cards: 60 }]);
    }
}
