//! What all the numbers prove together, with the count of mines.

use super::frontier::{CellIndex, Clue, Frontier};

/// Past this the numbers are too scattered to solve, which does not happen in real play.
const MOST_NODES: usize = 200_000;

pub struct Certainties {
    /// Each cell beside a number, with whether it is a mine if that is certain.
    pub cells: Vec<(CellIndex, Option<bool>)>,
    pub rest: Rest,
}

/// The unknown cells that touch no number.
pub enum Rest {
    All { are_mines: bool },
    Uncertain,
}

/// Bit `n` is set when `n` mines may have been used on the way to a node.
type Used = u128;

pub fn find(clues: &[Clue], unknown: usize, mines_left: Option<usize>) -> Option<Certainties> {
    let frontier = Frontier::explore(clues, MOST_NODES)?;
    let rest = unknown - frontier.layers.len();
    // With too many mines for `Used` to count, the total is left out of the reasoning.
    let mines_left = mines_left.filter(|&left| left.min(frontier.layers.len()) < Used::BITS as usize);
    let weight = usize::from(mines_left.is_some());
    let only = |count: usize| (1 as Used).checked_shl(count as u32).unwrap_or(0);
    let goal = mines_left.map_or(1, |left| only(left + 1).wrapping_sub(only(left.saturating_sub(rest))));

    let mut used: Vec<Used> = vec![0; frontier.next.len()];
    used[0] = 1;
    for node in 0..used.len() {
        frontier.choices(node).for_each(|(mines, to)| used[to] |= used[node] << (weight * mines));
    }
    // From the end back, each node keeps only the counts from which the goal is reached.
    let end = used.last_mut()?;
    *end &= goal;
    let totals = *end;
    let mut cells = Vec::with_capacity(frontier.layers.len());
    for (cell, layer) in frontier.layers.iter().rev() {
        let mut can_be = [false; 2];
        for node in layer.clone() {
            let mut kept = 0;
            for (mines, to) in frontier.choices(node) {
                let through = used[node] & used[to] >> (weight * mines);
                can_be[mines] |= through != 0;
                kept |= through;
            }
            used[node] = kept;
        }
        cells.push((*cell, (can_be[0] != can_be[1]).then_some(can_be[1])));
    }
    let rest = match mines_left.filter(|_| rest > 0) {
        Some(left) if totals == only(left) => Rest::All { are_mines: false },
        Some(left) if left >= rest && totals == only(left - rest) => Rest::All { are_mines: true },
        _ => Rest::Uncertain,
    };
    Some(Certainties { cells, rest })
}
