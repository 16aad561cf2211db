use super::{
    CardError, PAGE_SIZE_MAX, QUERY_MAX,
    catalogue::Catalogue,
    fold::reduced,
    view::{CardHit, SearchPage},
};
use crate::base::Lang;

const QUICK_HITS: usize = 8;
const GUESSES: usize = 3;
pub const PAGE_SIZE: u32 = 60;

/// The part of the results that is wanted.
#[derive(Clone, Copy)]
pub struct Window {
    pub skip: usize,
    pub take: usize,
}

impl Window {
    pub fn of_page(page: Option<u32>, size: Option<u32>) -> Result<Self, CardError> {
        let take = Some(size.unwrap_or(PAGE_SIZE)).filter(|size| (1..=PAGE_SIZE_MAX).contains(size));
        let take = take.ok_or(CardError::PageSizeOutOfRange)? as usize;
        let pages_before = page.unwrap_or(1).checked_sub(1).ok_or(CardError::PageOutOfRange)?;
        Ok(Self { skip: take.saturating_mul(pages_before as usize), take })
    }
}

fn bounded(query: &str) -> Result<&str, CardError> {
    if query.chars().count() > QUERY_MAX { Err(CardError::QueryTooLong) } else { Ok(query) }
}

impl Catalogue {
    /// The few best cards for a name being typed, or guesses when there are none.
    pub fn quick(&self, typed: &str, lang: Lang) -> Result<Vec<CardHit>, CardError> {
        let best = self.names.best(bounded(typed)?, lang, &self.regular_cards, QUICK_HITS);
        let words: Vec<String> = typed.split_whitespace().map(reduced).collect();
        let hit = |card| CardHit {
            by_french_name: !words.iter().all(|word| self.names.english(card).contains(word)),
            ..self.hit(card, lang)
        };
        Ok(if best.is_empty() { self.guesses(typed, lang) } else { best.into_iter().map(hit).collect() })
    }

    fn guesses(&self, typed: &str, lang: Lang) -> Vec<CardHit> {
        let guesses = self.names.guesses(typed, &self.regular_cards, GUESSES);
        guesses.into_iter().map(|card| CardHit { suggestion: true, ..self.hit(card, lang) }).collect()
    }

    /// The cards with every word of `query` in a name.
    pub fn search(&self, query: &str, window: Window, lang: Lang) -> Result<SearchPage, CardError> {
        let mut cards = self.regular_cards.clone();
        for word in bounded(query)?.split_whitespace() {
            self.names.keep_holding(&reduced(word), &mut cards);
        }
        let total = cards.count_ones(..);
        let shown = cards.ones().skip(window.skip).take(window.take);
        Ok(SearchPage {
            total: total as u32,
            has_more: total.saturating_sub(window.skip) > window.take,
            cards: shown.map(|card| self.tile(self.printings_of(card).start, lang)).collect(),
            warnings: Vec::new(),
            suggestions: if total == 0 { self.guesses(query, lang) } else { Vec::new() },
            is_starter: self.is_starter,
        })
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
    fn a_typo_gets_a_marked_guess() {
        let catalogue = samples::catalogue();
        for typed in ["lightnig bolt", "lihgtning bolt", "lightnong", "foudr e x"] {
            let hits = catalogue.quick(typed, Lang::En).unwrap();
            assert_eq!((hits[0].name.as_str(), hits[0].suggestion), ("Lightning Bolt", true), "{typed}");
        }
        assert_eq!(catalogue.quick("zzzzzz", Lang::En), Ok(Vec::new()));
    }
}
