use fixedbitset::FixedBitSet;

/// The cards that hold something, in whichever form is quicker to add to a set.
pub enum Postings {
    Few(Box<[u32]>),
    /// With their count.
    Many(FixedBitSet, usize),
}

impl Postings {
    /// `cards` is in order.
    pub fn new(cards: Vec<u32>, card_count: usize) -> Self {
        if cards.len() * 128 < card_count {
            return Self::Few(cards.into());
        }
        let mut set = FixedBitSet::with_capacity(card_count);
        set.extend(cards.iter().map(|&card| card as usize));
        Self::Many(set, cards.len())
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Few(cards) => cards.len(),
            Self::Many(_, count) => *count,
        }
    }

    pub fn narrow(&self, set: &mut FixedBitSet) {
        match self {
            Self::Few(_) => {
                let mut own = FixedBitSet::with_capacity(set.len());
                self.add_to(&mut own);
                set.intersect_with(&own);
            }
            Self::Many(cards, _) => set.intersect_with(cards),
        }
    }

    pub fn add_to(&self, set: &mut FixedBitSet) {
        match self {
            Self::Few(cards) => cards.iter().for_each(|&card| set.insert(card as usize)),
            Self::Many(cards, _) => set.union_with(cards),
        }
    }
}

/// Notes that `card`, the latest so far, holds something.
pub fn post(cards: &mut Vec<u32>, card: usize) {
    if cards.last() != Some(&(card as u32)) {
        cards.push(card as u32);
    }
}
