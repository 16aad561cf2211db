//! Counts the boards that fit the numbers and the count of mines, and those among them where each cell is a mine.
//!
//! No board has more than 2⁷²⁰ placements, so an `f64` never overflows, and a count is zero only if it truly is.

use super::frontier::{CellIndex, Clue, Frontier};
use std::ops::Range;

/// These two keep a count within a few milliseconds and megabytes.
const MOST_NODES: usize = 20_000;
const MOST_COUNTS: usize = 400_000;

/// The boards on which a cell is safe, and those on which it is a mine.
pub type Boards = [f64; 2];

pub struct Counted {
    pub cells: Vec<(CellIndex, Boards)>,
    /// For any of the unknown cells that touch no number, in proportion.
    pub rest: Boards,
}

/// For each node, a count for each number of mines that may have been used on the way to it.
struct Table {
    used: Vec<Range<usize>>,
    starts: Vec<usize>,
    size: usize,
}

impl Table {
    fn new(frontier: &Frontier) -> Self {
        let mut used = vec![0..0; frontier.next.len()];
        used[0] = 0..1;
        let mut starts = Vec::with_capacity(used.len());
        let mut size = 0;
        for node in 0..used.len() {
            let Range { start, end } = used[node];
            for (mines, to) in frontier.choices(node) {
                let least = if used[to].is_empty() { usize::MAX } else { used[to].start };
                used[to] = least.min(start + mines)..used[to].end.max(end + mines);
            }
            starts.push(size);
            size += end - start;
        }
        Self { used, starts, size }
    }

    /// Pairs each count of `node` with the count of `to` that it becomes, once `mines` more are placed.
    fn links(&self, node: usize, mines: usize, to: usize) -> impl Iterator<Item = (usize, usize)> {
        let from = self.starts[node];
        (from..from + self.used[node].len())
            .zip(self.starts[to] + self.used[node].start + mines - self.used[to].start..)
    }
}

pub fn count(clues: &[Clue], unknown: usize, mines_left: usize) -> Option<Counted> {
    let frontier = Frontier::explore(clues, MOST_NODES)?;
    let table = Some(Table::new(&frontier)).filter(|table| table.size <= MOST_COUNTS)?;
    let end = frontier.next.len() - 1;

    let mut ways_to = vec![0.0; table.size];
    ways_to[0] = 1.0;
    for node in 0..end {
        for (mines, to) in frontier.choices(node) {
            table.links(node, mines, to).for_each(|(before, after)| ways_to[after] += ways_to[before]);
        }
    }

    // The mines that the frontier leaves are spread over the other cells.
    let others = unknown - frontier.layers.len();
    let spreads = binomials(others, mines_left);
    let mut ways_on = vec![0.0; table.size];
    let mut rest = [0.0; 2];
    for (used, place) in table.used[end].clone().zip(table.starts[end]..) {
        if let Some(left) = mines_left.checked_sub(used).filter(|&left| left <= others) {
            ways_on[place] = spreads[left];
            let boards = ways_to[place] * spreads[left];
            rest = [rest[0] + boards * (others - left) as f64, rest[1] + boards * left as f64];
        }
    }

    let mut cells = Vec::with_capacity(frontier.layers.len());
    for (cell, layer) in frontier.layers.iter().rev() {
        let mut boards = [0.0; 2];
        for node in layer.clone() {
            for (mines, to) in frontier.choices(node) {
                for (before, after) in table.links(node, mines, to) {
                    ways_on[before] += ways_on[after];
                    boards[mines] += ways_to[before] * ways_on[after];
                }
            }
        }
        cells.push((*cell, boards));
    }
    Some(Counted { cells, rest })
}

/// The ways to put 0, 1, and so on up to `most` mines on so many cells.
fn binomials(cells: usize, most: usize) -> Vec<f64> {
    let mut ways = vec![1.0; most.min(cells) + 1];
    for mines in 1..ways.len() {
        ways[mines] = ways[mines - 1] * ((cells + 1 - mines) as f64 / mines as f64);
    }
    ways
}
