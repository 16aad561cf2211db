//! A sample hand, with the London mulligan.

use super::odds::OPENING_HAND;
use rand::{Rng, RngExt};

/// Cards are places in the list of quantities that it was dealt from.
#[derive(Clone, Debug, PartialEq)]
pub struct SampleHand {
    pub cards: Vec<usize>,
    pub mulligans: u32,
    /// How many the player must still put under the library.
    pub to_put_back: u32,
    pub draws: u32,
    /// The copies left of each card, rather than a pile, as an entry may hold a million.
    library: Vec<u32>,
    bottom: Vec<usize>,
}

impl SampleHand {
    /// In a multiplayer game, the first mulligan is free.
    pub fn deal(quantities: Vec<u32>, mulligans: u32, is_first_free: bool, rng: &mut impl Rng) -> Self {
        let mut hand =
            Self { cards: Vec::new(), mulligans, to_put_back: 0, draws: 0, library: quantities, bottom: Vec::new() };
        (0..OPENING_HAND).for_each(|_| hand.take_top(rng));
        hand.to_put_back = mulligans.saturating_sub(is_first_free.into()).min(hand.cards.len() as u32);
        hand
    }

    pub fn can_mulligan(&self) -> bool {
        self.draws == 0 && (self.to_put_back as usize) < self.cards.len()
    }

    /// `place` is in the hand.
    pub fn put_back(&mut self, place: usize) {
        if self.to_put_back > 0 && place < self.cards.len() {
            self.to_put_back -= 1;
            self.bottom.push(self.cards.remove(place));
        }
    }

    pub fn can_draw(&self) -> bool {
        self.to_put_back == 0 && self.cards_left() > 0
    }

    pub fn draw(&mut self, rng: &mut impl Rng) {
        if self.can_draw() {
            self.draws += 1;
            self.take_top(rng);
        }
    }

    pub fn cards_left(&self) -> u32 {
        self.library.iter().sum::<u32>() + self.bottom.len() as u32
    }

    fn take_top(&mut self, rng: &mut impl Rng) {
        let shuffled: u32 = self.library.iter().sum();
        if shuffled == 0 {
            self.cards.extend(self.bottom.drain(..self.bottom.len().min(1)));
            return;
        }
        let mut depth = rng.random_range(0..shuffled);
        for (card, copies) in self.library.iter_mut().enumerate() {
            if depth < *copies {
                *copies -= 1;
                return self.cards.push(card);
            }
            depth -= *copies;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    #[test]
    fn a_mulligan_costs_a_card_which_is_drawn_last() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        assert_eq!(SampleHand::deal(vec![60], 1, true, rng).to_put_back, 0);
        assert!(!SampleHand::deal(vec![60], 7, false, rng).can_mulligan());
        let mut hand = SampleHand::deal(vec![1; 12], 2, true, rng);
        assert_eq!((hand.cards.len(), hand.to_put_back, hand.can_draw()), (7, 1, false));
        let put_back = hand.cards[3];
        hand.put_back(3);
        hand.put_back(3);
        assert_eq!((hand.cards.len(), hand.can_mulligan()), (6, true));
        (0..20).for_each(|_| hand.draw(rng));
        assert_eq!((hand.cards.last(), hand.draws, hand.can_mulligan()), (Some(&put_back), 6, false));
        hand.cards.sort_unstable();
        assert_eq!(hand.cards, Vec::from_iter(0..12));
    }

    #[test]
    fn hands_hold_a_card_as_often_as_the_odds_say() {
        let rng = &mut ChaCha8Rng::seed_from_u64(2);
        for (quantities, card) in [(vec![4, 0, 56], 0), (vec![56, 0, 4], 2)] {
            let hands = (0..5000).map(|_| SampleHand::deal(quantities.clone(), 0, false, rng));
            let share = hands.filter(|hand| hand.cards.contains(&card)).count() as f64 / 5000.0;
            assert!((share - 0.3995).abs() < 0.02, "{share}");
        }
    }
}
