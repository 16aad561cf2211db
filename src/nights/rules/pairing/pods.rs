//! Commander tables, with the fewest repeated opponents, then the smallest gaps in points.
//!
//! No quick method is known to find the best seating of many players. This one swaps players while that helps, then
//! shakes the tables a little and tries again.

use super::field::{Field, in_order};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// A shake costs in proportion to the players, so a larger room gets fewer.
const SHAKES_TIMES_PLAYERS: usize = 8000;
const MOST_SHAKES: usize = 400;

/// For three players or more.
pub fn seat(field: &Field, rng: &mut impl Rng) -> Vec<Vec<usize>> {
    let order = field.shuffled(rng);
    let costs: Vec<Vec<i64>> =
        (0..order.len()).map(|one| (0..order.len()).map(|other| field.cost(one, other)).collect()).collect();
    let mut best = Seating::of(&order, &costs);
    best.settle(order.clone());
    for _ in 0..MOST_SHAKES.min(SHAKES_TIMES_PLAYERS / order.len()) {
        let mut next = best.clone();
        let moved = next.shake(rng);
        next.settle(moved);
        if next.cost() <= best.cost() {
            best = next;
        }
    }
    in_order(best.tables)
}

/// Fours, then as few threes as it takes. Five players are one table.
pub(super) fn table_sizes(players: usize) -> Vec<usize> {
    let threes = (4 - players % 4) % 4;
    match players.checked_sub(3 * threes) {
        Some(in_fours) => [vec![4; in_fours / 4], vec![3; threes]].concat(),
        None => vec![players],
    }
}

#[derive(Clone)]
struct Seating<'a> {
    /// Of each two players sharing a table.
    costs: &'a [Vec<i64>],
    tables: Vec<Vec<usize>>,
    table_of: Vec<usize>,
}

impl<'a> Seating<'a> {
    fn of(order: &[usize], costs: &'a [Vec<i64>]) -> Self {
        let mut queue = order.iter().copied();
        let tables: Vec<Vec<usize>> =
            table_sizes(order.len()).into_iter().map(|size| queue.by_ref().take(size).collect()).collect();
        let mut table_of = vec![0; order.len()];
        for (number, table) in tables.iter().enumerate() {
            table.iter().for_each(|&player| table_of[player] = number);
        }
        Self { costs, tables, table_of }
    }

    fn cost(&self) -> i64 {
        (0..self.table_of.len()).map(|player| self.cost_in_seat(player, player)).sum()
    }

    /// Of `player` with the others at the table of `seated`, in whose place they would sit.
    fn cost_in_seat(&self, player: usize, seated: usize) -> i64 {
        let others = self.tables[self.table_of[seated]].iter().filter(|&&other| other != seated);
        others.map(|&other| self.costs[player][other]).sum()
    }

    /// Swaps until none of these players, nor any whom a swap affects, would gain by it.
    fn settle(&mut self, mut unsettled: Vec<usize>) {
        while let Some(one) = unsettled.pop() {
            let own = self.cost_in_seat(one, one);
            let gain = |other| {
                own + self.cost_in_seat(other, other) - self.cost_in_seat(one, other) - self.cost_in_seat(other, one)
            };
            let elsewhere = (0..self.table_of.len()).filter(|&other| self.table_of[other] != self.table_of[one]);
            if let Some((1.., other)) = elsewhere.map(|other| (gain(other), other)).max() {
                let affected = self.swap(one, other);
                unsettled.retain(|player| !affected.contains(player));
                unsettled.extend(affected);
            }
        }
    }

    /// Moves a player, by preference an ill-seated one, twice at random. Gives those affected.
    fn shake(&mut self, rng: &mut impl Rng) -> Vec<usize> {
        let players: Vec<usize> = (0..self.table_of.len()).collect();
        let unease = |&player: &usize| self.cost_in_seat(player, player) as f64 + 1.0;
        let one = players.choose_weighted(rng, unease).copied().unwrap_or_default();
        let [other, third, fourth] = [(); 3].map(|()| rng.random_range(0..players.len()));
        [self.swap(one, other), self.swap(third, fourth)].concat()
    }

    /// Gives the players of both tables.
    fn swap(&mut self, one: usize, other: usize) -> Vec<usize> {
        let (first, second) = (self.table_of[one], self.table_of[other]);
        if first == second {
            return Vec::new();
        }
        for (table, leaving, coming) in [(first, one, other), (second, other, one)] {
            self.tables[table].retain(|&player| player != leaving);
            self.tables[table].push(coming);
        }
        self.table_of.swap(one, other);
        [self.tables[first].as_slice(), &self.tables[second]].concat()
    }
}
