use super::postings::{Postings, post};
use crate::cards::rules::{bitset::full, packed::PackedStrings};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

const GRAM: usize = 3;
const RAREST_GRAMS: usize = 3;

/// Strings that can be found by any piece, through their n-grams of one to three bytes.
pub struct NgramIndex {
    pub strings: PackedStrings,
    grams: HashMap<u32, Postings>,
}

fn gram(bytes: &[u8]) -> u32 {
    bytes.iter().fold(1, |gram, &byte| gram << 8 | u32::from(byte))
}

impl NgramIndex {
    pub fn new(strings: PackedStrings) -> Self {
        let mut grams: HashMap<u32, Vec<u32>> = HashMap::default();
        for place in 0..strings.len() {
            for run in (1..=GRAM).flat_map(|length| strings.bytes(place).windows(length)) {
                post(grams.entry(gram(run)).or_default(), place);
            }
        }
        let grams = grams.into_iter().map(|(gram, postings)| (gram, Postings::new(postings, strings.len()))).collect();
        Self { strings, grams }
    }

    /// Keeps the strings that have the rarest n-grams of `piece`. Reading those left is quicker than going on.
    pub fn keep_likely(&self, piece: &str, set: &mut FixedBitSet) {
        let runs = piece.as_bytes().windows(piece.len().clamp(1, GRAM));
        let Some(mut postings) = runs.map(|run| self.grams.get(&gram(run))).collect::<Option<Vec<_>>>() else {
            return set.clear();
        };
        postings.sort_unstable_by_key(|postings| postings.count());
        postings.iter().take(RAREST_GRAMS).for_each(|postings| postings.narrow(set));
    }

    pub fn keep_containing(&self, piece: &str, set: &mut FixedBitSet) {
        self.keep_likely(piece, set);
        if piece.len() > GRAM {
            self.strings.keep_containing(piece, set);
        }
    }

    pub fn containing(&self, piece: &str) -> FixedBitSet {
        let mut set = full(self.strings.len());
        self.keep_containing(piece, &mut set);
        set
    }
}
