//! Each card's printings are one range of places. This goes between sets of cards and sets of printings,
//! a machine word at a time where it can.

use crate::cards::rules::bitset::{count, members, retain};
use fixedbitset::FixedBitSet;
use std::ops::Range;

pub struct PrintingRanges {
    /// Where each card's range starts, then where the last ends.
    bounds: Vec<u32>,
    cards: Vec<u32>,
    firsts: FixedBitSet,
    lasts: FixedBitSet,
}

impl PrintingRanges {
    /// `cards` is each printing's card, in order.
    pub fn new(cards: Vec<u32>, card_count: usize) -> Self {
        let bounds: Vec<u32> =
            (0..=card_count as u32).map(|card| cards.partition_point(|&own| own < card) as u32).collect();
        let mut firsts = FixedBitSet::with_capacity(cards.len());
        let mut lasts = FixedBitSet::with_capacity(cards.len());
        for range in bounds.windows(2).filter(|range| range[0] < range[1]) {
            firsts.insert(range[0] as usize);
            lasts.insert(range[1] as usize - 1);
        }
        Self { bounds, cards, firsts, lasts }
    }

    pub fn printings_of(&self, card: usize) -> Range<usize> {
        self.bounds[card] as usize..self.bounds[card + 1] as usize
    }

    pub fn card_of(&self, printing: usize) -> usize {
        self.cards[printing] as usize
    }

    pub fn cards_of(&self, printings: &FixedBitSet) -> FixedBitSet {
        let mut cards = FixedBitSet::with_capacity(self.bounds.len() - 1);
        printings.ones().for_each(|printing| cards.insert(self.card_of(printing)));
        cards
    }

    /// Keeps the printings of these cards, walking whichever set is the smaller.
    pub fn keep_of_cards(&self, cards: &FixedBitSet, printings: &mut FixedBitSet) {
        if count(printings) < count(cards) {
            return retain(printings, |printing| cards[self.card_of(printing)]);
        }
        let mut kept = FixedBitSet::with_capacity(printings.len());
        members(cards).into_iter().for_each(|card| kept.insert(self.bounds[card as usize] as usize));
        // Taking a range's first bit from its last flips every bit of the range, and no other.
        let mut borrow = false;
        for (starts, &lasts) in kept.as_mut_slice().iter_mut().zip(self.lasts.as_slice()) {
            let difference;
            (difference, borrow) = lasts.borrowing_sub(*starts, borrow);
            *starts = difference ^ lasts;
        }
        printings.intersect_with(&kept);
    }

    /// Keeps each card's first printing among these.
    pub fn keep_first_of_each(&self, printings: &mut FixedBitSet) {
        // Taking one from a number clears its lowest set bit. Each range's last bit is set, to stop the borrow there.
        let mut borrow = false;
        let ends = self.firsts.as_slice().iter().zip(self.lasts.as_slice());
        for (block, (&firsts, &lasts)) in printings.as_mut_slice().iter_mut().zip(ends) {
            let difference;
            (difference, borrow) = (*block | lasts).borrowing_sub(firsts, borrow);
            *block &= !difference;
        }
    }
}
