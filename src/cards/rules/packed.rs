//! Many short strings, kept in one allocation: following a pointer to each would cost more than reading it.

use super::bitset::{members, retain_among};
use fixedbitset::FixedBitSet;
use memchr::memmem::Finder;
use std::ops::Range;

#[derive(Debug, PartialEq)]
pub struct PackedStrings {
    all: String,
    /// Where each starts, then where the last ends.
    bounds: Vec<u32>,
}

impl PackedStrings {
    pub fn new<S: AsRef<str>>(strings: impl IntoIterator<Item = S>) -> Self {
        let mut packed = Self { all: String::new(), bounds: vec![0] };
        strings.into_iter().for_each(|string| packed.push(string.as_ref()));
        packed.shrink_to_fit();
        packed
    }

    pub fn push(&mut self, string: &str) {
        self.all.push_str(string);
        self.bounds.push(self.all.len() as u32);
    }

    /// By copying: an allocator may leave a block as it is when asked to shrink it by less than half.
    pub fn shrink_to_fit(&mut self) {
        (self.all, self.bounds) = (self.all.clone(), self.bounds.clone());
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    fn range(&self, place: usize) -> Range<usize> {
        self.bounds[place] as usize..self.bounds[place + 1] as usize
    }

    pub fn get(&self, place: usize) -> &str {
        &self.all[self.range(place)]
    }

    pub fn bytes(&self, place: usize) -> &[u8] {
        &self.all.as_bytes()[self.range(place)]
    }

    /// Keeps the members of `set` whose string passes.
    pub fn keep(&self, set: &mut FixedBitSet, mut passes: impl FnMut(&[u8]) -> bool) {
        // Touched first in a loop with no branch to mispredict, so that the waits for memory overlap.
        let members = members(set);
        let all = self.all.as_bytes();
        let at = |place: usize| all.get(place).copied().unwrap_or(0);
        let touch = |Range { start, end }: Range<usize>| at(start) ^ at(start.midpoint(end)) ^ at(end);
        std::hint::black_box(members.iter().fold(0, |sum, &place| sum ^ touch(self.range(place as usize))));
        retain_among(&members, set, |place| passes(self.bytes(place)));
    }

    pub fn keep_containing(&self, piece: &str, set: &mut FixedBitSet) {
        let finder = Finder::new(piece);
        self.keep(set, |string| finder.find(string).is_some());
    }

    /// For strings in alphabetical order: the places of those that start with `start`.
    pub fn starting_with(&self, start: &str) -> Range<usize> {
        let first = self.first_failing(0..self.len(), |string| string < start.as_bytes());
        // Most beginnings are rare, so the end is sought close by first.
        let mut reach = 4;
        while first + reach < self.len() && self.bytes(first + reach).starts_with(start.as_bytes()) {
            reach *= 8;
        }
        first..self.first_failing(first..self.len().min(first + reach), |string| string.starts_with(start.as_bytes()))
    }

    /// For strings in alphabetical order: the places of those equal to `string`.
    pub fn equal_to(&self, string: &str) -> impl Iterator<Item = usize> {
        let first = self.first_failing(0..self.len(), |other| other < string.as_bytes());
        (first..self.len()).take_while(move |&place| self.bytes(place) == string.as_bytes())
    }

    fn first_failing(&self, Range { mut start, mut end }: Range<usize>, passes: impl Fn(&[u8]) -> bool) -> usize {
        while start < end {
            let middle = start.midpoint(end);
            (start, end) = if passes(self.bytes(middle)) { (middle + 1, end) } else { (start, middle) };
        }
        start
    }
}
