//! Cards by their English and French names.

use super::{name_keys::NameKeys, ngrams::NgramIndex, typos};
use crate::{
    base::Lang,
    cards::rules::{
        fold::{literal, plain, reduced},
        packed::PackedStrings,
        query::Pattern,
        records::{Card, CardAt, Records},
    },
};
use fixedbitset::FixedBitSet;

pub struct Names {
    /// For each card, on a line each and reduced: its English name, its French name and its aliases.
    reduced: NgramIndex,
    /// The same, letter for letter.
    literal: PackedStrings,
    /// The English name, as patterns read it.
    plain: PackedStrings,
    english: NameKeys,
    french: NameKeys,
    /// Each card's place among the names that a French visitor sees.
    french_ranks: Vec<u32>,
    /// Lower is better known.
    popularity_ranks: Vec<u32>,
}

impl Names {
    pub fn new(records: &Records) -> Self {
        let cards = &records.cards;
        let aliases = records.aliases();
        let french_names: Vec<String> = cards.iter().map(|card| card.french_name().unwrap_or_default()).collect();
        let all = |fold: fn(&str) -> String| {
            let of_card = |(card, french): (&Card, &String)| [fold(&card.name), fold(french)].join("\n");
            let mut names: Vec<String> = cards.iter().zip(&french_names).map(of_card).collect();
            aliases.iter().for_each(|&(card, alias)| names[card].extend(["\n", &fold(alias)]));
            PackedStrings::new(names)
        };
        let mut in_french_order: Vec<usize> = (0..cards.len()).collect();
        in_french_order.sort_by_cached_key(|&card| {
            reduced(if french_names[card].is_empty() { &cards[card].name } else { &french_names[card] })
        });
        let mut french_ranks = vec![0; cards.len()];
        in_french_order.into_iter().zip(0..).for_each(|(card, rank)| french_ranks[card] = rank);
        // Basic lands have no rank, as every deck plays them.
        let is_basic = |card: &Card| card.faces[0].english.type_line.starts_with("Basic ");
        let popularity_ranks =
            cards.iter().map(|card| card.edhrec_rank.unwrap_or(if is_basic(card) { 0 } else { u32::MAX }));
        Self {
            reduced: NgramIndex::new(all(reduced)),
            literal: all(literal),
            plain: PackedStrings::new(cards.iter().map(|card| plain(&card.name))),
            english: NameKeys::new(cards, |face| &face.english.name, &aliases),
            french: NameKeys::new(cards, |face| &face.french.name, &[]),
            french_ranks,
            popularity_ranks: popularity_ranks.collect(),
        }
    }

    pub fn french_rank(&self, card: CardAt) -> u32 {
        self.french_ranks[card]
    }

    pub fn english(&self, card: CardAt) -> &str {
        self.reduced.strings.get(card).split('\n').next().unwrap_or_default()
    }

    pub fn french(&self, card: CardAt) -> &str {
        self.reduced.strings.get(card).split('\n').nth(1).unwrap_or_default()
    }

    /// Keeps the cards with the reduced `piece` in a name.
    pub fn keep_containing(&self, piece: &str, cards: &mut FixedBitSet) {
        self.reduced.keep_containing(piece, cards);
    }

    pub fn keep_literal(&self, piece: &str, cards: &mut FixedBitSet) {
        self.reduced.keep_likely(&reduced(piece), cards);
        self.literal.keep_containing(piece, cards);
    }

    /// Tries each English name and face. Once `must_stop`, every card is dropped unread.
    pub fn keep_matching(&self, pattern: &Pattern, cards: &mut FixedBitSet, must_stop: &dyn Fn() -> bool) {
        pattern.narrow(cards, |piece, cards| self.reduced.keep_likely(&reduced(piece), cards));
        let mut matcher = pattern.matcher(must_stop);
        self.plain.keep(cards, |name| {
            let mut faces = name.contains(&b'/').then(|| name.split(|&byte| byte == b'/')).into_iter().flatten();
            matcher(name) || faces.any(|face| !face.is_empty() && matcher(face.trim_ascii()))
        });
    }

    /// The cards with a name, or a face, that is exactly the reduced `name`.
    pub fn exactly(&self, name: &str) -> impl Iterator<Item = CardAt> {
        self.english.equal_to(name).chain(self.french.equal_to(name))
    }

    /// The best `most` of `among` for some typed words: exact names, then beginnings, then names
    /// that hold every word. Better-known cards come first.
    pub fn best(&self, typed: &str, lang: Lang, among: &FixedBitSet, most: usize) -> Vec<CardAt> {
        let name = reduced(typed);
        let mut best = Vec::new();
        if name.is_empty() {
            return best;
        }
        self.fill_with_best(&mut best, most, among, self.exactly(&name));
        // French players know cards by both names; others only by the English one.
        if lang == Lang::En {
            self.fill_with_best(&mut best, most, among, self.english.starting_with(&name));
        }
        if best.len() < most {
            self.fill_with_best(
                &mut best,
                most,
                among,
                self.english.starting_with(&name).chain(self.french.starting_with(&name)),
            );
        }
        if best.len() < most {
            let mut cards = among.clone();
            typed.split_whitespace().for_each(|word| self.keep_containing(&reduced(word), &mut cards));
            self.fill_with_best(&mut best, most, among, cards.ones());
        }
        best
    }

    /// The cards that a mistyped name was probably meant to be.
    pub fn guesses(&self, typed: &str, among: &FixedBitSet, most: usize) -> Vec<CardAt> {
        let closest = typos::closest(&reduced(typed), [&self.english, &self.french], |card| among[card]);
        let mut guesses = Vec::new();
        self.fill_with_best(&mut guesses, most, among, closest.into_iter());
        guesses
    }

    /// Fills `list` up to `most` with the best-known candidates that it lacks.
    fn fill_with_best(
        &self,
        list: &mut Vec<CardAt>,
        most: usize,
        among: &FixedBitSet,
        candidates: impl Iterator<Item = CardAt>,
    ) {
        let settled = list.len();
        if settled >= most {
            return;
        }
        let rank = |card: CardAt| (self.popularity_ranks[card], card);
        for card in candidates {
            if (list.len() < most || rank(card) < rank(list[most - 1])) && among[card] && !list.contains(&card) {
                let place = settled + list[settled..].partition_point(|&other| rank(other) < rank(card));
                list.insert(place, card);
                list.truncate(most);
            }
        }
    }
}
