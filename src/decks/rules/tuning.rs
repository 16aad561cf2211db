//! The figures that a player tunes a deck by, over its commander and main zones.

use super::{DeckEntry, grouping::MANA_VALUE_TOP};
use crate::cards::rules::{
    catalogue::Catalogue,
    colors::Colors,
    records::Card,
    symbols::{Piece, pieces},
    view::TokenView,
};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

pub const MANA_LETTERS: [&str; 6] = ["W", "U", "B", "R", "G", "C"];
const BASIC_TYPES: [&str; 5] = ["Plains", "Island", "Swamp", "Mountain", "Forest"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub lands: u32,
    /// This and the curve leave lands out.
    pub average_mana_value: f64,
    pub curve: [u32; MANA_VALUE_TOP as usize + 1],
    /// For each of [`MANA_LETTERS`], its symbols in costs. A hybrid counts for both its colours.
    pub symbols: [u32; 6],
    /// For each of them, the cards that can make it.
    pub sources: [u32; 6],
    pub tokens: Vec<TokenView>,
    /// English names.
    pub game_changers: Vec<String>,
    /// Of Commander's brackets, judged by Game Changers alone.
    pub lowest_bracket: u8,
    /// If not, the catalogue is too old for these two to mean anything.
    pub knows_game_changers: bool,
}

impl Tuning {
    pub fn of(catalogue: &Catalogue, entries: &[DeckEntry]) -> Self {
        let played = entries.iter().filter(|entry| entry.zone.is_played());
        let cards =
            played.filter_map(|entry| Some((catalogue.card_by_oracle_id(entry.card.oracle_id)?, entry.quantity)));
        let mut tuning = Self { knows_game_changers: catalogue.knows_game_changers(), ..Self::default() };
        let mut known_tokens = HashSet::new();
        let mut total_mana_value = 0.0;
        for (at, copies) in cards {
            let card = &catalogue.cards()[at];
            if card.faces[0].is(&["Land"]) {
                tuning.lands += copies;
            } else {
                tuning.curve[(card.mana_value as u32).min(MANA_VALUE_TOP) as usize] += copies;
                total_mana_value += f64::from(card.mana_value) * f64::from(copies);
            }
            tuning.count_mana(card, copies);
            tuning.game_changers.extend(catalogue.is_game_changer(at).then(|| card.name.clone()));
            // Where the catalogue lacks a token, its words are all there is to tell it by. One card's may look alike.
            let identity = |token: &TokenView| (token.oracle_id, token.name.clone(), token.type_line.clone());
            let mut tokens = catalogue.tokens_of(at);
            tokens.retain(|token| !known_tokens.contains(&identity(token)));
            known_tokens.extend(tokens.iter().map(identity));
            tuning.tokens.extend(tokens);
        }
        tuning.average_mana_value = total_mana_value / f64::from(tuning.curve.iter().sum::<u32>().max(1));
        tuning.tokens.sort_by(|one, other| one.name.cmp(&other.name));
        tuning.game_changers.sort();
        tuning.game_changers.dedup();
        tuning.lowest_bracket = match tuning.game_changers.len() {
            0 => 1,
            1..=3 => 3,
            _ => 4,
        };
        tuning
    }

    fn count_mana(&mut self, card: &Card, copies: u32) {
        let made = mana_made(card);
        for (place, letter) in MANA_LETTERS.into_iter().enumerate() {
            let symbols = card.faces.iter().flat_map(|face| symbols(&face.mana_cost));
            let count = symbols.filter(|symbol| symbol.split('/').any(|part| part == letter)).count() as u32;
            self.symbols[place] = self.symbols[place].saturating_add(count.saturating_mul(copies));
            self.sources[place] += if made.includes(Colors::of_letters(letter)) { copies } else { 0 };
        }
    }
}

fn symbols(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).filter_map(|piece| if let Piece::Symbol(symbol) = piece { Some(symbol) } else { None })
}

/// The starter cards, and files from before 2020, do not list it: their types and text then tell.
fn mana_made(card: &Card) -> Colors {
    if card.produces != Colors::default() {
        return card.produces;
    }
    let mut letters = String::new();
    for face in &card.faces {
        letters.extend(BASIC_TYPES.iter().zip(MANA_LETTERS).filter(|(kind, _)| face.is(&[kind])).map(|pair| pair.1));
        for sentence in face.english.text.split('.') {
            let Some((_, added)) = sentence.split_once("Add ").or(sentence.split_once(" add ")) else { continue };
            letters.extend(symbols(added).filter(|symbol| MANA_LETTERS.contains(symbol)));
            if added.contains("mana") && added.contains(" any ") && added.contains("color") {
                letters.push_str("WUBRG");
            }
        }
    }
    Colors::of_letters(&letters)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cards::rules::samples::catalogue_with,
        decks::rules::{Zone, samples::entries_of},
    };
    use serde_json::json;

    #[test]
    fn mana_is_counted_over_the_played_zones() {
        let catalogue = catalogue_with(&[
            json!({"name": "Chief", "type_line": "Legendary Creature", "mana_cost": "{2}{G}{G}", "cmc": 4}),
            json!({"name": "Hybrid", "type_line": "Instant", "mana_cost": "{G/U}{R/P}", "cmc": 2}),
            json!({"name": "Giant", "type_line": "Creature", "mana_cost": "{8}{C}", "cmc": 9}),
            json!({"name": "Marsh", "type_line": "Land — Swamp Forest", "mana_cost": "", "cmc": 0}),
            json!({"name": "Tower", "type_line": "Land", "mana_cost": "", "cmc": 0, "oracle_text": "{T}: Add one mana of any color."}),
            json!({"name": "Stone", "type_line": "Artifact", "mana_cost": "{1}", "cmc": 1, "oracle_text": "{W}, {T}: Add {U} or {C}."}),
            json!({"name": "Cave", "type_line": "Land", "mana_cost": "", "cmc": 0, "produced_mana": ["R"]}),
        ]);
        let main = [(3, "Hybrid"), (1, "Giant"), (10, "Marsh"), (2, "Tower"), (1, "Stone"), (4, "Cave")];
        let mut list = main.map(|(copies, name)| (Zone::Main, copies, name)).to_vec();
        list.extend([(Zone::Commander, 1, "Chief"), (Zone::Sideboard, 4, "Giant"), (Zone::Maybe, 4, "Marsh")]);
        let tuning = Tuning::of(&catalogue, &entries_of(&catalogue, &list));
        assert_eq!((tuning.lands, tuning.average_mana_value), (16, 20.0 / 6.0));
        assert!(!tuning.knows_game_changers);
        assert_eq!(tuning.curve, [0, 1, 3, 0, 1, 0, 0, 1]);
        assert_eq!(tuning.symbols, [0, 3, 0, 3, 5, 1]);
        assert_eq!(tuning.sources, [2, 3, 12, 6, 12, 1]);
        assert_eq!(Tuning::of(&catalogue, &[]).average_mana_value, 0.0);
    }

    #[test]
    fn game_changers_set_the_lowest_bracket_and_a_token_is_listed_once() {
        let names = ["Wish A", "Wish B", "Wish C", "Wish D"];
        let clue =
            |id| json!([{"id": uuid::Uuid::from_u128(id), "component": "token", "name": "Clue", "type_line": "Token"}]);
        let cards =
            names.iter().zip(1..).map(|(name, id)| json!({"name": name, "game_changer": true, "all_parts": clue(id)}));
        let catalogue = catalogue_with(&Vec::from_iter(cards));
        for (count, bracket) in [(0, 1), (1, 3), (3, 3), (4, 4)] {
            let mut list = Vec::from_iter(names[..count].iter().map(|name| (Zone::Main, 2, *name)));
            list.extend([(Zone::Main, 1, "Cultivate"), (Zone::Maybe, 1, "Wish D")]);
            let tuning = Tuning::of(&catalogue, &entries_of(&catalogue, &list));
            assert_eq!((tuning.lowest_bracket, tuning.tokens.len()), (bracket, count.min(1)));
            assert_eq!(
                (&tuning.game_changers, tuning.knows_game_changers),
                (&names.map(String::from)[..count].to_vec(), true)
            );
        }
    }
}
