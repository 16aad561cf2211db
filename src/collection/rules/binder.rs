//! A binder is the entries that bear its name. It has no row of its own, so an export holds all of it.

use crate::{
    base::label::{self, LabelError, fold},
    entries::rules::{Cost, Kind, Line},
};
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

pub const NAME_MAX: usize = 60;
/// In a menu or a preview. A column of tags may name thousands.
pub const SHOWN_MAX: usize = 300;

/// Folded words, and what they say of a binder that has them in its name.
#[rustfmt::skip]
const TELLING_WORDS: [(Kind, &[&str]); 3] = [
    (Kind::Proxy, &["proxy", "proxies", "proxys", "playtest"]),
    (Kind::Wishlist, &["wishlist", "wishlists", "wish list", "wishes", "wantlist", "want list", "wants", "wanted", "to buy", "souhaits", "a acheter", "recherches"]),
    (Kind::Kept, &["not for lending", "not for trade", "do not lend", "don t lend", "no lending", "no trade", "hors pret", "pas preter", "pas a preter", "pas de pret"]),
];
const DENIALS: [&str; 6] = ["no", "non", "not", "sans", "without", "pas de"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Binder {
    /// Empty for the cards that are in none.
    pub name: String,
    pub quantity: u64,
    /// The first of [`Kind::ALL`] that it holds. Marking it changes those of this kind.
    pub kind: Kind,
    pub value: Cost,
    pub paid: Vec<Spending>,
}

/// What some copies cost, beside what they are worth in the same currency.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spending {
    pub currency: String,
    pub quantity: u64,
    pub paid_cents: u64,
    /// None for the copies that have no price in that currency.
    pub worth_cents: Option<u64>,
}

impl Spending {
    pub fn add_to(self, totals: &mut Vec<Self>) {
        let is_alike = |total: &&mut Self| {
            total.currency == self.currency && total.worth_cents.is_some() == self.worth_cents.is_some()
        };
        match totals.iter_mut().find(is_alike) {
            Some(total) => {
                total.quantity += self.quantity;
                total.paid_cents = total.paid_cents.saturating_add(self.paid_cents);
                total.worth_cents = total.worth_cents.zip(self.worth_cents).map(|(sum, more)| sum.saturating_add(more));
            }
            None => totals.push(self),
        }
    }
}

/// The member's binder that a typed name stands for. Case does not tell two apart, unless both exist.
pub fn find<'a>(typed: &str, binders: &'a [Binder]) -> Option<&'a Binder> {
    let plain = typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let exact = binders.iter().find(|binder| binder.name == typed);
    exact.or_else(|| binders.iter().find(|binder| binder.name.to_lowercase() == plain)).filter(|_| !plain.is_empty())
}

/// What paper cards become in that binder. In a new one, or in none, they stay so.
pub fn kind_of(typed: &str, binders: &[Binder]) -> Kind {
    find(typed, binders).map_or(Kind::Paper, |binder| binder.kind)
}

/// The name of the binder that is meant, which may be a new one.
pub fn named(typed: &str, binders: &[Binder]) -> Result<String, LabelError> {
    match find(typed, binders) {
        Some(binder) => Ok(binder.name.clone()),
        None if typed.trim().is_empty() => Ok(String::new()),
        None => label::parse(typed, NAME_MAX),
    }
}

/// The [`SHOWN_MAX`] that hold most cards, in the order that they had.
pub fn largest<T: Clone>(binders: &[T], quantity: fn(&T) -> u64) -> Vec<T> {
    let mut places: Vec<usize> = (0..binders.len()).collect();
    places.sort_by_key(|&place| Reverse(quantity(&binders[place])));
    places.truncate(SHOWN_MAX);
    places.sort_unstable();
    places.into_iter().map(|place| binders[place].clone()).collect()
}

/// A binder of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundBinder {
    pub name: String,
    /// Matched or not.
    pub quantity: u64,
    /// What it is imported as.
    pub kind: Kind,
}

/// Gives each binder the kind that `choose` finds for it, from its name and the kind that the file says.
pub fn mark(lines: &mut [Line], choose: impl Fn(&str, Kind) -> Kind) -> Vec<FoundBinder> {
    let mut found = BTreeMap::<&str, (u64, Kind)>::new();
    for line in lines.iter().filter(|line| !line.annotations.binder.is_empty()) {
        let (quantity, kind) = found.entry(&line.annotations.binder).or_insert((0, line.kind));
        *quantity += u64::from(line.quantity);
        *kind = line.kind.min(*kind);
    }
    let mut changes = HashMap::new();
    let mut binders = Vec::new();
    for (name, (quantity, written)) in found {
        let kind = choose(name, written);
        changes.extend((kind != written).then(|| (name.to_owned(), (written, kind))));
        binders.push(FoundBinder { name: name.to_owned(), quantity, kind });
    }
    for line in lines {
        if let Some(&(_, kind)) = changes.get(&line.annotations.binder).filter(|(written, _)| *written == line.kind) {
            line.kind = kind;
        }
    }
    binders
}

/// What its name says of a binder.
pub fn proposed_kind(name: &str) -> Kind {
    let folded = fold(name);
    let words: Vec<&str> = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let spaced = format!(" {} ", words.join(" "));
    let says = |phrase: &&str| {
        let is_denied = |denial: &&str| spaced.contains(&format!(" {denial} {phrase} "));
        spaced.contains(&format!(" {phrase} ")) && !DENIALS.iter().any(is_denied)
    };
    TELLING_WORDS.iter().find(|(_, phrases)| phrases.iter().any(says)).map_or(Kind::Paper, |(kind, _)| *kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_proposes_a_kind_unless_it_denies_it() {
        for (name, kind) in [
            ("Proxies", Kind::Proxy),
            ("Classeur de PROXYS", Kind::Proxy),
            ("cube-proxy", Kind::Proxy),
            ("My wish list", Kind::Wishlist),
            ("À acheter", Kind::Wishlist),
            ("Duals (don’t lend)", Kind::Kept),
            ("Ne pas prêter", Kind::Kept),
            ("Cube, no proxies", Kind::Paper),
            ("Pas de proxy", Kind::Paper),
            ("Approxymate", Kind::Paper),
            ("Trade", Kind::Paper),
        ] {
            assert_eq!(proposed_kind(name), kind, "{name}");
        }
    }

    #[test]
    fn a_typed_name_finds_its_binder_whatever_its_case() {
        let binders = ["Échanges", "a  b"].map(|name| Binder { name: name.into(), ..Binder::default() });
        for (typed, name) in [(" éCHANGES", "Échanges"), ("a  b", "a  b"), (" New  box ", "New box"), (" ", "")] {
            assert_eq!(named(typed, &binders).as_deref(), Ok(name));
        }
        assert_eq!(named(&"a".repeat(61), &binders), Err(LabelError::TooLong { most: 60 }));
    }
}
