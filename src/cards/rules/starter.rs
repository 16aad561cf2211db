//! The cards that serve until the owner imports a catalogue: facts only, with no rules text.

use super::{
    catalogue::Catalogue,
    scryfall::{Object, Prices, RecordsBuilder},
    view::FORMATS,
};
use crate::base::Day;
use serde::de::IgnoredAny;

const TABLE: &str = include_str!("starter.tsv");
/// The month in which the table's prices were noted.
pub const PRICED_IN: Day = Day(20260101);
/// The table's letter for each of [`FORMATS`]. Alone it means legal; `!` follows for restricted, `-` for banned.
/// A Game Changer has `*` after them all.
const FORMAT_LETTERS: &str = "SPMLVUCDOBHR";

pub fn catalogue() -> Catalogue {
    catalogue_of(&[TABLE])
}

/// With all that the demo's Commander decks need.
pub fn demo_catalogue() -> Catalogue {
    catalogue_of(&[TABLE, include_str!("starter-demo.tsv")])
}

fn catalogue_of(tables: &[&str]) -> Catalogue {
    let rows = || tables.iter().flat_map(|table| table.lines().skip(1));
    let mut builder = RecordsBuilder::default();
    for row in rows() {
        let cells: Vec<&str> = row.split('\t').collect();
        builder.add(&object(cells.try_into().expect("16 columns"))).expect("a whole card");
    }
    let mut records = builder.finish();
    // The table names English printings, which Scryfall's format cannot give a French wording.
    for (card, row) in records.cards.iter_mut().zip(rows()) {
        let column = |place| row.split('\t').nth(place).unwrap_or_default().split(" // ");
        for ((face, name), type_line) in card.faces.iter_mut().zip(column(1)).zip(column(7)) {
            (face.french.name, face.french.type_line) = (name.into(), type_line.into());
        }
    }
    let mut catalogue = Catalogue::new(records);
    catalogue.is_starter = true;
    catalogue
}

fn object(cells: [&str; 16]) -> Object {
    let [
        name,
        _,
        cost,
        mana_value,
        colors,
        identity,
        types,
        _,
        set,
        number,
        year,
        rarity,
        legalities,
        euros,
        oracle_id,
        id,
    ] = cells;
    let faces = name.split(" // ").zip(cost.split(" // ")).zip(types.split(" // ")).map(|((name, cost), types)| {
        Object { name: name.into(), mana_cost: Some(cost.into()), type_line: Some(types.into()), ..Object::default() }
    });
    let game_changer = Some(legalities.ends_with('*'));
    let legalities = FORMAT_LETTERS.chars().zip(FORMATS).map(|(letter, (format, _))| {
        let status = match legalities.split_once(letter).map(|(_, after)| after.chars().next()) {
            None => "not_legal",
            Some(Some('!')) => "restricted",
            Some(Some('-')) => "banned",
            Some(_) => "legal",
        };
        (format.into(), status.into())
    });
    Object {
        object: "card".into(),
        id: id.parse().ok(),
        oracle_id: oracle_id.parse().ok(),
        name: name.into(),
        cmc: mana_value.parse().ok(),
        colors: Some(vec![colors.into()]),
        color_identity: Some(vec![identity.into()]),
        legalities: Some(legalities.collect()),
        game_changer,
        card_faces: Some(faces.collect()),
        set: set.into(),
        set_name: set.to_uppercase(),
        collector_number: number.into(),
        released_at: Some(format!("{year}-01-01")),
        rarity: rarity.into(),
        image_uris: Some(IgnoredAny),
        prices: Some(Prices { eur: Some(euros.into()), ..Prices::default() }),
        ..Object::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::Lang,
        cards::rules::{colors::Colors, records::Rarity},
    };

    #[test]
    fn cultivate_is_there_in_both_languages() {
        for typed in ["cultiv", "culture"] {
            let hit = &catalogue().quick(typed, Lang::Fr).unwrap()[0];
            assert_eq!((hit.name.as_str(), hit.type_line.as_str()), ("Cultivate", "Rituel"));
        }
    }

    #[test]
    fn every_filter_finds_something() {
        let catalogue = catalogue();
        let cards = catalogue.cards();
        let printings = catalogue.printings();
        assert!(cards.len() >= 90 && printings.iter().all(|printing| printing.prices.eur > 0));
        for colors in ["W", "U", "B", "R", "G", "", "WUBRG"].map(Colors::of_letters) {
            assert!(cards.iter().any(|card| card.faces[0].colors == colors), "{colors:?}");
        }
        for mana_value in 0..=8 {
            assert!(cards.iter().any(|card| card.mana_value == mana_value as f32), "{mana_value}");
        }
        for rarity in [Rarity::Common, Rarity::Uncommon, Rarity::Rare, Rarity::Mythic] {
            assert!(printings.iter().any(|printing| printing.rarity == rarity), "{rarity:?}");
        }
        assert_eq!((0..cards.len()).filter(|&card| catalogue.is_game_changer(card)).count(), 5);
        for (format, _) in FORMATS {
            let bit = catalogue.records.format_bit(format).unwrap();
            assert!(cards.iter().any(|card| card.legalities.legal & bit != 0), "{format}");
        }
    }
}
