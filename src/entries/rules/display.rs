//! What the catalogue adds to an entry, to group, price and draw it.

use super::EntryCard;
use crate::{
    base::Lang,
    cards::rules::{catalogue::Catalogue, view::FaceView},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardType {
    Creature,
    Planeswalker,
    Instant,
    Sorcery,
    Artifact,
    Enchantment,
    Battle,
    Land,
    Other,
}

impl CardType {
    /// An artifact land is a land, and an artifact creature a creature.
    fn of(type_line: &str) -> Self {
        let types = [
            ("Land", Self::Land),
            ("Creature", Self::Creature),
            ("Planeswalker", Self::Planeswalker),
            ("Instant", Self::Instant),
            ("Sorcery", Self::Sorcery),
            ("Artifact", Self::Artifact),
            ("Enchantment", Self::Enchantment),
            ("Battle", Self::Battle),
        ];
        let found = types.into_iter().find(|(word, _)| type_line.split(' ').any(|own| own == *word));
        found.map_or(Self::Other, |(_, card_type)| card_type)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardDisplay {
    pub card_type: CardType,
    pub mana_value: u32,
    pub face: FaceView,
    pub other_faces: Vec<FaceView>,
    pub image: Option<String>,
}

impl CardDisplay {
    pub fn of(catalogue: &Catalogue, stored: &EntryCard, lang: Lang) -> Option<Self> {
        let printing = stored.printing_or_usual(catalogue)?;
        let card = &catalogue.cards()[catalogue.card_of(printing)];
        let tile = catalogue.tile(printing, lang);
        Some(Self {
            card_type: CardType::of(&card.faces[0].english.type_line),
            mana_value: card.mana_value as u32,
            face: tile.front,
            other_faces: tile.other_faces,
            image: tile.printing.image,
        })
    }
}
