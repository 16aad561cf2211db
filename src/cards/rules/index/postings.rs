use fixedbitset::FixedBitSet;
use multiversion::multiversion;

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

/// Plain x86-64 cannot count bits in one instruction, so the processor is asked at run time.
#[multiversion(targets("x86_64+avx2+popcnt"))]
pub fn count(set: &FixedBitSet) -> usize {
    set.as_slice().iter().map(|block| block.count_ones() as usize).sum()
}

/// The members of a set, in order. Looping on this rather than on the bits spares a mispredicted
/// branch every few members, each of which would stop the processor from fetching memory ahead.
#[multiversion(targets("x86_64+avx2+popcnt+bmi1"))]
pub fn members(set: &FixedBitSet) -> Vec<u32> {
    const AT_ONCE: usize = 4;
    let count = count(set);
    if count * AT_ONCE < set.as_slice().len() {
        let mut members = Vec::with_capacity(count);
        members.extend(set.ones().take(count).map(|member| member as u32));
        return members;
    }
    let (mut members, mut filled) = (vec![0; count + AT_ONCE], 0);
    for (&block, first) in set.as_slice().iter().zip((0..).step_by(usize::BITS as usize)) {
        // What is written past a block's last member is overwritten by the next block's.
        let (mut left, mut place) = (block, filled);
        filled += block.count_ones() as usize;
        loop {
            for member in &mut members[place..place + AT_ONCE] {
                *member = first + left.trailing_zeros();
                left &= left.wrapping_sub(1);
            }
            place += AT_ONCE;
            if left == 0 {
                break;
            }
        }
    }
    members.truncate(count);
    members
}

/// Keeps the members of `set` that pass.
pub fn retain(set: &mut FixedBitSet, passes: impl FnMut(usize) -> bool) {
    retain_among(&members(set), set, passes);
}

/// The same, when the members are already listed.
pub fn retain_among(members: &[u32], set: &mut FixedBitSet, mut passes: impl FnMut(usize) -> bool) {
    const BITS: usize = usize::BITS as usize;
    let blocks = set.as_mut_slice();
    for member in members.iter().map(|&member| member as usize) {
        blocks[member / BITS] ^= usize::from(!passes(member)) << (member % BITS);
    }
}
