//! Every placement of mines on the frontier, which is the unknown cells beside a number, without listing each.
//!
//! Cells are decided one after another. Placements that have given the same mines to the numbers in progress
//! can be completed in the same ways, so they merge into one node.

use foldhash::HashMap;
use std::ops::Range;

/// Identifies a cell. It is below `MAX_CELLS`.
pub type CellIndex = usize;
pub const MAX_CELLS: usize = 1024;

pub struct Clue {
    pub mines: u8,
    pub cells: Vec<CellIndex>,
}

/// Each path from the first node to the last is a placement that meets every clue.
pub struct Frontier {
    /// For each node, the one after a safe cell and the one after a mine.
    pub next: Vec<[Option<u32>; 2]>,
    /// Each cell in its turn, with the nodes that decide it.
    pub layers: Vec<(CellIndex, Range<usize>)>,
}

/// The mines given so far to each clue in progress, in slots of four bits.
type Given = u128;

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

impl Frontier {
    /// Gives up past `most_nodes`, or with more than 32 clues in progress.
    pub fn explore(clues: &[Clue], most_nodes: usize) -> Option<Self> {
        let decisions = plan(clues)?;
        let mut given: Vec<Given> = vec![0];
        let mut next = Vec::new();
        let mut layers = Vec::with_capacity(decisions.len());
        let mut merged: HashMap<Given, u32> = HashMap::default();
        for decision in &decisions {
            let layer = next.len()..given.len();
            merged.clear();
            for node in layer.clone() {
                next.push([0, 1].map(|mine| {
                    let after = decision.after(given[node], mine)?;
                    Some(*merged.entry(after).or_insert_with(|| {
                        given.push(after);
                        given.len() as u32 - 1
                    }))
                }));
            }
            if given.len() > most_nodes {
                return None;
            }
            layers.push((decision.cell, layer));
        }
        next.push([None; 2]);
        Some(Self { next, layers })
    }

    /// Each way out of a node: the mines that it places, 0 or 1, and where it leads.
    pub fn choices(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        self.next[node].into_iter().enumerate().filter_map(|(mines, to)| Some((mines, to? as usize)))
    }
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
