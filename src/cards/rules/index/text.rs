//! Finds pieces of text through the words that hold them. A few thousand distinct words are far
//! quicker to search than the text, and for a piece with no space they give the exact answer.

use super::{ValueIndex, WordIndex};
use crate::cards::rules::{
    bitset::{full, retain},
    fold::plain,
    packed::PackedStrings,
    query::Pattern,
    records::{Card, Face, Wording},
    wording::with_tildes,
};
use fixedbitset::FixedBitSet;
use std::borrow::Cow;

/// Separates the faces of a card. No piece can hold it, as pieces are in lower case.
const BETWEEN_FACES: u8 = b'F';
/// A shorter part of a word is in so many words that it narrows nothing.
const MIN_USEFUL_LENGTH: usize = 3;

fn pack(cards: &[Card], text_of: impl Fn(&Face) -> String) -> PackedStrings {
    let joint = char::from(BETWEEN_FACES).to_string();
    PackedStrings::new(cards.iter().map(|card| card.faces.iter().map(&text_of).collect::<Vec<_>>().join(&joint)))
}

pub struct Text {
    texts: PackedStrings,
    /// The same, with `~` wherever a card names itself.
    tilded: Option<PackedStrings>,
    words: WordIndex,
}

fn is_separator(c: char) -> bool {
    c.is_ascii() && !c.is_ascii_lowercase() && !c.is_ascii_digit()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

impl Text {
    pub fn new(cards: &[Card], text_of: impl Fn(&Face) -> String) -> Self {
        let texts = pack(cards, text_of);
        let each: Vec<&str> = (0..cards.len()).map(|card| texts.get(card)).collect();
        let words = ValueIndex::new(&each, |text| words(text)).sorted_by(|word| *word).spelled(|word| *word);
        Self { texts, tilded: None, words }
    }

    pub fn of_rules(cards: &[Card], wording: fn(&Face) -> &Wording, trim: fn(&str) -> Cow<str>) -> Self {
        let tilded = pack(cards, |face| {
            plain(&with_tildes(&trim(&wording(face).text), &wording(face).name, &face.english.type_line))
        });
        Self { tilded: Some(tilded), ..Self::new(cards, |face| plain(&trim(&wording(face).text))) }
    }

    pub fn knows_every_word(&self, piece: &str) -> bool {
        words(piece).all(|word| self.words.knows(word))
    }

    pub fn is_a_word(&self, piece: &str) -> bool {
        self.words.knows(piece)
    }

    pub fn with_word(&self, word: &str) -> FixedBitSet {
        self.words.equal_to(word)
    }

    /// Whether one of `among` has the word other than in its own name.
    pub fn uses_beyond_names(&self, word: &str, among: &FixedBitSet) -> bool {
        self.with_word(word)
            .ones()
            .filter(|&card| among[card])
            .any(|card| words(self.texts_for("~").get(card)).any(|own| own == word))
    }

    /// For each word, the cards that have it.
    pub fn by_word(&self) -> impl Iterator<Item = FixedBitSet> {
        (0..self.words.values.keys().len()).map(|place| self.words.values.items_with([place].into_iter()))
    }

    pub fn with_any_text(&self) -> FixedBitSet {
        let mut cards = full(self.texts.len());
        retain(&mut cards, |card| self.texts.bytes(card).iter().any(|&byte| byte != BETWEEN_FACES));
        cards
    }

    pub fn with_word_starting(&self, start: &str) -> FixedBitSet {
        self.words.starting_with(start)
    }

    pub fn with_piece(&self, piece: &str) -> FixedBitSet {
        let mut cards = full(self.texts.len());
        self.keep_piece(piece, &mut cards);
        cards
    }

    pub fn keep_piece(&self, piece: &str, cards: &mut FixedBitSet) {
        if !piece.contains(is_separator) {
            return cards.intersect_with(&self.words.containing(piece));
        }
        self.keep_likely(piece, cards);
        self.texts_for(piece).keep_containing(piece, cards);
    }

    /// Once `must_stop`, every card is dropped unread.
    pub fn keep_matching(&self, pattern: &Pattern, cards: &mut FixedBitSet, must_stop: &dyn Fn() -> bool) {
        pattern.narrow(cards, |piece, cards| self.keep_likely(piece, cards));
        let mut matcher = pattern.matcher(must_stop);
        self.texts_for(&pattern.source).keep(cards, |text| {
            let mut start = 0;
            let mut ends = memchr::memchr_iter(BETWEEN_FACES, text).chain([text.len()]);
            ends.any(|end| matcher(&text[std::mem::replace(&mut start, end + 1)..end]))
        });
    }

    fn texts_for(&self, sought: &str) -> &PackedStrings {
        self.tilded.as_ref().filter(|_| sought.contains('~')).unwrap_or(&self.texts)
    }

    /// Keeps the cards that have the words of `piece`, in whatever order.
    fn keep_likely(&self, piece: &str, cards: &mut FixedBitSet) {
        let last = piece.matches(is_separator).count();
        for (place, part) in piece.split(is_separator).enumerate() {
            cards.intersect_with(&match (place > 0, place < last) {
                (true, true) if !part.is_empty() => self.words.equal_to(part),
                _ if part.len() < MIN_USEFUL_LENGTH => continue,
                (true, _) => self.words.starting_with(part),
                (false, true) => self.words.ending_with(part),
                (false, false) => self.words.containing(part),
            });
        }
    }
}
