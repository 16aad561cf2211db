use super::{DeckEntry, Zone};
use crate::entries::rules::EntryCard;
use serde::{Deserialize, Serialize};

/// A difference rather than a total, so that it leaves other edits alone. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoStep {
    pub zone: Zone,
    pub card: EntryCard,
    pub by: i64,
}

/// What would lead from `after` back to `before`.
pub fn undo_steps(before: &[DeckEntry], after: &[DeckEntry]) -> Vec<UndoStep> {
    let mut steps = std::collections::BTreeMap::new();
    for (entry, sign) in before.iter().map(|entry| (entry, 1)).chain(after.iter().map(|entry| (entry, -1))) {
        let (_, by) = steps.entry((entry.zone as u8, entry.card.printing_id)).or_insert((entry, 0));
        *by += sign * i64::from(entry.quantity);
    }
    steps
        .into_values()
        .filter(|&(_, by)| by != 0)
        .map(|(entry, by)| UndoStep { zone: entry.zone, card: entry.card.clone(), by })
        .collect()
}
