use super::{FileError, Line, Shop, sets};
use crate::cards::rules::{
    catalogue::{CardAt, Catalogue, PrintingAt},
    fold::reduced,
    records::{Card, Mark, Printing},
};
use foldhash::HashMap;
use std::cell::OnceCell;

const GUESSES_WEIGHED: usize = 5;
const LIKENESS_MIN: f64 = 0.65;

/// Why the printing that was taken may not be the member's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    /// The line's number or id is that of this other card, so its name was followed.
    Contradicted(CardAt),
    /// The set has several printings of the card, and the line has no number.
    WithinSet,
    UnknownPrinting,
    /// A token that the catalogue lacks, which only shares its name with a card.
    UnknownToken,
    NoPrintingGiven,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    pub printing: PrintingAt,
    /// If not, the line names a printing that the catalogue lacks, and `printing` only gives its card.
    pub is_listed: bool,
    pub guess: Option<Guess>,
}

impl Found {
    pub fn exactly(printing: PrintingAt) -> Self {
        Self { printing, is_listed: true, guess: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum MatchError {
    BadQuantity(String),
    /// The line's id or number is that of this card, which bears another name.
    Contradiction(CardAt),
    UnknownName,
    UnknownId,
}

/// Finds printings by id, then set and number, then name and set, then name alone.
pub struct LineMatcher<'a> {
    pub catalogue: &'a Catalogue,
    /// By code, and by reduced name.
    sets: HashMap<String, u32>,
    /// For each set, so that a short file indexes few.
    by_number: Vec<OnceCell<HashMap<String, PrintingAt>>>,
    by_shop_id: OnceCell<HashMap<(Shop, u32), PrintingAt>>,
    /// The few whose names have no letter, such as `_____`.
    unlettered: OnceCell<Vec<CardAt>>,
}

impl<'a> LineMatcher<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        let sets = || catalogue.records.sets.iter().zip(0..);
        let keys =
            sets().map(|(set, at)| (reduced(&set.name), at)).chain(sets().map(|(set, at)| (set.code.clone(), at)));
        Self {
            catalogue,
            sets: keys.collect(),
            by_number: vec![OnceCell::new(); catalogue.records.sets.len()],
            by_shop_id: OnceCell::new(),
            unlettered: OnceCell::new(),
        }
    }

    pub fn find(&self, line: &Line) -> Result<Found, MatchError> {
        if let Some(written) = &line.bad_quantity {
            return Err(MatchError::BadQuantity(written.clone()));
        }
        let catalogue = self.catalogue;
        let set = self.set_of(line);
        let mut named = self.cards_named(&line.name);
        let namesake = named.first().copied();
        if is_in_token_set(line) {
            named.retain(|&card| !catalogue.regular_cards[card]);
        }
        let agrees = |at: &PrintingAt| {
            line.name.is_empty() || named.contains(&catalogue.card_of(*at)) || self.is_printed_as(*at, &line.name)
        };
        if let Some(at) = line.id.and_then(|id| catalogue.printing_by_id(id)) {
            return if agrees(&at) {
                Ok(Found::exactly(at))
            } else {
                Err(MatchError::Contradiction(catalogue.card_of(at)))
            };
        }
        // Tools have numbers of their own, so a name overrules these.
        let pointed =
            [line.shop_id.and_then(|id| self.by_shop_id(id)), set.and_then(|set| self.by_number(set, &line.number))];
        let mut pointed = pointed.into_iter().flatten();
        if let Some(at) = pointed.clone().find(agrees) {
            return Ok(Found::exactly(at));
        }
        let other = pointed.next().map(|at| catalogue.card_of(at));
        let unknown = if line.name.is_empty() { MatchError::UnknownId } else { MatchError::UnknownName };
        // Another card's number cannot be a printing that the catalogue has yet to learn.
        let has_own_number = !line.number.is_empty() && other.is_none();
        let found = self.by_name(&named, set.filter(|_| !has_own_number && line.id.is_none()), line);
        let token = namesake.map(|card| Found {
            printing: catalogue.printings_of(card).start,
            is_listed: false,
            guess: Some(Guess::UnknownToken),
        });
        let found =
            found.or(token.filter(|_| other.is_none())).ok_or(other.map_or(unknown, MatchError::Contradiction))?;
        Ok(Found { guess: other.map(Guess::Contradicted).or(found.guess), ..found })
    }

    /// Matches a line under the name that its member gives it, which overrules the file's ids.
    pub fn correct(&self, line: Line, name: &str) -> Result<(Found, Line), FileError> {
        let line = Line {
            name: name.trim().to_owned(),
            id: None,
            shop_id: None,
            quantity: line.quantity.max(1),
            bad_quantity: None,
            ..line
        };
        let found = self.find(&line).ok().filter(|_| !line.name.is_empty());
        Ok((found.ok_or_else(|| FileError::UnknownName(line.name.clone()))?, line))
    }

    pub fn suggest(&self, line: &Line, error: &MatchError) -> Option<CardAt> {
        match error {
            MatchError::Contradiction(card) => Some(*card),
            MatchError::BadQuantity(_) if let Some(&card) = self.cards_named(&line.name).first() => Some(card),
            _ => {
                let written = spellings(&line.name).last()?;
                let guesses = self.catalogue.names.guesses(written, &self.catalogue.regular_cards, GUESSES_WEIGHED);
                let likeness = guesses.into_iter().rev().map(|card| (self.likeness(card, written), card));
                likeness
                    .filter(|(share, _)| *share >= LIKENESS_MIN)
                    .max_by(|one, other| one.0.total_cmp(&other.0))
                    .map(|(_, card)| card)
            }
        }
    }

    /// From 0 to 1. The search's own guesses are for a name half typed, so they may share only a few letters.
    fn likeness(&self, card: CardAt, written: &str) -> f64 {
        let card = &self.catalogue.cards()[card];
        let names = [card.name.clone(), card.french_name().unwrap_or_default()];
        let written = reduced(written);
        let forms = names.iter().flat_map(|name| name.split(" // ").chain(name.split(',').take(1)));
        forms.map(|form| strsim::normalized_damerau_levenshtein(&reduced(form), &written)).fold(0.0, f64::max)
    }

    pub fn knows(&self, name: &str) -> bool {
        !self.cards_named(name).is_empty()
    }

    /// Letter for letter, with nothing around it.
    pub fn knows_exactly(&self, name: &str) -> bool {
        self.catalogue.names.exactly(&reduced(name)).next().is_some()
    }

    pub fn card(&self, line: &Line) -> Option<&'a Card> {
        let found = self.find(line).ok().filter(|found| found.guess != Some(Guess::UnknownToken))?;
        Some(&self.catalogue.cards()[self.catalogue.card_of(found.printing)])
    }

    /// `set` is where the printing may be guessed.
    fn by_name(&self, named: &[CardAt], set: Option<u32>, line: &Line) -> Option<Found> {
        let catalogue = self.catalogue;
        let printings = named.iter().flat_map(|&card| catalogue.printings_of(card));
        let mut originals = printings.filter(|&at| catalogue.original_of(at) == at);
        let mut in_set = originals.clone().filter(|&at| Some(catalogue.printings()[at].set) == set);
        if let Some(first) = set.and_then(|_| in_set.next()) {
            return Some(Found { guess: in_set.next().map(|_| Guess::WithinSet), ..Found::exactly(first) });
        }
        let card = *named.first()?;
        let printing = catalogue.cheapest_printing(card);
        if !(line.set().is_empty() && line.number.is_empty() && line.id.is_none() && line.shop_id.is_none()) {
            return Some(Found { printing, is_listed: false, guess: Some(Guess::UnknownPrinting) });
        }
        let is_english = |at: PrintingAt| catalogue.phrase(catalogue.printings()[at].lang) == "en";
        let is_alias_of =
            |&at: &PrintingAt| is_english(at) && line.name.split(" // ").any(|name| self.is_printed_as(at, name));
        let guessed = Found { guess: Some(Guess::NoPrintingGiven), ..Found::exactly(printing) };
        Some(originals.find(is_alias_of).map_or(guessed, Found::exactly))
    }

    /// The likeliest first.
    fn cards_named(&self, name: &str) -> Vec<CardAt> {
        let catalogue = self.catalogue;
        for spelling in spellings(name) {
            let wants_token = name[spelling.len()..].to_ascii_lowercase().contains(" token");
            let key = reduced(spelling);
            let mut cards: Vec<CardAt> = match key.as_str() {
                "" => {
                    self.unlettered().iter().copied().filter(|&card| catalogue.cards()[card].name == spelling).collect()
                }
                key => catalogue.names.exactly(key).collect(),
            };
            cards.retain(|&card| !wants_token || !catalogue.regular_cards[card]);
            cards.sort_by_cached_key(|&at| {
                let card = &catalogue.cards()[at];
                let is_front = reduced(&card.faces[0].english.name) == key;
                (!catalogue.regular_cards[at], card.name != spelling, catalogue.names.english(at) != key, !is_front, at)
            });
            cards.dedup();
            if !cards.is_empty() {
                return cards;
            }
        }
        Vec::new()
    }

    fn is_printed_as(&self, at: PrintingAt, name: &str) -> bool {
        let printed = self.catalogue.phrase(self.catalogue.printings()[at].printed_name);
        !printed.is_empty() && reduced(printed) == reduced(name)
    }

    /// Either column may hold a code or a name.
    fn set_of(&self, line: &Line) -> Option<u32> {
        [&line.set_code, &line.set_name].into_iter().filter(|written| !written.is_empty()).find_map(|written| {
            let by_code = sets::candidates(&written.to_lowercase()).find_map(|code| self.sets.get(code).copied());
            by_code.or_else(|| self.sets.get(&reduced(written)).copied())
        })
    }

    fn by_number(&self, set: u32, number: &str) -> Option<PrintingAt> {
        let catalogue = self.catalogue;
        let number = Some(plain_number(number)).filter(|number| !number.is_empty())?;
        let index = self.by_number[set as usize].get_or_init(|| {
            let in_set = catalogue.printing_index.sets.equal_to(&catalogue.records.sets[set as usize].code);
            let originals = self.originals(in_set.ones());
            originals.map(|(at, printing)| (plain_number(catalogue.phrase(printing.number)), at)).collect()
        });
        index.get(&number).copied()
    }

    fn by_shop_id(&self, id: (Shop, u32)) -> Option<PrintingAt> {
        let index = self.by_shop_id.get_or_init(|| {
            let ids_of = |(at, Printing { shop_ids: ids, .. }): (PrintingAt, &Printing)| {
                let mtgo = [ids.mtgo, ids.mtgo_foil];
                let tcgplayer = [ids.tcgplayer, ids.tcgplayer_etched];
                let ids = [
                    mtgo.map(|id| (Shop::Mtgo, id)),
                    tcgplayer.map(|id| (Shop::Tcgplayer, id)),
                    [(Shop::Cardmarket, ids.cardmarket); 2],
                ];
                ids.into_iter().flatten().filter(|&(_, id)| id > 0).map(move |id| (id, at))
            };
            self.originals(0..self.catalogue.printings().len()).flat_map(ids_of).collect()
        });
        index.get(&id).copied()
    }

    /// Backwards, so that of several with one key the plainest is kept. Extras such as art cards come first.
    fn originals(
        &self,
        among: impl DoubleEndedIterator<Item = PrintingAt>,
    ) -> impl Iterator<Item = (PrintingAt, &'a Printing)> {
        let catalogue = self.catalogue;
        let all = among.rev().filter(|&at| catalogue.original_of(at) == at).map(|at| (at, &catalogue.printings()[at]));
        let (extras, others): (Vec<_>, Vec<_>) = all.partition(|(_, printing)| printing.is(Mark::Extra));
        extras.into_iter().chain(others)
    }

    fn unlettered(&self) -> &[CardAt] {
        let cards = 0..self.catalogue.cards().len();
        self.unlettered.get_or_init(|| cards.filter(|&card| self.catalogue.names.english(card).is_empty()).collect())
    }
}

/// Scryfall puts a set's tokens in `t` and its code, named "… Tokens".
fn is_in_token_set(line: &Line) -> bool {
    let is_token_code = |set: &String| {
        set.len() == 4 && set.starts_with(['t', 'T']) && set.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    [&line.set_code, &line.set_name].into_iter().any(|set| is_token_code(set) || set.ends_with(" Tokens"))
}

/// The name as written, then without each decoration that tools add: `Beast Token (4/4)`, `A // B`.
fn spellings(name: &str) -> impl Iterator<Item = &str> {
    let shorter = |name: &&str| {
        let bracket = name.ends_with([')', ']']).then(|| name.rfind(['(', '['])).flatten();
        bracket.or(name.strip_suffix(" Token").or(name.strip_suffix(" token")).map(str::len)).or(name.find('/'))
    };
    std::iter::successors(Some(name), move |name| Some(name[..shorter(name)?].trim_end()))
        .filter(|name| !name.is_empty())
        .take(6)
}

/// `007` and MTGO's `7/350` are both `7`.
fn plain_number(number: &str) -> String {
    let number = number.split('/').next().unwrap_or_default().trim();
    Some(number.trim_start_matches(['0', '#'])).filter(|rest| !rest.is_empty()).unwrap_or(number).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::rules::samples;

    #[test]
    fn a_line_is_matched_by_the_best_that_it_gives() {
        let with_alias =
            serde_json::json!({"name": "Negation", "printings": [{}, {"set": "fan", "flavor_name": "Rose Revolt"}]});
        let catalogue = samples::catalogue_with(&[with_alias]);
        let matcher = LineMatcher::new(&catalogue);
        let card = |name| matcher.cards_named(name)[0];
        let id_of = |name| Some(catalogue.printings()[catalogue.printings_of(card(name)).start].id);
        for (name, set, number, id, expected) in [
            ("", "", "", id_of("Fireball"), Ok(("Fireball tst", None))),
            ("Kird Ape", "", "", id_of("Fireball"), Err(MatchError::Contradiction(card("Fireball")))),
            ("", "TST", "008/350", None, Ok(("Fireball tst", None))),
            ("Kird Ape", "tst", "8", None, Ok(("Kird Ape tst", Some(Guess::Contradicted(card("Fireball")))))),
            ("Fire Ball Z", "tst", "8", None, Err(MatchError::Contradiction(card("Fireball")))),
            ("culture", "M11", "", None, Ok(("Cultivate m11", None))),
            ("Cultivate (Showcase)", "xyz", "1", None, Ok(("Cultivate unlisted", Some(Guess::UnknownPrinting)))),
            ("Cultivate", "m21", "313", None, Ok(("Cultivate unlisted", Some(Guess::UnknownPrinting)))),
            ("Cultivate", "m21", "", Some(uuid::Uuid::nil()), Ok(("Cultivate unlisted", Some(Guess::UnknownPrinting)))),
            ("Rose Revolt", "", "", None, Ok(("Negation fan", None))),
            ("Rose Revolt // Negation", "", "", None, Ok(("Negation fan", None))),
            ("Negation // Rose Revolt", "fan", "", None, Ok(("Negation fan", None))),
            ("Ice Token", "tst", "", None, Err(MatchError::UnknownName)),
            ("Kird Ape", "tznr", "4", None, Ok(("Kird Ape unlisted", Some(Guess::UnknownToken)))),
            ("Lim-Dul’s Vault", "", "", None, Ok(("Lim-Dûl's Vault tst", Some(Guess::NoPrintingGiven)))),
            ("Cultivate", "magic 2011", "", None, Ok(("Cultivate m11", None))),
            ("Fire/Ice", "tst", "", None, Ok(("Fire // Ice tst", None))),
            ("Goblin Token (1/1)", "ttst", "", None, Ok(("Goblin ttst", None))),
            ("Firebal", "", "", None, Err(MatchError::UnknownName)),
            ("", "", "", Some(uuid::Uuid::nil()), Err(MatchError::UnknownId)),
        ] {
            let line = Line { name: name.into(), set_code: set.into(), number: number.into(), id, ..Line::default() };
            let found = matcher.find(&line).map(|Found { printing, is_listed, guess }| {
                let set = if is_listed { catalogue.printing_view(printing).set } else { "unlisted".to_owned() };
                (format!("{} {set}", catalogue.cards()[catalogue.card_of(printing)].name), guess)
            });
            assert_eq!(found, expected.map(|(text, guess)| (text.to_owned(), guess)), "{name}");
        }
        for (name, meant) in [("Lightnig Bolt", Some(card("Lightning Bolt"))), ("Ligt", None)] {
            assert_eq!(
                matcher.suggest(&Line { name: name.into(), ..Line::default() }, &MatchError::UnknownName),
                meant,
                "{name}"
            );
        }
    }
}
