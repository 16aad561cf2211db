//! Chooses whom to ask for a list of cards: all that can be had, from as few members as can be.

use crate::entries::rules::take_up_to;
use std::cmp::Reverse;

/// The search is exact unless it takes more steps than this, which is some tens of milliseconds. It then keeps the
/// best that it has found, which is no worse than taking the most helpful lender each time.
const STEPS_MAX: usize = 10_000_000;

/// The cards that one member can lend, by their places in the list, and how many copies of each.
pub type Spares = Vec<(usize, u32)>;

/// Gives what to ask of each lender. Between two who are as helpful, the first is asked.
pub fn plan(needed: &[u32], lenders: &[Spares]) -> Vec<Spares> {
    let mut lacking = vec![0_u32; needed.len()];
    for &(card, copies) in lenders.iter().flatten() {
        lacking[card] = lacking[card].saturating_add(copies).min(needed[card]);
    }
    let best = greedy(lacking.clone(), lenders);
    let mut search = Search { lenders, is_free: vec![true; lenders.len()], chosen: Vec::new(), best, steps: 0 };
    search.extend(&lacking);
    let mut asked = vec![Spares::new(); lenders.len()];
    let offers = search.best.iter().flat_map(|&lender| lenders[lender].iter().map(move |&spare| (lender, spare)));
    let mut offers: Vec<_> = offers.collect();
    // A card's copies come from one lender if they can.
    offers.sort_by_key(|&(_, (card, copies))| (card, Reverse(copies.min(needed[card]))));
    for (lender, (card, copies)) in offers {
        asked[lender].extend(Some((card, take_up_to(&mut lacking[card], copies))).filter(|taken| taken.1 > 0));
    }
    asked
}

fn take(lacking: &mut [u32], spares: &Spares) {
    spares.iter().for_each(|&(card, copies)| _ = take_up_to(&mut lacking[card], copies));
}

fn gain(lacking: &[u32], spares: &Spares) -> u64 {
    spares.iter().map(|&(card, copies)| u64::from(copies.min(lacking[card]))).sum()
}

fn greedy(mut lacking: Vec<u32>, lenders: &[Spares]) -> Vec<usize> {
    let mut left: Vec<usize> = (0..lenders.len()).collect();
    let mut chosen = Vec::new();
    loop {
        let gains = left.iter().enumerate().map(|(place, &lender)| (gain(&lacking, &lenders[lender]), Reverse(place)));
        let Some((1.., Reverse(place))) = gains.max() else { return chosen };
        take(&mut lacking, &lenders[left[place]]);
        chosen.push(left.remove(place));
    }
}

struct Search<'a> {
    lenders: &'a [Spares],
    /// Neither chosen, nor already tried at a level above.
    is_free: Vec<bool>,
    chosen: Vec<usize>,
    best: Vec<usize>,
    steps: usize,
}

impl Search<'_> {
    /// Someone must lend the card that fewest have: each of them is tried in turn.
    fn extend(&mut self, lacking: &[u32]) {
        let mut holders = vec![Vec::new(); lacking.len()];
        let mut gains = vec![0; self.lenders.len()];
        for (lender, spares) in self.lenders.iter().enumerate().filter(|(lender, _)| self.is_free[*lender]) {
            self.steps += spares.len() + 1;
            gains[lender] = gain(lacking, spares);
            spares.iter().filter(|(card, _)| lacking[*card] > 0).for_each(|&(card, _)| holders[card].push(lender));
        }
        self.steps += lacking.len();
        let still_lacking = holders.into_iter().zip(lacking).filter(|(_, copies)| **copies > 0);
        let Some(mut candidates) = still_lacking.map(|(holders, _)| holders).min_by_key(Vec::len) else {
            self.best = self.chosen.clone();
            return;
        };
        let copies: u64 = lacking.iter().copied().map(u64::from).sum();
        let fewest = self.chosen.len() as u64 + copies.div_ceil(gains.iter().copied().max().unwrap_or(0).max(1));
        candidates.sort_by_key(|&lender| Reverse(gains[lender]));
        for &lender in &candidates {
            if self.steps > STEPS_MAX || self.best.len() as u64 <= fewest {
                break;
            }
            let mut left = lacking.to_vec();
            take(&mut left, &self.lenders[lender]);
            self.is_free[lender] = false;
            self.chosen.push(lender);
            self.extend(&left);
            self.chosen.pop();
        }
        candidates.into_iter().for_each(|lender| self.is_free[lender] = true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    fn totals<'a>(lenders: impl Iterator<Item = &'a Spares>, cards: usize) -> Vec<u32> {
        let mut totals = vec![0; cards];
        lenders.flatten().for_each(|&(card, copies)| totals[card] += copies);
        totals
    }

    #[test]
    fn the_most_helpful_lender_is_passed_over_when_two_others_are_enough() {
        let lenders = [vec![0, 1, 3, 4], vec![0, 1, 2], vec![3, 4, 5]];
        let lenders = lenders.map(|cards| cards.into_iter().map(|card| (card, 1)).collect());
        assert_eq!(plan(&[1; 6], &lenders).iter().map(Vec::len).collect::<Vec<_>>(), [0, 3, 3]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 300, ..ProptestConfig::default() })]

        #[test]
        fn all_is_asked_of_as_few_as_brute_force_finds(needed in vec(0..4_u32, 9), stocks in vec(vec(0..6_u32, 9), 0..9)) {
            let spares = |stock: &Vec<u32>| stock.iter().map(|copies| copies.saturating_sub(3)).enumerate().filter(|spare| spare.1 > 0).collect();
            let lenders: Vec<Spares> = stocks.iter().map(spares).collect();
            let reach = |group: u32| -> Vec<u32> {
                let members = lenders.iter().enumerate().filter(|(place, _)| group >> place & 1 == 1).map(|(_, spares)| spares);
                totals(members, 9).into_iter().zip(&needed).map(|(copies, &needed)| copies.min(needed)).collect()
            };
            let fewest = (0..1 << lenders.len()).filter(|&group| reach(group) == reach(u32::MAX)).map(u32::count_ones).min();

            let asked = plan(&needed, &lenders);
            prop_assert_eq!(totals(asked.iter(), 9), reach(u32::MAX));
            prop_assert_eq!(Some(asked.iter().filter(|cards| !cards.is_empty()).count() as u32), fewest);
            for (cards, stock) in asked.iter().zip(&stocks) {
                prop_assert!(cards.iter().all(|&(card, copies)| copies + 3 <= stock[card]));
            }
        }
    }
}
