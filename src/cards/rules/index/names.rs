//! Cards by their English and French names, reduced to letters and digits.

use super::{
    postings::{Postings, post, retain},
    typos,
};
use crate::{
    base::Lang,
    cards::rules::{catalogue::CardAt, fold::{literal, plain, reduced}, query::Pattern, records::Card},
};
use fixedbitset::FixedBitSet;
use memchr::memmem::Finder;
use foldhash::HashMap;

const GRAM: usize = 3;

pub struct Names {
    /// For each card, its English name, a line end and its French name.
    both: Vec<Box<str>>,
    /// The same two, letter for letter.
    literal: Vec<Box<str>>,
    /// Each card's place among the names that a French visitor sees.
    french_ranks: Vec<u32>,
    /// Every run of one to three bytes in the reduced names.
    grams: HashMap<[u8; GRAM], Postings>,
    english: Vec<Key>,
    french: Vec<Key>,
    /// Lower is better known.
    obscurity: Vec<u32>,
}

/// A whole name, or the name of one face. Lists of them are in alphabetical order.
pub struct Key {
    pub name: Box<str>,
    pub letters: u32,
    pub card: u32,
}

fn gram(bytes: &[u8]) -> [u8; GRAM] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
}

impl Names {
    pub fn new(cards: &[Card]) -> Self {
        let (mut english, mut french, mut both) = (Vec::new(), Vec::new(), Vec::new());
        let mut grams: HashMap<[u8; GRAM], Vec<u32>> = HashMap::default();
        for (place, card) in cards.iter().enumerate() {
            let english = add_keys(&mut english, place, card.faces.iter().map(|face| &face.english.name));
            let french = add_keys(&mut french, place, card.faces.iter().map(|face| &face.french.name));
            for name in [&english, &french] {
                for run in (1..=GRAM).flat_map(|length| name.as_bytes().windows(length)) {
                    post(grams.entry(gram(run)).or_default(), place);
                }
            }
            both.push(format!("{english}\n{french}").into());
        }
        for keys in [&mut english, &mut french] {
            keys.sort_by(|one, other| one.name.cmp(&other.name));
        }
        // Basic lands have no rank, as every deck plays them.
        let is_basic = |card: &Card| card.faces[0].english.type_line.starts_with("Basic ");
        let obscurity = cards.iter().map(|card| card.edhrec_rank.unwrap_or(if is_basic(card) { 0 } else { u32::MAX }));
        let grams = grams.into_iter().map(|(gram, holders)| (gram, Postings::new(holders, cards.len()))).collect();
        let french_name = |card: &Card| card.french_name().unwrap_or_else(|| card.name.clone());
        let mut in_french_order: Vec<usize> = (0..cards.len()).collect();
        in_french_order.sort_by_cached_key(|&card| reduced(&french_name(&cards[card])));
        let mut french_ranks = vec![0; cards.len()];
        in_french_order.into_iter().zip(0..).for_each(|(card, rank)| french_ranks[card] = rank);
        let literal = cards.iter().map(|card| literal(&format!("{}\n{}", card.name, french_name(card))).into()).collect();
        Self { both, literal, french_ranks, grams, english, french, obscurity: obscurity.collect() }
    }

    pub fn french_rank(&self, card: CardAt) -> u32 {
        self.french_ranks[card]
    }

    pub fn english(&self, card: CardAt) -> &str {
        self.both[card].split('\n').next().unwrap_or_default()
    }

    /// Keeps the cards that have every run of the reduced `piece`, in whatever order.
    fn keep_likely(&self, piece: &str, cards: &mut FixedBitSet) {
        let mut holders = FixedBitSet::with_capacity(cards.len());
        for run in piece.as_bytes().windows(piece.len().clamp(1, GRAM)) {
            holders.clear();
            self.grams.get(&gram(run)).inspect(|postings| postings.add_to(&mut holders));
            cards.intersect_with(&holders);
        }
    }

    pub fn keep_literal(&self, piece: &str, cards: &mut FixedBitSet) {
        self.keep_likely(&reduced(piece), cards);
        let finder = Finder::new(piece);
        retain(cards, |card| finder.find(self.literal[card].as_bytes()).is_some());
    }

    /// Tries each English name and face. Once `must_stop`, every card is dropped unread.
    pub fn keep_matching(&self, pattern: &Pattern, cards: &mut FixedBitSet, must_stop: &dyn Fn() -> bool) {
        pattern.pieces.iter().for_each(|piece| self.keep_likely(&reduced(piece), cards));
        retain(cards, |card| {
            let name = plain(self.literal[card].split('\n').next().unwrap_or_default());
            !must_stop() && (pattern.is_match(&name) || name.contains('/') && name.split(" // ").any(|face| pattern.is_match(face)))
        });
    }

    /// Keeps the cards with the reduced `piece` in a name.
    pub fn keep_holding(&self, piece: &str, cards: &mut FixedBitSet) {
        self.keep_likely(piece, cards);
        if piece.len() > GRAM {
            let finder = Finder::new(piece);
            retain(cards, |card| finder.find(self.both[card].as_bytes()).is_some());
        }
    }

    /// The cards with a name, or a face, that is exactly the reduced `name`.
    pub fn exactly(&self, name: &str) -> impl Iterator<Item = CardAt> {
        let keys = [&self.english, &self.french].map(|keys| starting_with(keys, name));
        keys.into_iter()
            .flat_map(move |keys| keys.iter().take_while(move |key| *key.name == *name))
            .map(|key| key.card as usize)
    }

    /// The best `most` of `among` for some typed words: exact names, then beginnings (in the
    /// visitor's language first), then names that hold every word. Better-known cards come first.
    pub fn best(&self, typed: &str, lang: Lang, among: &FixedBitSet, most: usize) -> Vec<CardAt> {
        let name = reduced(typed);
        let mut best = Vec::new();
        if name.is_empty() {
            return best;
        }
        self.top_up(&mut best, most, self.exactly(&name).filter(|&card| among[card]));
        for keys in lang.pick([&self.english, &self.french], [&self.french, &self.english]) {
            let cards = starting_with(keys, &name).iter().map(|key| key.card as usize);
            self.top_up(&mut best, most, cards.filter(|&card| among[card]));
        }
        if best.len() < most {
            let mut cards = among.clone();
            typed.split_whitespace().for_each(|word| self.keep_holding(&reduced(word), &mut cards));
            self.top_up(&mut best, most, cards.ones());
        }
        best
    }

    /// The cards that a mistyped name was probably meant to be.
    pub fn guesses(&self, typed: &str, among: &FixedBitSet, most: usize) -> Vec<CardAt> {
        let keys = self.english.iter().chain(&self.french);
        let mut guesses = Vec::new();
        self.top_up(&mut guesses, most, typos::closest(&reduced(typed), keys, |card| among[card]).into_iter());
        guesses
    }

    /// Fills `list` up to `most` with the best-known candidates that it lacks.
    fn top_up(&self, list: &mut Vec<CardAt>, most: usize, candidates: impl Iterator<Item = CardAt>) {
        let settled = list.len();
        if settled >= most {
            return;
        }
        let rank = |card: CardAt| (self.obscurity[card], card);
        for card in candidates {
            if (list.len() < most || rank(card) < rank(list[most - 1])) && !list.contains(&card) {
                let place = settled + list[settled..].partition_point(|&other| rank(other) < rank(card));
                list.insert(place, card);
                list.truncate(most);
            }
        }
    }
}

/// Gives the whole name.
fn add_keys<'a>(keys: &mut Vec<Key>, card: usize, faces: impl Iterator<Item = &'a String>) -> String {
    let mut names: Vec<String> = faces.map(|name| reduced(name)).filter(|name| !name.is_empty()).collect();
    let whole = names.concat();
    if names.len() > 1 {
        names.push(whole.clone());
    }
    keys.extend(names.into_iter().map(|name| Key {
        letters: typos::letters(&name),
        name: name.into(),
        card: card as u32,
    }));
    whole
}

fn starting_with<'a>(keys: &'a [Key], start: &str) -> &'a [Key] {
    let from = &keys[keys.partition_point(|key| *key.name < *start)..];
    &from[..from.partition_point(|key| key.name.starts_with(start))]
}
