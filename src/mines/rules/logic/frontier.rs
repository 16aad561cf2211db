//! Solves the frontier, which is every unknown cell beside a number, without listing each placement of its mines.
//!
//! Cells are decided one after another. Placements that have given the same mines to the numbers in progress
//! can be completed in the same ways, so they merge into one node that records how many mines they may have used.

use foldhash::HashMap;

/// Identifies a cell. It is below `MAX_CELLS`.
pub type CellIndex = usize;
pub const MAX_CELLS: usize = 1024;

/// Past this the numbers are too scattered to solve, which does not happen in real play.
const MOST_NODES: usize = 200_000;

pub struct Clue {
    pub mines: u8,
    pub cells: Vec<CellIndex>,
}

pub struct Deductions {
    /// Each cell beside a number, with whether it is a mine if that is certain.
    pub cells: Vec<(CellIndex, Option<bool>)>,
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

/// What deciding one cell does to one clue.
#[derive(Clone, Copy)]
struct ClueUpdate {
    shift: u32,
    mines: u8,
    cells_after: u8,
}

struct Decision {
    cell: CellIndex,
    updates: Vec<ClueUpdate>,
}

struct Node {
    given: Given,
    used: Used,
    /// After a safe cell, and after a mine.
    next: [Option<u32>; 2],
}

pub fn solve(clues: &[Clue], unknown: usize, mines_left: Option<usize>) -> Option<Deductions> {
    let decisions = plan(clues)?;
    let rest = unknown - decisions.len();
    // With too many mines for `Used` to count, the total is left out of the reasoning.
    let mines_left = mines_left.filter(|&left| left.min(decisions.len()) < Used::BITS as usize);
    let weight = u32::from(mines_left.is_some());
    let only = |count: usize| (1 as Used).checked_shl(count as u32).unwrap_or(0);
    let goal = mines_left.map_or(1, |left| only(left + 1).wrapping_sub(only(left.saturating_sub(rest))));

    let (mut nodes, starts) = explore(&decisions, weight)?;
    // From the end back, each node keeps only the counts from which the goal is reached.
    let end = nodes.last_mut()?;
    end.used &= goal;
    let totals = end.used;
    let mut cells = Vec::with_capacity(decisions.len());
    for (decision, layer) in decisions.iter().zip(starts.windows(2)).rev() {
        let mut can_be = [false; 2];
        for node in layer[0]..layer[1] {
            let Node { used, next, .. } = nodes[node];
            let through = |choice: usize, weight| next[choice].map_or(0, |to| used & nodes[to as usize].used >> weight);
            let if_safe = through(0, 0);
            let if_mine = through(1, weight);
            can_be = [can_be[0] | (if_safe != 0), can_be[1] | (if_mine != 0)];
            nodes[node].used = if_safe | if_mine;
        }
        cells.push((decision.cell, (can_be[0] != can_be[1]).then_some(can_be[1])));
    }
    let rest = match mines_left.filter(|_| rest > 0) {
        Some(left) if totals == only(left) => Rest::All { are_mines: false },
        Some(left) if left >= rest && totals == only(left - rest) => Rest::All { are_mines: true },
        _ => Rest::Uncertain,
    };
    Some(Deductions { cells, rest })
}

/// Gives the nodes, a layer for each decision, and where each layer starts. Only the last node meets every clue.
fn explore(decisions: &[Decision], weight: u32) -> Option<(Vec<Node>, Vec<usize>)> {
    let mut nodes = vec![Node { given: 0, used: 1, next: [None; 2] }];
    let mut starts = vec![0];
    let mut merged: HashMap<Given, u32> = HashMap::default();
    for decision in decisions {
        let layer = *starts.last()?..nodes.len();
        starts.push(layer.end);
        merged.clear();
        for (node, mine) in layer.flat_map(|node| [(node, 0), (node, 1)]) {
            let Some(given) = decision.after(nodes[node].given, mine) else { continue };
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

impl Decision {
    fn after(&self, mut given: Given, mine: u8) -> Option<Given> {
        for &ClueUpdate { shift, mines, cells_after } in &self.updates {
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
fn plan(clues: &[Clue]) -> Option<Vec<Decision>> {
    let mut clues_by_cell: Vec<(CellIndex, usize)> =
        clues.iter().enumerate().flat_map(|(index, clue)| clue.cells.iter().map(move |&cell| (cell, index))).collect();
    clues_by_cell.sort_unstable();
    let mut cells_left: Vec<u8> = clues.iter().map(|clue| clue.cells.len() as u8).collect();
    let mut slots = vec![0; clues.len()];
    let mut free_slots = u32::MAX;
    let mut decisions = Vec::new();
    let mut is_planned = [false; MAX_CELLS];
    let mut begun = Vec::<usize>::new();
    // The clue nearest its end goes next, which frees its slot soonest.
    while let Some(clue) = (begun.iter().copied().min_by_key(|&clue| cells_left[clue]))
        .or_else(|| cells_left.iter().position(|&left| left > 0))
    {
        let cell = *clues[clue].cells.iter().find(|&&cell| !is_planned[cell])?;
        is_planned[cell] = true;
        let first = clues_by_cell.partition_point(|&(listed, _)| listed < cell);
        let mut updates = Vec::new();
        let mut freed = 0;
        for &(_, clue) in clues_by_cell[first..].iter().take_while(|&&(listed, _)| listed == cell) {
            if usize::from(cells_left[clue]) == clues[clue].cells.len() {
                slots[clue] = (free_slots != 0).then(|| free_slots.trailing_zeros())?;
                free_slots &= free_slots - 1;
                begun.push(clue);
            }
            cells_left[clue] -= 1;
            freed |= u32::from(cells_left[clue] == 0) << slots[clue];
            let shift = 4 * slots[clue];
            updates.push(ClueUpdate { shift, mines: clues[clue].mines, cells_after: cells_left[clue] });
        }
        free_slots |= freed;
        begun.retain(|&clue| cells_left[clue] > 0);
        decisions.push(Decision { cell, updates });
    }
    Some(decisions)
}
