use super::{Audience, Contents, DeckEntry, DeckEntryId, Zone, ZonedLine};
use crate::entries::rules::{EntryCard, EntryError, Finish, Line, LineMatcher};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};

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
    Tags {
        zone: Zone,
        card: EntryCard,
        finish: Finish,
        tags: Vec<String>,
    },
    /// An unmatched line that the edit brought.
    NewLine {
        zone: Zone,
        new_line: Line,
    },
    Notes {
        notes: String,
    },
    Built {
        is_built: bool,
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
        let details = Some(details(before)).filter(|before| *before != details(self));
        let notes = (self.notes != before.notes).then(|| UndoStep::Notes { notes: before.notes.clone() });
        let new_lines = self.unmatched_lines.iter().filter(|each| each.id == ZonedLine::NEW);
        let new_lines = new_lines.map(|each| UndoStep::NewLine { zone: each.zone, new_line: each.line.clone() });
        let built = (self.is_built != before.is_built).then_some(UndoStep::Built { is_built: before.is_built });
        let cards = new_lines.chain(copies).chain(self.tags_back_to(before)).chain(lines);
        cards.chain(details).chain(notes).chain(built).collect()
    }

    fn tags_back_to(&self, before: &Self) -> Vec<UndoStep> {
        let now: HashMap<_, _> = self.entries.iter().map(|entry| ((entry.key(), entry.id), &entry.tags[..])).collect();
        let differs = |entry: &&DeckEntry| now.get(&(entry.key(), entry.id)).copied().unwrap_or_default() != entry.tags;
        let step = |DeckEntry { zone, card, finish, tags, .. }| UndoStep::Tags { zone, card, finish, tags };
        before.entries.iter().filter(differs).cloned().map(step).collect()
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
                UndoStep::Tags { zone, card, finish, tags } => {
                    let key = (zone, card.completed(matcher).unwrap_or(card).printing_id, finish);
                    if let Some(entry) = self.entries.iter_mut().find(|entry| entry.key() == key) {
                        entry.tags = tags;
                    }
                }
                UndoStep::NewLine { zone, new_line } => self.take_line(matcher, zone, &new_line),
                UndoStep::Notes { notes } => self.notes = notes,
                UndoStep::Built { is_built } => self.is_built = is_built,
            }
        }
        Ok(())
    }

    /// A newer catalogue may have made an entry of it.
    fn take_line(&mut self, matcher: &LineMatcher, zone: Zone, line: &Line) {
        if let Some(place) = self.unmatched_lines.iter().rposition(|each| each.zone == zone && each.line == *line) {
            self.unmatched_lines.remove(place);
        } else if let Ok(found) = matcher.find(line) {
            let card = EntryCard::of_line(matcher.catalogue, found, line);
            self.take(&DeckEntry::new(zone, card, line.finish.unwrap_or_default(), line.quantity));
        }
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
