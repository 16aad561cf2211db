//! Finds pieces of text through the words that hold them. A few thousand distinct words are far
//! quicker to search than the text, and for a piece with no space they give the exact answer.

use super::{Values, full, retain};
use crate::cards::rules::{
    query::Pattern,
    records::{Card, Face},
};
use fixedbitset::FixedBitSet;
use memchr::memmem::Finder;

/// Parts the faces of a card. No piece can hold it, as pieces are in lower case.
const BETWEEN_FACES: char = 'F';
/// A shorter part of a word is in so many words that it narrows nothing.
const TELLING_LENGTH: usize = 3;

/// Many strings in one allocation.
#[derive(Default)]
struct Packed {
    all: String,
    ends: Vec<u32>,
}

impl Packed {
    fn of_cards(cards: &[Card], text_of: impl Fn(&Face) -> String) -> Self {
        Self::new(cards.iter().map(|card| card.faces.iter().map(&text_of).collect::<Vec<_>>().join(BETWEEN_FACES.encode_utf8(&mut [0]))))
    }

    fn new(strings: impl Iterator<Item = String>) -> Self {
        let mut packed = Self::default();
        for string in strings {
            packed.all.push_str(&string);
            packed.ends.push(packed.all.len() as u32);
        }
        packed.all.shrink_to_fit();
        packed
    }

    fn get(&self, place: usize) -> &str {
        &self.all[place.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[place] as usize]
    }
}

pub struct Text {
    texts: Packed,
    /// The same, with `~` wherever a card names itself.
    tilded: Option<Packed>,
    /// In alphabetical order.
    words: Values<Box<str>>,
    /// The words again, each followed by a line end.
    vocabulary: Packed,
}

fn parts_words(c: char) -> bool {
    c.is_ascii() && !c.is_ascii_lowercase() && !c.is_ascii_digit()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(parts_words).filter(|word| !word.is_empty())
}

impl Text {
    pub fn new(cards: &[Card], text_of: impl Fn(&Face) -> String) -> Self {
        let texts = Packed::of_cards(cards, text_of);
        let each: Vec<&str> = (0..cards.len()).map(|card| texts.get(card)).collect();
        let words = Values::new(&each, |text| words(text)).sorted_by(|word| *word).renamed(|word| Box::<str>::from(*word));
        let vocabulary = Packed::new(words.keys().map(|word| format!("{word}\n")));
        Self { texts, tilded: None, words, vocabulary }
    }

    pub fn with_tildes(self, cards: &[Card], text_of: impl Fn(&Face) -> String) -> Self {
        Self { tilded: Some(Packed::of_cards(cards, text_of)), ..self }
    }

    pub fn knows_every_word(&self, piece: &str) -> bool {
        words(piece).all(|word| self.place_of(word).is_ok())
    }

    pub fn is_a_word(&self, piece: &str) -> bool {
        self.place_of(piece).is_ok()
    }

    pub fn with_word(&self, word: &str) -> FixedBitSet {
        self.words.holding(self.place_of(word).into_iter())
    }

    /// For each word, the cards that have it.
    pub fn by_word(&self) -> impl Iterator<Item = FixedBitSet> {
        (0..self.words.keys().len()).map(|place| self.words.holding([place].into_iter()))
    }

    pub fn with_any_text(&self) -> FixedBitSet {
        self.words.select(|_| true)
    }

    pub fn with_piece(&self, piece: &str) -> FixedBitSet {
        let mut cards = full(self.texts.ends.len());
        self.keep_piece(piece, &mut cards);
        cards
    }

    pub fn keep_piece(&self, piece: &str, cards: &mut FixedBitSet) {
        if !piece.contains(parts_words) {
            return cards.intersect_with(&self.with_part(piece, false, false));
        }
        self.keep_likely(piece, cards);
        let (texts, finder) = (self.texts_for(piece), Finder::new(piece));
        retain(cards, |card| finder.find(texts.get(card).as_bytes()).is_some());
    }

    /// Once `must_stop`, every card is dropped unread.
    pub fn keep_matching(&self, pattern: &Pattern, cards: &mut FixedBitSet, must_stop: &dyn Fn() -> bool) {
        pattern.pieces.iter().for_each(|piece| self.keep_likely(piece, cards));
        let texts = self.texts_for(&pattern.source);
        retain(cards, |card| !must_stop() && texts.get(card).split(BETWEEN_FACES).any(|face| pattern.is_match(face)));
    }

    fn texts_for(&self, sought: &str) -> &Packed {
        self.tilded.as_ref().filter(|_| sought.contains('~')).unwrap_or(&self.texts)
    }

    /// Keeps the cards that have the words of `piece`, in whatever order.
    fn keep_likely(&self, piece: &str, cards: &mut FixedBitSet) {
        let last = piece.matches(parts_words).count();
        for (place, part) in piece.split(parts_words).enumerate() {
            let (starts_word, ends_word) = (place > 0, place < last);
            if part.len() >= TELLING_LENGTH || (starts_word && ends_word && !part.is_empty()) {
                cards.intersect_with(&self.with_part(part, starts_word, ends_word));
            }
        }
    }

    fn with_part(&self, part: &str, starts_word: bool, ends_word: bool) -> FixedBitSet {
        if starts_word {
            let first = self.place_of(part).unwrap_or_else(|next| next);
            let begins = |word: &str| if ends_word { word == part } else { word.starts_with(part) };
            return self.words.holding(first..first + self.words.keys().as_slice()[first..].partition_point(|word| begins(word)));
        }
        let sought = [part, if ends_word { "\n" } else { "" }].concat();
        let hits = memchr::memmem::find_iter(self.vocabulary.all.as_bytes(), &sought);
        self.words.holding(hits.map(|hit| self.vocabulary.ends.partition_point(|&end| end as usize <= hit)))
    }

    fn place_of(&self, word: &str) -> Result<usize, usize> {
        self.words.keys().as_slice().binary_search_by(|known| (**known).cmp(word))
    }
}
