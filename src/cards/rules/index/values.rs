use super::{
    ngrams::NgramIndex,
    postings::{Postings, post},
};
use crate::cards::rules::packed::PackedStrings;
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use std::hash::Hash;

/// A field with few distinct values. A test runs once for each value, not once for each card.
pub struct ValueIndex<K> {
    keys: Vec<K>,
    postings: Vec<Postings>,
    item_count: usize,
}

impl<K> ValueIndex<K> {
    /// An item may have several values, or none.
    pub fn new<'a, T, I>(items: &'a [T], values_of: impl Fn(&'a T) -> I) -> Self
    where
        K: Hash + Eq,
        I: IntoIterator<Item = K>,
    {
        let mut found: HashMap<K, Vec<u32>> = HashMap::default();
        for (place, item) in items.iter().enumerate() {
            values_of(item).into_iter().for_each(|value| post(found.entry(value).or_default(), place));
        }
        let (keys, postings) =
            found.into_iter().map(|(key, postings)| (key, Postings::new(postings, items.len()))).unzip();
        Self { keys, postings, item_count: items.len() }
    }

    pub fn sorted_by<O: Ord>(self, order: impl Fn(&K) -> O) -> Self {
        let mut entries: Vec<(K, Postings)> = self.keys.into_iter().zip(self.postings).collect();
        entries.sort_by_cached_key(|(key, _)| order(key));
        let (keys, postings) = entries.into_iter().unzip();
        Self { keys, postings, item_count: self.item_count }
    }

    /// The spellings must be in alphabetical order.
    pub fn spelled<S: AsRef<str>>(self, spell: impl Fn(&K) -> S) -> WordIndex {
        let spellings = NgramIndex::new(PackedStrings::new(self.keys.iter().map(spell)));
        WordIndex {
            spellings,
            values: ValueIndex {
                keys: vec![(); self.keys.len()],
                postings: self.postings,
                item_count: self.item_count,
            },
        }
    }

    pub fn keys(&self) -> std::slice::Iter<'_, K> {
        self.keys.iter()
    }

    /// The items that have one of the values at these places of [`Self::keys`].
    pub fn items_with(&self, places: impl Iterator<Item = usize>) -> FixedBitSet {
        let mut items = FixedBitSet::with_capacity(self.item_count);
        places.for_each(|place| self.postings[place].add_to(&mut items));
        items
    }

    /// The items that have a value which passes.
    pub fn select(&self, passes: impl Fn(&K) -> bool) -> FixedBitSet {
        self.items_with(self.keys.iter().enumerate().filter(|(_, key)| passes(key)).map(|(place, _)| place))
    }
}

/// Values that are strings, in alphabetical order, so that they can be looked up rather than tried in turn.
pub struct WordIndex {
    pub spellings: NgramIndex,
    pub values: ValueIndex<()>,
}

impl WordIndex {
    pub fn knows(&self, word: &str) -> bool {
        self.spellings.strings.equal_to(word).next().is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.values.keys.is_empty()
    }

    /// The items that have a word which passes.
    pub fn select(&self, passes: impl Fn(&str) -> bool) -> FixedBitSet {
        self.values.items_with((0..self.values.keys.len()).filter(|&word| passes(self.spellings.strings.get(word))))
    }

    pub fn equal_to(&self, word: &str) -> FixedBitSet {
        self.values.items_with(self.spellings.strings.equal_to(word))
    }

    pub fn starting_with(&self, start: &str) -> FixedBitSet {
        self.values.items_with(self.spellings.strings.starting_with(start))
    }

    pub fn ending_with(&self, end: &str) -> FixedBitSet {
        let candidates = self.spellings.containing(end);
        self.values.items_with(candidates.ones().filter(|&word| self.spellings.strings.get(word).ends_with(end)))
    }

    pub fn containing(&self, piece: &str) -> FixedBitSet {
        self.values.items_with(self.spellings.containing(piece).ones())
    }
}
