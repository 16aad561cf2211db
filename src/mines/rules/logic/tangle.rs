//! Weighs every way of placing mines around all the numbers at once, without listing the ways.
//!
//! Cells are decided one after another. Two ways that leave the same needs for the numbers in progress have
//! the same future, so they merge into one node, which remembers how many mines they may have used.

use super::solver::{PLACES, Place};
use foldhash::HashMap;

/// Past this the numbers are too scattered to weigh, which real play does not bring about.
const MOST_NODES: usize = 200_000;

pub struct Clue {
    pub mines: u8,
    pub cells: Vec<Place>,
}

pub struct Verdicts {
    /// Each cell beside a number, with whether it is a mine if that is certain.
    pub cells: Vec<(Place, Option<bool>)>,
    pub rest: Rest,
}

/// The unknown cells that touch no number.
pub enum Rest {
    All { are_mines: bool },
    Uncertain,
}

/// The mines given so far to each clue in progress, in slots of four bits.
type Given = u128;
/// Bit `n` is set when `n` mines may have been used.
type Used = u128;

/// One cell's bearing on one clue.
#[derive(Clone, Copy)]
struct Touch {
    shift: u32,
    mines: u8,
    cells_after: u8,
}

struct Turn {
    cell: Place,
    touches: Vec<Touch>,
}

struct Node {
    given: Given,
    used: Used,
    /// After a safe cell, and after a mine.
    next: [Option<u32>; 2],
}

pub fn untangle(clues: &[Clue], unknown: usize, mines_left: Option<usize>) -> Option<Verdicts> {
    let turns = plan(clues)?;
    let rest = unknown - turns.len();
    // With too many mines for `Used` to count, the total is left out of the reasoning.
    let mines_left = mines_left.filter(|&left| left.min(turns.len()) < Used::BITS as usize);
    let weight = u32::from(mines_left.is_some());
    let only = |count: usize| (1 as Used).checked_shl(count as u32).unwrap_or(0);
    let goal = mines_left.map_or(1, |left| only(left + 1).wrapping_sub(only(left.saturating_sub(rest))));

    let (mut nodes, starts) = explore(&turns, weight)?;
    // From the end back, each node keeps only the counts from which the goal is reached.
    let end = nodes.last_mut()?;
    end.used &= goal;
    let totals = end.used;
    let mut cells = Vec::with_capacity(turns.len());
    for (turn, layer) in turns.iter().zip(starts.windows(2)).rev() {
        let mut can_be = [false; 2];
        for node in layer[0]..layer[1] {
            let Node { used, next, .. } = nodes[node];
            let through = |choice: usize, weight| next[choice].map_or(0, |to| used & nodes[to as usize].used >> weight);
            let if_safe = through(0, 0);
            let if_mine = through(1, weight);
            can_be = [can_be[0] | (if_safe != 0), can_be[1] | (if_mine != 0)];
            nodes[node].used = if_safe | if_mine;
        }
        cells.push((turn.cell, (can_be[0] != can_be[1]).then_some(can_be[1])));
    }
    let rest = match mines_left.filter(|_| rest > 0) {
        Some(left) if totals == only(left) => Rest::All { are_mines: false },
        Some(left) if left >= rest && totals == only(left - rest) => Rest::All { are_mines: true },
        _ => Rest::Uncertain,
    };
    Some(Verdicts { cells, rest })
}

/// Gives the nodes, turn by turn, and where each turn's begin. The last node is the only one with all clues met.
fn explore(turns: &[Turn], weight: u32) -> Option<(Vec<Node>, Vec<usize>)> {
    let mut nodes = vec![Node { given: 0, used: 1, next: [None; 2] }];
    let mut starts = vec![0];
    let mut merged: HashMap<Given, u32> = HashMap::default();
    for turn in turns {
        let layer = *starts.last()?..nodes.len();
        starts.push(layer.end);
        merged.clear();
        for (node, mine) in layer.flat_map(|node| [(node, 0), (node, 1)]) {
            let Some(given) = turn.after(nodes[node].given, mine) else { continue };
            let to = *merged.entry(given).or_insert_with(|| {
                nodes.push(Node { given, used: 0, next: [None; 2] });
                nodes.len() as u32 - 1
            });
            nodes[to as usize].used |= nodes[node].used << (weight * u32::from(mine));
            nodes[node].next[usize::from(mine)] = Some(to);
        }
        if nodes.len() > MOST_NODES {
            return None;
        }
    }
    Some((nodes, starts))
}

impl Turn {
    fn after(&self, mut given: Given, mine: u8) -> Option<Given> {
        for &Touch { shift, mines, cells_after } in &self.touches {
            let count = ((given >> shift) as u8 & 0xf) + mine;
            if count > mines || count + cells_after < mines {
                return None;
            }
            given = given & !(0xf << shift) | Given::from(if cells_after == 0 { 0 } else { count }) << shift;
        }
        Some(given)
    }
}

/// Orders the cells along the chains of clues, so that few clues are in progress at a time.
fn plan(clues: &[Clue]) -> Option<Vec<Turn>> {
    let mut holders: Vec<(Place, usize)> =
        clues.iter().enumerate().flat_map(|(index, clue)| clue.cells.iter().map(move |&cell| (cell, index))).collect();
    holders.sort_unstable();
    let mut cells_left: Vec<u8> = clues.iter().map(|clue| clue.cells.len() as u8).collect();
    let mut slots = vec![0; clues.len()];
    let mut free_slots = u32::MAX;
    let mut turns = Vec::new();
    let mut is_planned = [false; PLACES];
    let mut begun = Vec::<usize>::new();
    // The clue nearest its end goes next, which frees its slot soonest.
    while let Some(clue) = (begun.iter().copied().min_by_key(|&clue| cells_left[clue]))
        .or_else(|| cells_left.iter().position(|&left| left > 0))
    {
        let cell = *clues[clue].cells.iter().find(|&&cell| !is_planned[cell])?;
        is_planned[cell] = true;
        let first = holders.partition_point(|&(held, _)| held < cell);
        let mut touches = Vec::new();
        let mut freed = 0;
        for &(_, clue) in holders[first..].iter().take_while(|&&(held, _)| held == cell) {
            if usize::from(cells_left[clue]) == clues[clue].cells.len() {
                slots[clue] = (free_slots != 0).then(|| free_slots.trailing_zeros())?;
                free_slots &= free_slots - 1;
                begun.push(clue);
            }
            cells_left[clue] -= 1;
            freed |= u32::from(cells_left[clue] == 0) << slots[clue];
            touches.push(Touch { shift: 4 * slots[clue], mines: clues[clue].mines, cells_after: cells_left[clue] });
        }
        free_slots |= freed;
        begun.retain(|&clue| cells_left[clue] > 0);
        turns.push(Turn { cell, touches });
    }
    Some(turns)
}
