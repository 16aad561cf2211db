//! `t:` and `o:` read French only for what is not English, so no English search ever changes.
//!
//! Words that the English text has are English. Anything else goes to the language in which it
//! finds more cards: `vol` is French although "evolve" holds it, and `exil` is the start of "exile".

use crate::cards::rules::index::Text;
use fixedbitset::FixedBitSet;

/// How far two words must be on the same cards for one to translate the other.
const SAME_MEANING: f64 = 0.8;

pub fn keep_rules(piece: &str, english: &Text, french: &Text, regular_cards: &FixedBitSet, cards: &mut FixedBitSet) {
    // "Sarpadian Empires, Vol. VII" naming itself does not make `vol` English.
    if english.knows_every_word(piece) && (!french.is_a_word(piece) || english.uses_beyond_names(piece, regular_cards))
    {
        return english.keep_piece(piece, cards);
    }
    let in_english = english.with_piece(piece);
    cards.intersect_with(
        &in_french(piece, french, &in_english).map_or(in_english, |found| &found | &english.with_word(piece)),
    );
}

pub fn types(piece: &str, english: &Text, french: &Text) -> FixedBitSet {
    // A type matches whole, so that `ape` skips Shapeshifter. "Legend" is only a type on one old joke card.
    if english.is_a_word(piece) && piece != "legend" {
        return english.with_word(piece);
    }
    let in_english = english.with_piece(piece);
    if english.knows_every_word(piece) {
        return in_english;
    }
    in_french(piece, french, &in_english).map_or(in_english, |cards| with_untranslated(cards, english, french))
}

/// The cards found in French, if that is what the piece is.
fn in_french(piece: &str, french: &Text, in_english: &FixedBitSet) -> Option<FixedBitSet> {
    let cards = match french.is_a_word(piece) {
        // With its plural.
        true => &french.with_word(piece) | &french.with_word(&format!("{piece}s")),
        false if in_english.is_clear() || french.knows_every_word(piece) => french.with_piece(piece),
        false => return None,
    };
    (cards.count_ones(..) > in_english.count_ones(..)).then_some(cards)
}

/// Many cards have no French type line. If one English type is on the same cards as the French
/// word, it is its translation, and finds those too.
fn with_untranslated(cards: FixedBitSet, english: &Text, french: &Text) -> FixedBitSet {
    let (translated, count) = (french.with_any_text(), cards.count_ones(..));
    let likeness = |of_type: &FixedBitSet| {
        let shared = of_type.intersection_count(&cards);
        shared as f64 / (count + of_type.intersection_count(&translated) - shared) as f64
    };
    let best =
        english.by_word().map(|of_type| (likeness(&of_type), of_type)).max_by(|one, other| one.0.total_cmp(&other.0));
    match best {
        Some((likeness, of_type)) if likeness >= SAME_MEANING => &of_type | &cards,
        _ => cards,
    }
}
