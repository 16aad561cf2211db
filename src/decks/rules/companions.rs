//! What each companion asks of the starting deck, commanders included.

use crate::cards::rules::{
    records::{Card, Face},
    symbols::{Piece, pieces},
};

const PERMANENTS: [&str; 6] = ["Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"];
const OTHER_TYPES: [&str; 4] = ["Instant", "Sorcery", "Kindred", "Tribal"];
const BASIC_LAND_TYPES: [&str; 5] = ["Plains", "Island", "Swamp", "Mountain", "Forest"];
/// The activated abilities that may be written with no colon.
const ACTIVATED_KEYWORDS: &str = "aura swap,craft,crew,embalm,encore,equip,eternalize,fortify,level up,outlast,reconfigure,\
                                  reinforce,saddle,scavenge,station,transfigure,transmute,unearth";

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// The places of the cards that break its condition, if any.
    Offenders(Vec<usize>),
    /// So many more cards than the format's minimum.
    NeedsMoreCards(u32),
    Unknown,
}

/// `deck` has each card once, with its number of copies.
pub fn judge(companion: &Card, deck: &[(&Card, u32)]) -> Verdict {
    let is_land = |card: &Card| is(card, &["Land"]);
    let is_permanent = |card: &Card| is(card, &PERMANENTS);
    let shared_type = most_shared_type(deck);
    let suits: &dyn Fn(&Card, u32) -> bool = match companion.name.split([',', ' ']).next().unwrap_or_default() {
        "Gyruda" => &|card, _| card.mana_value % 2.0 == 0.0,
        "Jegantha" => &|card, _| !repeats_a_symbol(card),
        "Kaheera" => &|card, _| {
            let is_welcome = is(card, &["Cat", "Elemental", "Nightmare", "Dinosaur", "Beast"]) || is_every_type(card);
            is_welcome || !card.is_creature_in_deck()
        },
        "Keruga" => &|card, _| is_land(card) || card.mana_value >= 3.0,
        "Lurrus" => &|card, _| !is_permanent(card) || card.mana_value <= 2.0,
        "Lutri" => &|card, copies| is_land(card) || copies == 1,
        "Obosh" => &|card, _| is_land(card) || card.mana_value % 2.0 == 1.0,
        "Umori" => &|card, _| is_land(card) || has_card_type(card, shared_type),
        "Yorion" => return Verdict::NeedsMoreCards(20),
        "Zirda" => &|card, _| !is_permanent(card) || faces_in_deck(card).iter().any(has_activated_ability),
        _ => return Verdict::Unknown,
    };
    Verdict::Offenders((0..deck.len()).filter(|&place| !suits(deck[place].0, deck[place].1)).collect())
}

/// In a deck, a split card is both its halves, and any other only its front.
fn faces_in_deck(card: &Card) -> &[Face] {
    if card.layout == "split" { &card.faces } else { &card.faces[..1] }
}

fn is(card: &Card, types: &[&str]) -> bool {
    faces_in_deck(card).iter().any(|face| face.is(types))
}

fn has_card_type(card: &Card, card_type: &str) -> bool {
    is(card, &[card_type]) || card_type == "Creature" && card.is_creature_in_deck()
}

fn most_shared_type(deck: &[(&Card, u32)]) -> &'static str {
    let nonlands = || deck.iter().filter(|(card, _)| !is(card, &["Land"]));
    let types = PERMANENTS.into_iter().chain(OTHER_TYPES);
    types
        .max_by_key(|card_type| nonlands().filter(|(card, _)| has_card_type(card, card_type)).count())
        .unwrap_or_default()
}

fn is_every_type(card: &Card) -> bool {
    let says_so = |line: &str| line.starts_with("Changeling") || line.contains("is every creature type (even");
    card.faces[0].english.text.lines().any(says_so)
}

fn repeats_a_symbol(card: &Card) -> bool {
    let symbols: Vec<Piece> = faces_in_deck(card).iter().flat_map(|face| pieces(&face.mana_cost)).collect();
    (1..symbols.len()).any(|place| symbols[..place].contains(&symbols[place]))
}

fn has_activated_ability(face: &Face) -> bool {
    // What stands in quotes is given to something else.
    let own: String = face.english.text.to_lowercase().split('"').step_by(2).collect();
    let is_keyword = |line: &str| {
        let first = line.split([' ', '—']).next().unwrap_or_default();
        let starts_with =
            |keyword: &str| line.strip_prefix(keyword).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        first.ends_with("cycling") || line.contains("ninjutsu {") || ACTIVATED_KEYWORDS.split(',').any(starts_with)
    };
    own.contains(':') || own.lines().any(is_keyword) || face.is(&BASIC_LAND_TYPES)
}
