//! Cards for a name being typed.

use crate::{
    base::Lang,
    cards::rules::{
        catalogue::{CardAt, Catalogue},
        fold::reduced,
        query::{Fault, LENGTH_MAX, QueryError, is_syntax},
        view::CardHit,
    },
};

const QUICK_HITS: usize = 8;
const GUESSES: usize = 3;

impl Catalogue {
    /// The few best cards for a name being typed.
    pub fn best_named(&self, typed: &str, lang: Lang) -> Result<Vec<CardAt>, QueryError> {
        if typed.chars().count() > LENGTH_MAX {
            return Err(Fault::TooLong.into());
        }
        Ok(if is_syntax(typed) { Vec::new() } else { self.names.best(typed, lang, &self.regular_cards, QUICK_HITS) })
    }

    /// The same as lines of a list, or guesses when there are none.
    pub fn quick(&self, typed: &str, lang: Lang) -> Result<Vec<CardHit>, QueryError> {
        let best = self.best_named(typed, lang)?;
        let words: Vec<String> = typed.split_whitespace().map(reduced).collect();
        let needs_french =
            |card, word: &str| !self.names.english(card).contains(word) && self.names.french(card).contains(word);
        let hit = |card| CardHit {
            by_french_name: words.iter().any(|word| needs_french(card, word)),
            ..self.hit(card, lang)
        };
        Ok(if best.is_empty() { self.guesses(typed, lang) } else { best.into_iter().map(hit).collect() })
    }

    pub(super) fn guesses(&self, typed: &str, lang: Lang) -> Vec<CardHit> {
        if is_syntax(typed) {
            return Vec::new();
        }
        let guesses = self.names.guesses(typed, &self.regular_cards, GUESSES);
        guesses.into_iter().map(|card| CardHit { suggestion: true, ..self.hit(card, lang) }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::rules::samples;

    #[test]
    fn a_name_is_found_however_it_is_typed() {
        let catalogue = samples::catalogue();
        for (typed, first) in [
            ("cultiv", "Cultivate"),
            ("CULTURE", "Cultivate"),
            ("lim dul", "Lim-Dûl's Vault"),
            ("vault dul’s", "Lim-Dûl's Vault"),
            ("Æther", "Aether Vial"),
            ("ice", "Fire // Ice"),
            ("aberration insectoide", "Delver of Secrets // Insectile Aberration"),
            ("sol ring", "Sol Ring"),
        ] {
            let hits = catalogue.quick(typed, Lang::En).unwrap();
            assert_eq!((hits[0].name.as_str(), hits[0].suggestion), (first, false), "{typed}");
        }
    }

    #[test]
    fn exact_names_come_before_beginnings_and_beginnings_before_the_rest() {
        let hits = samples::catalogue().quick("fire", Lang::En).unwrap();
        assert_eq!(hits.iter().map(|hit| &*hit.name).collect::<Vec<_>>(), ["Fire // Ice", "Fireball", "Wall of Fire"]);
    }

    #[test]
    fn in_french_the_best_known_beginning_wins_in_either_language() {
        let names = |lang| {
            samples::catalogue().quick("f", lang).unwrap().into_iter().map(|hit| hit.name).take(2).collect::<Vec<_>>()
        };
        assert_eq!(names(Lang::Fr), ["Forest", "Lightning Bolt"]);
        assert_eq!(names(Lang::En), ["Forest", "Fireball"]);
    }

    #[test]
    fn a_typo_gets_a_marked_guess() {
        let catalogue = samples::catalogue();
        for typed in ["lightnig bolt", "lihgtning bolt", "lightnong", "foudr e x"] {
            let hits = catalogue.quick(typed, Lang::En).unwrap();
            assert_eq!((hits[0].name.as_str(), hits[0].suggestion), ("Lightning Bolt", true), "{typed}");
        }
        for hopeless in ["zzzzzz", "t:lightning", "c:ul"] {
            assert_eq!(catalogue.quick(hopeless, Lang::En), Ok(Vec::new()));
        }
    }
}
