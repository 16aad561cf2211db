//! `t:` and `o:` read French only for what is not English, so no English search ever changes.
//!
//! Words that the English text has are English. Anything else goes to the language in which it
//! finds more cards: `vol` is French although "evolve" holds it, and `exil` is the start of "exile".

use crate::cards::rules::{catalogue::Catalogue, index::Text};
use fixedbitset::FixedBitSet;

/// How far two words must be on the same cards for one to translate the other.
const SAME_MEANING: f64 = 0.8;

pub fn keep_rules(catalogue: &Catalogue, piece: &str, english: &Text, cards: &mut FixedBitSet) {
    let french = &catalogue.french.rules;
    // "Sarpadian Empires, Vol. VII" naming itself does not make `vol` English.
    if english.knows_every_word(piece)
        && (!french.is_a_word(piece) || english.uses_beyond_names(piece, &catalogue.regular_cards))
    {
        return english.keep_piece(piece, cards);
    }
    let in_english = english.with_piece(piece);
    let Some(mut found) = in_french(piece, french, &in_english).filter(|found| is_more(found, &in_english)) else {
        return cards.intersect_with(&in_english);
    };
    let keywords = catalogue.card_index.keywords.keys().map(|keyword| english.with_word(keyword));
    translation(&found, french, keywords).inspect(|of_keyword| found.union_with(of_keyword));
    found.union_with(&english.with_word(piece));
    cards.intersect_with(&found);
}

pub fn types(piece: &str, english: &Text, french: &Text) -> FixedBitSet {
    // A type matches whole, so that `ape` skips Shapeshifter. "Legend" is only a type on one old joke card.
    if english.is_a_word(piece) && piece != "legend" {
        return english.with_word(piece);
    }
    let in_english = english.with_piece(piece);
    let Some(found) = in_french(piece, french, &in_english).filter(|_| !english.knows_every_word(piece)) else {
        return in_english;
    };
    let found = translation(&found, french, english.by_word()).unwrap_or(found);
    // The start of an English type, such as `plan`, stays English; its middle, such as the `ange` of Ranger, does not.
    if found.is_clear() || is_more(&english.with_word_starting(piece), &found) { in_english } else { found }
}

fn is_more(one: &FixedBitSet, other: &FixedBitSet) -> bool {
    one.count_ones(..) > other.count_ones(..)
}

/// The cards found in French, if the piece could be that.
fn in_french(piece: &str, french: &Text, in_english: &FixedBitSet) -> Option<FixedBitSet> {
    if french.is_a_word(piece) {
        // With its plural.
        return Some(&french.with_word(piece) | &french.with_word(&format!("{piece}s")));
    }
    (in_english.is_clear() || french.knows_every_word(piece)).then(|| french.with_piece(piece))
}

/// Many cards have no French wording. An English word that is on the same cards as the French one,
/// among those that have both, translates it and finds the others too.
fn translation(found: &FixedBitSet, french: &Text, words: impl Iterator<Item = FixedBitSet>) -> Option<FixedBitSet> {
    likest(found, french, words.map(|of_word| ((), of_word))).map(|(_, of_word)| of_word)
}

/// The same, among words that come with their name.
pub fn likest<N>(
    found: &FixedBitSet,
    french: &Text,
    words: impl Iterator<Item = (N, FixedBitSet)>,
) -> Option<(N, FixedBitSet)> {
    let translated = french.with_any_text();
    let count = found.count_ones(..);
    let likeness = |of_word: &FixedBitSet| match of_word.intersection_count(found) {
        0 => 0.0,
        shared => shared as f64 / (count + of_word.intersection_count(&translated) - shared) as f64,
    };
    let best = words.map(|word| (likeness(&word.1), word)).max_by(|one, other| one.0.total_cmp(&other.0));
    best.filter(|(likeness, _)| *likeness >= SAME_MEANING).map(|(_, word)| word)
}
