//! `kw:` in French. Scryfall's files name keywords in English only.

use super::french::likest;
use crate::cards::rules::{catalogue::Catalogue, fold::plain, index::Text};
use fixedbitset::FixedBitSet;

/// The keyword is on most of the cards that name it, so a few of them are enough to come across it.
const CARDS_SAMPLED: usize = 20;

/// The common ones, some of which the cards cannot teach: "initiative" is also in "double initiative", and a verb is
/// printed in another form than the one that players type.
#[rustfmt::skip]
const COMMON: &[(&str, &str)] = &[
    ("vol", "flying"), ("pietinement", "trample"), ("celerite", "haste"), ("initiative", "first strike"),
    ("double initiative", "double strike"), ("contact mortel", "deathtouch"), ("lien de vie", "lifelink"),
    ("portee", "reach"), ("defenseur", "defender"), ("defense talismanique", "hexproof"), ("linceul", "shroud"),
    ("parade", "ward"), ("prouesse", "prowess"), ("equipement", "equip"), ("enchanter", "enchant"),
    ("pilotage", "crew"), ("regard", "scry"), ("surveillance", "surveil"), ("meule", "mill"), ("meuler", "mill"),
    ("combat", "fight"), ("se battre", "fight"), ("recyclage", "cycling"), ("peur", "fear"),
    ("intimidation", "intimidate"), ("distorsion", "shadow"), ("debordement", "flanking"), ("regroupement", "banding"),
    ("dephasage", "phasing"), ("equitation", "horsemanship"), ("traversee", "landwalk"), ("changelin", "changeling"),
    ("partenariat", "partner"), ("compagnon", "companion"), ("convocation", "convoke"), ("fouille", "delve"),
    ("deluge", "storm"), ("folie", "madness"), ("mue", "morph"), ("infection", "infect"), ("fletrissure", "wither"),
    ("persistance", "persist"), ("survivance", "undying"), ("exaltation", "exalted"), ("toucheterre", "landfall"),
    ("proliferer", "proliferate"), ("proliferation", "proliferate"), ("enqueter", "investigate"),
    ("explorer", "explore"), ("transformer", "transform"), ("affinite", "affinity"), ("dragage", "dredge"),
    ("evocation", "evoke"), ("exhumation", "unearth"), ("rappel", "buyback"), ("seuil", "threshold"),
    ("delire", "delirium"), ("carence", "devoid"), ("surcharge", "overload"), ("toxique", "toxic"),
    ("tresor", "treasure"), ("nourriture", "food"),
    ("surveiller", "surveil"), ("progeniture", "offspring"), ("connivence", "connive"),
];

/// The English keyword that a plain word translates, unless it is English itself.
pub fn in_english(catalogue: &Catalogue, word: &str) -> Option<String> {
    let keywords = &catalogue.card_index.keywords;
    if keywords.keys().any(|known| known == word) {
        return None;
    }
    if let Some((_, english)) = COMMON.iter().find(|(french, _)| *french == word) {
        return Some((*english).to_owned());
    }
    let french = &catalogue.french.rules;
    if !french.knows_every_word(word) {
        return None;
    }
    // Text is compared with text, as a card may name a keyword without having it.
    let found = naming(french, word);
    let with_keywords = found.ones().map(|card| &catalogue.cards()[card].keywords).filter(|own| !own.is_empty());
    let mut candidates: Vec<&String> = with_keywords.take(CARDS_SAMPLED).flatten().collect();
    candidates.sort_unstable();
    candidates.dedup();
    let with_cards = candidates.into_iter().map(|keyword| plain(keyword)).map(|keyword| {
        let cards = naming(&catalogue.english.rules, &keyword);
        (keyword, cards)
    });
    likest(&found, french, with_cards).map(|(keyword, _)| keyword)
}

fn naming(text: &Text, keyword: &str) -> FixedBitSet {
    if text.is_a_word(keyword) { text.with_word(keyword) } else { text.with_piece(keyword) }
}
