//! The catalogue as it is stored. Its JSON is a storage format: only add fields, each with a default, and kinds of batch.

pub use super::phrases::Phrase;
use super::{colors::Colors, phrases::Phrases};
use crate::base::Day;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// A card's place in [`Records::cards`].
pub type CardAt = usize;
/// A printing's place in [`Records::printings`].
pub type PrintingAt = usize;

pub const OLD_SCHOOL: &str = "oldschool";

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Default, PartialEq)]
pub struct Records {
    /// The formats that [`Legalities`] counts its bits in.
    pub formats: Vec<String>,
    pub sets: Vec<Set>,
    pub cards: Vec<Card>,
    pub printings: Vec<Printing>,
    /// The first is empty.
    pub phrases: Phrases,
    pub tags: Vec<Tag>,
}

/// What cards do, in the words of Scryfall's community. It has a file of its own, and outlives an import of cards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tag {
    pub slug: String,
    pub label: String,
    /// Places in [`Records::tags`].
    pub children: Vec<u32>,
    /// By oracle id, whether the catalogue has them or not.
    pub cards: Vec<Uuid>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Set {
    pub code: String,
    pub name: String,
    pub kind: String,
}

/// What all printings of a card have in common.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub oracle_id: Uuid,
    pub name: String,
    pub layout: String,
    pub mana_value: f32,
    pub identity: Colors,
    pub produces: Colors,
    pub keywords: Box<[String]>,
    pub legalities: Legalities,
    pub edhrec_rank: Option<u32>,
    /// Never empty.
    pub faces: Box<[Face]>,
    #[serde(skip_serializing_if = "is_default")]
    pub tokens: Box<[Token]>,
}

/// A token or an emblem that a card makes. The catalogue need not have its card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Token {
    /// Of one of its printings.
    pub id: Uuid,
    pub name: String,
    pub type_line: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Face {
    pub english: Wording,
    /// Any part may be empty.
    pub french: Wording,
    pub mana_cost: String,
    pub colors: Colors,
    pub power: Option<String>,
    pub toughness: Option<String>,
    pub loyalty: Option<String>,
    pub defense: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub has_color_indicator: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wording {
    pub name: String,
    pub type_line: String,
    pub text: String,
}

/// One bit for each of [`Records::formats`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Legalities {
    pub legal: u64,
    pub restricted: u64,
    pub banned: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    #[default]
    Common,
    Uncommon,
    Rare,
    Special,
    Mythic,
    Bonus,
}

impl Rarity {
    pub const ALL: [Self; 6] = [Self::Common, Self::Uncommon, Self::Rare, Self::Special, Self::Mythic, Self::Bonus];

    pub fn code(self) -> &'static str {
        ["common", "uncommon", "rare", "special", "mythic", "bonus"][self as usize]
    }

    /// Reads the word or its initial.
    pub fn parse(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rarity| rarity.code() == word || rarity.code()[..1] == *word)
    }
}

/// A yes-or-no fact about a printing. The order is stored: add at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Paper,
    Mtgo,
    Arena,
    Nonfoil,
    Foil,
    Etched,
    Reserved,
    GameChanger,
    Reprint,
    Promo,
    Digital,
    Booster,
    FullArt,
    HighRes,
    Spotlight,
    OldFrame,
    Funny,
    /// A token, a plane, memorabilia and the like, which searches leave out unless asked.
    Extra,
    Image,
    BackImage,
    NotOldSchool,
    /// Older files give it an `arena_id` without listing Arena among its games.
    HasArenaId,
    Textless,
    Oversized,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Printing {
    pub id: Uuid,
    /// Its place in [`Records::cards`].
    pub card: u32,
    /// Its place in [`Records::sets`].
    pub set: u32,
    pub number: Phrase,
    pub lang: Phrase,
    pub released: Day,
    pub rarity: Rarity,
    pub marks: u32,
    pub artist: Phrase,
    /// Equal for printings with the same illustration; 0 when unknown.
    pub art: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub flavor: Phrase,
    /// A translation, or the other name that some English printings bear.
    #[serde(skip_serializing_if = "is_default")]
    pub printed_name: Phrase,
    /// Its border, frame and the like, as [`super::look`] writes them. Empty in a catalogue stored without them.
    #[serde(skip_serializing_if = "is_default")]
    pub look: Phrase,
    #[serde(skip_serializing_if = "is_default")]
    pub prices: Prices,
    #[serde(skip_serializing_if = "is_default")]
    pub shop_ids: ShopIds,
}

impl Printing {
    pub fn is(&self, mark: Mark) -> bool {
        self.marks & (1 << mark as u32) != 0
    }
}

/// In cents; 0 when unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prices {
    pub eur: u32,
    pub eur_foil: u32,
    pub usd: u32,
    pub usd_foil: u32,
    pub usd_etched: u32,
    pub tix: u32,
}

/// A printing that exists only in foil is worth its foil price.
impl Prices {
    pub fn euros(&self) -> Option<u32> {
        [self.eur, self.eur_foil].into_iter().find(|&cents| cents > 0)
    }

    pub fn dollars(&self) -> Option<u32> {
        [self.usd, self.usd_foil, self.usd_etched].into_iter().find(|&cents| cents > 0)
    }
}

/// How other tools' exports name a printing; 0 when unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShopIds {
    pub mtgo: u32,
    pub mtgo_foil: u32,
    pub cardmarket: u32,
    pub tcgplayer: u32,
    pub tcgplayer_etched: u32,
}

/// One row of the database: small enough that writing it holds up nobody.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Batch {
    Formats(Vec<String>),
    Sets(Vec<Set>),
    Cards(Vec<Card>),
    Printings(Vec<Printing>),
    Phrases(Vec<Box<str>>),
    /// These come first, so that they can be read without the rest.
    Tags(Vec<Tag>),
}

const BATCH_RECORDS: usize = 1000;
/// A tag may list thousands of cards.
const BATCH_TAGS: usize = 100;

impl Records {
    pub fn phrase(&self, phrase: Phrase) -> &str {
        self.phrases.get(phrase)
    }

    /// The other names under which cards were printed in English, such as Endwalker for Brainstorm.
    pub fn aliases(&self) -> Vec<(CardAt, &str)> {
        let is_alias =
            |printing: &&Printing| printing.printed_name != Phrase::default() && self.phrase(printing.lang) == "en";
        let named = self.printings.iter().filter(is_alias);
        let mut aliases: Vec<_> =
            named.map(|printing| (printing.card as CardAt, self.phrase(printing.printed_name))).collect();
        aliases.sort_unstable();
        aliases.dedup();
        aliases
    }

    /// The bit that stands for a format in [`Legalities`].
    pub fn format_bit(&self, code: &str) -> Option<u64> {
        1_u64.checked_shl(self.formats.iter().position(|format| format == code)? as u32)
    }

    pub fn batch_count(&self) -> usize {
        let lengths = [self.formats.len(), self.sets.len(), self.cards.len(), self.printings.len(), self.phrases.len()];
        lengths.iter().map(|length| length.div_ceil(BATCH_RECORDS)).sum::<usize>()
            + self.tags.len().div_ceil(BATCH_TAGS)
    }

    pub fn batches(&self) -> impl Iterator<Item = Batch> {
        fn cut<T: Clone>(records: &[T], wrap: fn(Vec<T>) -> Batch) -> impl Iterator<Item = Batch> {
            records.chunks(BATCH_RECORDS).map(<[T]>::to_vec).map(wrap)
        }
        let tags = self.tags.chunks(BATCH_TAGS).map(<[Tag]>::to_vec).map(Batch::Tags);
        tags.chain(cut(&self.formats, Batch::Formats))
            .chain(cut(&self.sets, Batch::Sets))
            .chain(cut(&self.cards, Batch::Cards))
            .chain(cut(&self.printings, Batch::Printings))
            .chain((0..self.phrases.len()).step_by(BATCH_RECORDS).map(|first| {
                let places = (first..self.phrases.len()).take(BATCH_RECORDS);
                Batch::Phrases(places.map(|place| self.phrase(Phrase(place as u32)).into()).collect())
            }))
    }

    /// With room for the printings of this many batches. Room that is never used costs nothing, unlike growing.
    pub fn expecting(batches: usize) -> Self {
        Self { printings: Vec::with_capacity(batches * BATCH_RECORDS), ..Self::default() }
    }

    pub fn append(&mut self, batch: Batch) {
        match batch {
            Batch::Formats(formats) => self.formats.extend(formats),
            Batch::Tags(tags) => self.tags.extend(tags),
            Batch::Sets(sets) => self.sets.extend(sets),
            Batch::Cards(cards) => self.cards.extend(cards),
            Batch::Printings(printings) => self.printings.extend(printings),
            Batch::Phrases(phrases) => phrases.iter().for_each(|text| _ = self.phrases.push(text)),
        }
    }

    pub fn extent(&self) -> Extent {
        let used: std::collections::HashSet<Phrase> = self.printings.iter().map(|printing| printing.lang).collect();
        let mut languages: Vec<String> = used.into_iter().map(|lang| self.phrase(lang).to_owned()).collect();
        languages.sort();
        Extent { cards: self.cards.len() as u32, languages }
    }
}

/// How much a catalogue covers.
#[derive(Clone, Debug, PartialEq)]
pub struct Extent {
    pub cards: u32,
    pub languages: Vec<String>,
}

/// A sign that the wrong file is being imported.
#[derive(Debug, PartialEq)]
pub enum Loss {
    Languages(Vec<String>),
    Cards { before: u32, after: u32 },
}

impl Extent {
    pub fn loss_since(&self, before: &Self) -> Option<Loss> {
        let lost: Vec<String> =
            before.languages.iter().filter(|lang| !self.languages.contains(lang)).cloned().collect();
        if u64::from(self.cards) * 5 <= u64::from(before.cards) * 4 {
            return Some(Loss::Cards { before: before.cards, after: self.cards });
        }
        (!lost.is_empty()).then_some(Loss::Languages(lost))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_come_back_whole_from_their_batches() {
        let records = crate::cards::rules::samples::tagged_records();
        let mut read = Records::default();
        for batch in records.batches() {
            read.append(serde_json::from_str(&serde_json::to_string(&batch).unwrap()).unwrap());
        }
        assert_eq!(read, records);
        assert_eq!(records.batches().count(), records.batch_count());
    }

    #[test]
    fn a_fifth_of_the_cards_or_a_language_is_a_loss() {
        let extent =
            |cards, languages: &str| Extent { cards, languages: languages.split(' ').map(Into::into).collect() };
        let before = extent(100, "en fr");
        assert_eq!(extent(81, "de en fr").loss_since(&before), None);
        assert_eq!(extent(80, "en fr").loss_since(&before), Some(Loss::Cards { before: 100, after: 80 }));
        assert_eq!(extent(200, "en").loss_since(&before), Some(Loss::Languages(vec!["fr".into()])));
    }
}
