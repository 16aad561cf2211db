//! How much of each set a member has.

use super::Inventory;
use crate::{
    base::Day,
    cards::rules::{catalogue::Catalogue, records::Mark},
};
use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetCompletion {
    pub code: String,
    pub name: String,
    pub released: Day,
    /// Its cards of which the member has a paper copy from this set, in any variant or language.
    pub owned: u32,
    pub total: u32,
}

/// The sets that the member has begun, the most complete first.
pub fn by_set(inventory: &Inventory, catalogue: &Catalogue) -> Vec<SetCompletion> {
    let on_paper = inventory.entries.iter().filter(|entry| {
        let details = inventory.details_of(entry);
        details.kind.is_paper() && details.unlisted_set.is_none()
    });
    let held = on_paper.filter_map(|entry| entry.printing).map(|at| &catalogue.printings()[at]);
    let held: HashSet<(u32, u32)> = held.map(|printing| (printing.set, printing.card)).collect();
    let mut sets = vec![SetCompletion::default(); catalogue.records.sets.len()];
    // A card's printings are side by side, so each set meets them in a row.
    let mut last_cards = vec![None; sets.len()];
    for printing in catalogue.printings().iter().filter(|printing| !printing.is(Mark::Digital)) {
        if last_cards[printing.set as usize].replace(printing.card) != Some(printing.card) {
            let set = &mut sets[printing.set as usize];
            set.released = if set.total == 0 { printing.released } else { set.released.min(printing.released) };
            set.total += 1;
            set.owned += u32::from(held.contains(&(printing.set, printing.card)));
        }
    }
    let begun = sets.into_iter().zip(&catalogue.records.sets).filter(|(counts, _)| counts.owned > 0);
    let mut begun: Vec<SetCompletion> =
        begun.map(|(counts, set)| SetCompletion { code: set.code.clone(), name: set.name.clone(), ..counts }).collect();
    begun.sort_by_key(|set| Reverse((set.owned * 1000 / set.total, set.released)));
    begun
}
