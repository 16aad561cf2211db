//! A whole collection, as an import changes it.

use super::{Copies, ENTRIES_MAX, EntryKey};
use crate::entries::rules::{EntryError, Line, LineMatcher, QUANTITY_MAX};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inventory {
    pub entries: BTreeMap<EntryKey, Copies>,
    pub unmatched_lines: Vec<Line>,
    /// What would reverse the latest import.
    pub undo: Vec<UndoStep>,
}

/// Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UndoStep {
    Take(EntryKey, u32),
    Give(Copies),
    #[serde(rename = "take_stray")]
    TakeUnmatched(Line),
    #[serde(rename = "give_stray")]
    GiveUnmatched(Line),
    /// The only step of an import that changed nothing. It is still the latest, so an undo must stop at it.
    Nothing,
}

impl Inventory {
    pub fn add(&mut self, copies: Copies) {
        let quantity = copies.quantity;
        let entry = self.entries.entry(copies.key()).or_insert(Copies { quantity: 0, ..copies });
        entry.quantity = entry.quantity.saturating_add(quantity);
    }

    pub fn check(&self) -> Result<(), EntryError> {
        if self.entries.len() + self.unmatched_lines.len() > ENTRIES_MAX as usize {
            return Err(EntryError::Full { most: ENTRIES_MAX });
        }
        if self.entries.values().all(|copies| copies.quantity <= QUANTITY_MAX) {
            Ok(())
        } else {
            Err(EntryError::QuantityOutOfRange)
        }
    }

    pub fn plus(mut self, imported: Self) -> Self {
        let taken = imported.entries.iter().map(|(key, copies)| UndoStep::Take(*key, copies.quantity));
        let undo = taken.chain(imported.unmatched_lines.iter().cloned().map(UndoStep::TakeUnmatched)).collect();
        imported.entries.into_values().for_each(|copies| self.add(copies));
        self.unmatched_lines.extend(imported.unmatched_lines);
        self.with_undo(undo)
    }

    pub fn replaced_by(self, mut imported: Self) -> Self {
        let quantity_in = |inventory: &Self, key| inventory.entries.get(&key).map_or(0, |copies| copies.quantity);
        let gained = imported
            .entries
            .iter()
            .map(|(&key, copies)| (key, copies.quantity.saturating_sub(quantity_in(&self, key))));
        let mut undo: Vec<UndoStep> =
            gained.filter(|&(_, more)| more > 0).map(|(key, more)| UndoStep::Take(key, more)).collect();
        for (key, copies) in self.entries {
            let lost = copies.quantity.saturating_sub(quantity_in(&imported, key));
            undo.extend((lost > 0).then_some(UndoStep::Give(Copies { quantity: lost, ..copies })));
        }
        // An unmatched line that is on both sides stays as it was, wherever the new file has it.
        let mut new = HashMap::<Line, u32>::new();
        imported.unmatched_lines.iter().for_each(|line| *new.entry(line.normalised()).or_default() += 1);
        let (mut kept, lost): (Vec<Line>, Vec<Line>) =
            self.unmatched_lines.into_iter().partition(|line| take_one(&mut new, &line.normalised()));
        imported.unmatched_lines.retain(|line| take_one(&mut new, &line.normalised()));
        undo.extend(lost.into_iter().map(UndoStep::GiveUnmatched));
        undo.extend(imported.unmatched_lines.iter().cloned().map(UndoStep::TakeUnmatched));
        kept.append(&mut imported.unmatched_lines);
        imported.unmatched_lines = kept;
        imported.with_undo(undo)
    }

    fn with_undo(self, steps: Vec<UndoStep>) -> Self {
        Self { undo: if steps.is_empty() { vec![UndoStep::Nothing] } else { steps }, ..self }
    }

    /// What the latest import removed. An unmatched line whose quantity changed loses only the difference.
    pub fn removed(&self) -> impl Iterator<Item = Line> {
        let card_of = |line: &Line| Line { quantity: 0, ..line.normalised() };
        let mut added = HashMap::<Line, u32>::new();
        for step in &self.undo {
            if let UndoStep::TakeUnmatched(line) = step {
                let copies = added.entry(card_of(line)).or_default();
                *copies = copies.saturating_add(line.quantity);
            }
        }
        self.undo.iter().filter_map(move |step| match step {
            UndoStep::Give(copies) => Some(copies.clone().line()),
            UndoStep::GiveUnmatched(line) => {
                let Some(copies) = added.get_mut(&card_of(line)) else { return Some(line.clone()) };
                let kept = line.quantity.min(*copies);
                *copies -= kept;
                (kept < line.quantity).then(|| Line { quantity: line.quantity - kept, ..line.clone() })
            }
            UndoStep::Take(..) | UndoStep::TakeUnmatched(_) | UndoStep::Nothing => None,
        })
    }

    /// Later edits stay, and no quantity goes below zero.
    pub fn undone(mut self) -> Self {
        let mut unwanted = HashMap::<Line, u32>::new();
        let mut given_back = Vec::new();
        for step in std::mem::take(&mut self.undo) {
            match step {
                UndoStep::Take(key, quantity) => {
                    _ = self.entries.get_mut(&key).map(|entry| entry.quantity = entry.quantity.saturating_sub(quantity))
                }
                UndoStep::Give(copies) => self.add(copies),
                UndoStep::TakeUnmatched(line) => *unwanted.entry(line).or_default() += 1,
                UndoStep::GiveUnmatched(line) => given_back.push(line),
                UndoStep::Nothing => {}
            }
        }
        self.entries.retain(|_, entry| entry.quantity > 0);
        self.entries.values_mut().for_each(|entry| entry.quantity = entry.quantity.min(QUANTITY_MAX));
        self.unmatched_lines.retain(|line| !take_one(&mut unwanted, line));
        self.unmatched_lines.extend(given_back);
        self
    }

    /// Makes entries of the lines that the catalogue now matches. Those of the latest import still go with its undo.
    pub fn rematch(&mut self, matcher: &LineMatcher) {
        let copies_of =
            |line: &Line| matcher.find(line).ok().map(|(at, _)| Copies::of_line(matcher.catalogue, at, line));
        let mut matched = HashMap::<Line, u32>::new();
        for line in std::mem::take(&mut self.unmatched_lines) {
            match copies_of(&line).filter(|copies| self.has_room_for(copies)) {
                Some(copies) => {
                    self.add(copies);
                    *matched.entry(line).or_default() += 1;
                }
                None => self.unmatched_lines.push(line),
            }
        }
        for step in &mut self.undo {
            if let UndoStep::TakeUnmatched(line) = step
                && take_one(&mut matched, line)
                && let Some(copies) = copies_of(line)
            {
                *step = UndoStep::Take(copies.key(), copies.quantity);
            }
        }
    }

    fn has_room_for(&self, copies: &Copies) -> bool {
        self.entries.get(&copies.key()).is_none_or(|entry| entry.quantity + copies.quantity <= QUANTITY_MAX)
    }
}

fn take_one(counts: &mut HashMap<Line, u32>, line: &Line) -> bool {
    counts.get_mut(line).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::rules::samples;

    /// `4 Fireball, 1 Forest`, all unmatched until they are tried.
    fn lines(list: &str) -> Inventory {
        let line = |text: &str| {
            text.split_once(' ').map(|(count, name)| Line {
                quantity: count.parse().unwrap(),
                name: name.into(),
                ..Line::default()
            })
        };
        Inventory { unmatched_lines: list.split(", ").filter_map(line).collect(), ..Inventory::default() }
    }

    #[test]
    fn an_undo_reverses_only_its_import() {
        let catalogue = samples::catalogue();
        let inventory = |list| {
            let mut inventory = lines(list);
            inventory.rematch(&LineMatcher::new(&catalogue));
            inventory
        };
        let [add, replace] = [Inventory::plus, Inventory::replaced_by];
        for (before, import, file, edited, undone) in [
            ("2 Forest", add, "3 Forest, 1 Nope", "5 Forest, 1 Nope", "2 Forest"),
            (
                "2 Forest, 1 Nope",
                add,
                "3 Forest, 1 Nope",
                "9 Forest, 1 Fireball, 1 Nope, 1 Nope",
                "6 Forest, 1 Fireball, 1 Nope",
            ),
            ("2 Forest", add, "3 Forest", "1 Forest", ""),
            (
                "2 Forest, 4 Fireball, 1 Old",
                replace,
                "2 Forest, 1 Kird Ape, 1 New",
                "1 Forest, 1 Kird Ape, 1 New",
                "1 Forest, 4 Fireball, 1 Old",
            ),
        ] {
            let undo = import(inventory(before), inventory(file)).undo;
            assert_eq!(Inventory { undo, ..inventory(edited) }.undone(), inventory(undone), "{file}");
        }
        assert_eq!(replace(inventory("2 Forest, 1 Nope"), inventory("2 Forest, 1 Nope")).undo, [UndoStep::Nothing]);
        let mut matched_later = inventory("2 Forest").plus(lines("3 Forest"));
        matched_later.rematch(&LineMatcher::new(&catalogue));
        assert_eq!(matched_later.entries, inventory("5 Forest").entries);
        assert_eq!(matched_later.undone(), inventory("2 Forest"));
    }
}
