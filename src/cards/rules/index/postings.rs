use fixedbitset::FixedBitSet;

/// The cards that hold something, in whichever form is smaller.
pub enum Postings {
    Few(Box<[u32]>),
    Many(FixedBitSet),
}

impl Postings {
    /// `cards` is in order.
    pub fn new(cards: Vec<u32>, card_count: usize) -> Self {
        if cards.len() * 32 < card_count {
            return Self::Few(cards.into());
        }
        let mut set = FixedBitSet::with_capacity(card_count);
        set.extend(cards.iter().map(|&card| card as usize));
        Self::Many(set)
    }

    pub fn rough_count(&self) -> usize {
        match self {
            Self::Few(cards) => cards.len(),
            Self::Many(cards) => cards.len(),
        }
    }

    pub fn narrow(&self, set: &mut FixedBitSet) {
        match self {
            Self::Few(_) => {
                let mut own = FixedBitSet::with_capacity(set.len());
                self.add_to(&mut own);
                set.intersect_with(&own);
            }
            Self::Many(cards) => set.intersect_with(cards),
        }
    }

    pub fn add_to(&self, set: &mut FixedBitSet) {
        match self {
            Self::Few(cards) => cards.iter().for_each(|&card| set.insert(card as usize)),
            Self::Many(cards) => set.union_with(cards),
        }
    }
}

pub fn full(count: usize) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(count);
    set.insert_range(..);
    set
}

/// Notes that `card`, the latest so far, holds something.
pub fn post(cards: &mut Vec<u32>, card: usize) {
    if cards.last() != Some(&(card as u32)) {
        cards.push(card as u32);
    }
}

/// Keeps the members of `set` that pass.
pub fn retain(set: &mut FixedBitSet, mut passes: impl FnMut(usize) -> bool) {
    const BITS: usize = usize::BITS as usize;
    for (index, block) in set.as_mut_slice().iter_mut().enumerate() {
        let mut left = *block;
        while left != 0 {
            let bit = left.trailing_zeros() as usize;
            left &= left - 1;
            *block ^= usize::from(!passes(index * BITS + bit)) << bit;
        }
    }
}
