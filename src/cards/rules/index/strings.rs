use super::postings::{Postings, post};
use crate::cards::rules::{bitset::full, packed::Packed};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

const GRAM: usize = 3;
const RAREST_RUNS: usize = 3;

/// Strings that can be found by any piece, through every run of one to three bytes in them.
pub struct Searchable {
    pub strings: Packed,
    grams: HashMap<u32, Postings>,
}

fn gram(bytes: &[u8]) -> u32 {
    bytes.iter().fold(1, |gram, &byte| gram << 8 | u32::from(byte))
}

impl Searchable {
    pub fn new(strings: Packed) -> Self {
        let mut grams: HashMap<u32, Vec<u32>> = HashMap::default();
        for place in 0..strings.len() {
            for run in (1..=GRAM).flat_map(|length| strings.bytes(place).windows(length)) {
                post(grams.entry(gram(run)).or_default(), place);
            }
        }
        let grams = grams.into_iter().map(|(gram, holders)| (gram, Postings::new(holders, strings.len()))).collect();
        Self { strings, grams }
    }

    /// Keeps the strings that have the rarest runs of `piece`. Reading those left is quicker than going on.
    pub fn keep_likely(&self, piece: &str, set: &mut FixedBitSet) {
        let runs = piece.as_bytes().windows(piece.len().clamp(1, GRAM));
        let Some(mut holders) = runs.map(|run| self.grams.get(&gram(run))).collect::<Option<Vec<_>>>() else {
            return set.clear();
        };
        holders.sort_unstable_by_key(|holders| holders.count());
        holders.iter().take(RAREST_RUNS).for_each(|holders| holders.narrow(set));
    }

    pub fn keep_holding(&self, piece: &str, set: &mut FixedBitSet) {
        self.keep_likely(piece, set);
        if piece.len() > GRAM {
            self.strings.keep_holding(piece, set);
        }
    }

    pub fn holding(&self, piece: &str) -> FixedBitSet {
        let mut set = full(self.strings.len());
        self.keep_holding(piece, &mut set);
        set
    }
}
