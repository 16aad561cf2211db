//! Sets of cards or of printings, one bit for each.

use fixedbitset::FixedBitSet;
use multiversion::multiversion;

pub fn full(count: usize) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(count);
    set.insert_range(..);
    set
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
    let mut members = vec![0; count + AT_ONCE];
    let mut filled = 0;
    for (&block, first) in set.as_slice().iter().zip((0..).step_by(usize::BITS as usize)) {
        // What is written past a block's last member is overwritten by the next block's.
        let mut left = block;
        let mut place = filled;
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
