use super::{Audience, Contents, DeckEntry, DeckEntryId, Zone, ZonedLine};
use crate::entries::rules::{EntryCard, EntryError, Finish, LineMatcher};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

/// Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum UndoStep {
    /// A difference rather than a total, as lines may have been matched since.
    Copies {
        zone: Zone,
        card: EntryCard,
        #[serde(default)]
        finish: Finish,
        by: i64,
        /// What the entry's id was, for it to have it again.
        #[serde(default)]
        id: Option<DeckEntryId>,
    },
    Line(ZonedLine),
    Details {
        name: String,
        format: String,
        audience: Audience,
    },
}

impl Contents {
    /// What would lead from here back to `before`.
    pub fn steps_back_to(&self, before: &Self) -> Vec<UndoStep> {
        let mut differences = BTreeMap::new();
        for (entry, sign) in
            before.entries.iter().map(|entry| (entry, 1)).chain(self.entries.iter().map(|entry| (entry, -1)))
        {
            let (_, by) = differences.entry((entry.key(), entry.id)).or_insert((entry, 0));
            *by += sign * i64::from(entry.quantity);
        }
        let mut differences: Vec<_> = differences.into_values().filter(|&(_, by)| by != 0).collect();
        // Removals first, to make room and to free their ids.
        differences.sort_by_key(|&(_, by)| by);
        let copies = differences.into_iter().map(|(entry, by)| {
            let DeckEntry { id, zone, card, finish, .. } = entry.clone();
            UndoStep::Copies { zone, card, finish, by, id: Some(id) }
        });
        let kept: HashSet<_> = self.unmatched_lines.iter().map(|each| each.id).collect();
        let lines = before.unmatched_lines.iter().filter(|each| !kept.contains(&each.id)).cloned().map(UndoStep::Line);
        let details = |deck: &Self| UndoStep::Details {
            name: deck.name.clone(),
            format: deck.format.clone(),
            audience: deck.audience,
        };
        copies.chain(lines).chain(Some(details(before)).filter(|before| *before != details(self))).collect()
    }

    pub fn undo(&mut self, matcher: &LineMatcher, steps: Vec<UndoStep>) -> Result<(), EntryError> {
        // The steps and the entries must agree on the printings that the catalogue has since learnt.
        self.complete_printings(matcher);
        for step in steps {
            match step {
                UndoStep::Copies { zone, card, finish, by, id } => {
                    let card = card.completed(matcher).unwrap_or(card);
                    let free_id = id.filter(|&id| self.entries.iter().all(|entry| entry.id != id));
                    let entry = DeckEntry::new(zone, card, finish, by.unsigned_abs() as u32);
                    if by > 0 {
                        self.add(DeckEntry { id: free_id.unwrap_or(DeckEntry::NEW), ..entry })?;
                    } else {
                        self.take(&entry);
                    }
                }
                UndoStep::Line(line) => self.unmatched_lines.push(line),
                UndoStep::Details { name, format, audience } => {
                    self.name = name;
                    self.format = format;
                    self.audience = audience;
                }
            }
        }
        Ok(())
    }

    fn take(&mut self, taken: &DeckEntry) {
        self.entries.retain_mut(|entry| {
            if entry.key() == taken.key() {
                entry.quantity = entry.quantity.saturating_sub(taken.quantity);
            }
            entry.quantity > 0
        });
    }
}
