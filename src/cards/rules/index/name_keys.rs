use crate::cards::rules::{
    fold::reduced,
    packed::PackedStrings,
    records::{Card, CardAt, Face},
};

/// The reduced names of one language, whole and face by face, in alphabetical order.
pub struct NameKeys {
    pub names: PackedStrings,
    pub cards: Vec<u32>,
    pub letters: Vec<u32>,
}

impl NameKeys {
    pub fn new(cards: &[Card], name_of: fn(&Face) -> &str, aliases: &[(CardAt, &str)]) -> Self {
        let mut keys = Vec::new();
        for (card, place) in cards.iter().zip(0..) {
            let mut names: Vec<String> =
                card.faces.iter().map(name_of).map(reduced).filter(|name| !name.is_empty()).collect();
            names.extend((names.len() > 1).then(|| names.concat()));
            keys.extend(names.into_iter().map(|name| (name, place)));
        }
        for &(card, alias) in aliases {
            let names = alias.split(" // ").chain([alias]).map(reduced).filter(|name| !name.is_empty());
            keys.extend(names.map(|name| (name, card as u32)));
        }
        keys.sort_unstable();
        keys.dedup();
        let (names, cards): (Vec<String>, _) = keys.into_iter().unzip();
        Self { letters: names.iter().map(|name| letters(name)).collect(), names: PackedStrings::new(names), cards }
    }

    pub fn equal_to(&self, name: &str) -> impl Iterator<Item = CardAt> {
        self.names.equal_to(name).map(|key| self.cards[key] as usize)
    }

    pub fn starting_with(&self, start: &str) -> impl Iterator<Item = CardAt> {
        self.cards[self.names.starting_with(start)].iter().map(|&card| card as usize)
    }
}

/// One bit for each letter that a name holds.
pub fn letters(name: &str) -> u32 {
    name.bytes().fold(0, |letters, byte| letters | 1 << (byte % 32))
}
