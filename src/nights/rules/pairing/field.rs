use rand::{Rng, seq::SliceRandom};
use std::cmp::Reverse;

/// One rematch or second bye costs more than all else together.
pub const REPEAT_COST: i64 = 1 << 44;

/// The players to seat. Each is known by their place in the standings, from 0.
pub struct Field {
    pub points: Vec<u32>,
    /// How often each two have met. A bye is a meeting with oneself.
    pub meetings: Vec<Vec<u32>>,
}

impl Field {
    pub fn new(points: Vec<u32>) -> Self {
        Self { meetings: vec![vec![0; points.len()]; points.len()], points }
    }

    /// Squared, so that two short steps down are better than one long one.
    pub fn gap_cost(&self, one: usize, other: usize) -> i64 {
        i64::from(self.points[one].abs_diff(self.points[other])).pow(2)
    }

    /// Of these two sharing a table.
    pub fn cost(&self, one: usize, other: usize) -> i64 {
        REPEAT_COST * i64::from(self.meetings[one][other]) + self.gap_cost(one, other)
    }

    /// Everyone by points, and equals at random.
    pub fn shuffled(&self, rng: &mut impl Rng) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.points.len()).collect();
        order.shuffle(rng);
        order.sort_by_key(|&player| Reverse(self.points[player]));
        order
    }
}

/// The best player first at each table, the best table first, and a bye last.
pub fn in_order(mut tables: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    tables.iter_mut().for_each(|table| table.sort_unstable());
    tables.sort_by_key(|table| (table.len() == 1, table[0]));
    tables
}
