//! How a deck's page groups and sorts its cards.

use super::{DeckEntry, Zone, tags};
use crate::entries::rules::CardType;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The last step of the curve holds all that cost more.
pub const MANA_VALUE_TOP: u32 = 7;

/// A visitor's choices. Its JSON is kept in a cookie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DeckView {
    pub has_pictures: bool,
    pub grouping: Grouping,
    pub sort: DeckSort,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grouping {
    #[default]
    Type,
    ManaValue,
    Color,
    Tag,
}

impl Grouping {
    pub const ALL: [Self; 4] = [Self::Type, Self::ManaValue, Self::Color, Self::Tag];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeckSort {
    #[default]
    Name,
    ManaValue,
    /// The dearest first.
    Price,
}

impl DeckSort {
    pub const ALL: [Self; 3] = [Self::Name, Self::ManaValue, Self::Price];
}

/// In the order of the page.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Group {
    /// The commander or the companion.
    Leading(Zone),
    ManaValue(u32),
    /// Its place in `WUBRG`.
    Color(usize),
    Multicolor,
    Colorless,
    Tag(String),
    Untagged,
    Type(CardType),
    /// The sideboard or the maybe zone.
    Aside(Zone),
}

impl Group {
    /// An entry is under each of its tags. Lands stay together by mana value and by colour.
    fn of(entry: &DeckEntry, grouping: Grouping) -> Vec<Self> {
        let card_type = entry.look.as_ref().map_or(CardType::Other, |look| look.card_type);
        let spell = entry.look.as_ref().filter(|_| card_type != CardType::Land);
        vec![match (entry.zone, grouping, spell) {
            (Zone::Commander | Zone::Companion, ..) => Self::Leading(entry.zone),
            (Zone::Sideboard | Zone::Maybe, ..) => Self::Aside(entry.zone),
            (_, Grouping::Tag, _) if entry.tags.is_empty() => Self::Untagged,
            (_, Grouping::Tag, _) => return entry.tags.iter().cloned().map(Self::Tag).collect(),
            (_, Grouping::ManaValue, Some(look)) => Self::ManaValue(look.mana_value.min(MANA_VALUE_TOP)),
            (_, Grouping::Color, Some(look)) => match look.face.colors.len() {
                0 => Self::Colorless,
                1 => "WUBRG".find(&look.face.colors).map_or(Self::Colorless, Self::Color),
                _ => Self::Multicolor,
            },
            _ => Self::Type(card_type),
        }]
    }

    fn key(&self) -> Self {
        if let Self::Tag(tag) = self { Self::Tag(tags::key(tag)) } else { self.clone() }
    }
}

/// Each group with the places of its entries, which must come in the order of their names.
pub fn groups(entries: &[DeckEntry], grouping: Grouping, sort: DeckSort) -> Vec<(Group, Vec<usize>)> {
    let rank = |entry: &DeckEntry| match sort {
        DeckSort::Name => (0, Reverse(0)),
        DeckSort::ManaValue => (entry.look.as_ref().map_or(u32::MAX, |look| look.mana_value), Reverse(0)),
        DeckSort::Price => (0, Reverse(entry.card.price.map_or(0, |price| price.cents))),
    };
    let mut placed = Vec::new();
    for (place, entry) in entries.iter().enumerate() {
        placed.extend(Group::of(entry, grouping).into_iter().map(|group| (group.key(), rank(entry), place, group)));
    }
    placed.sort_unstable();
    let runs = placed.chunk_by(|one, other| one.0 == other.0);
    runs.map(|run| (run[0].3.clone(), run.iter().map(|each| each.2).collect())).collect()
}

#[cfg(test)]
mod tests {
    use super::{Group::*, *};
    use crate::decks::rules::samples::entries;

    #[test]
    fn cards_are_grouped_and_sorted() {
        let mut deck = entries(&[
            (Zone::Commander, 1, "Atraxa"),
            (Zone::Main, 1, "Cultivate"),
            (Zone::Main, 1, "Fireball"),
            (Zone::Main, 9, "Forest"),
            (Zone::Main, 1, "Sol Ring"),
            (Zone::Maybe, 1, "Kird Ape"),
        ]);
        deck[1].tags = vec!["ramp".into(), "Fixing".into()];
        deck[4].tags = vec!["Ramp".into()];
        let main = |grouping, sort| {
            let mut groups = groups(&deck, grouping, sort);
            assert_eq!(groups.remove(0), (Leading(Zone::Commander), vec![0]));
            assert_eq!(groups.pop(), Some((Aside(Zone::Maybe), vec![5])));
            groups
        };
        let lands = (Type(CardType::Land), vec![3]);
        assert_eq!(
            main(Grouping::Type, DeckSort::ManaValue),
            [(Type(CardType::Sorcery), vec![2, 1]), (Type(CardType::Artifact), vec![4]), lands.clone()]
        );
        assert_eq!(
            main(Grouping::ManaValue, DeckSort::Name),
            [(ManaValue(1), vec![2, 4]), (ManaValue(3), vec![1]), lands.clone()]
        );
        assert_eq!(
            main(Grouping::Color, DeckSort::Name),
            [(Color(3), vec![2]), (Color(4), vec![1]), (Colorless, vec![4]), lands]
        );
        assert_eq!(
            main(Grouping::Tag, DeckSort::Name),
            [(Tag("Fixing".into()), vec![1]), (Tag("ramp".into()), vec![1, 4]), (Untagged, vec![2, 3])]
        );
    }
}
