//! A whole deck, as an edit changes it.

use super::{Audience, DeckEntry, DeckEntryId, DeckError, ENTRIES_MAX, Edit, Zone, tags};
use crate::{
    base::hex,
    cards::rules::{catalogue::Catalogue, colors::Colors},
    entries::rules::{Action, EntryCard, EntryError, Found, Line, LineMatcher, UnmatchedLineId, checked_quantity},
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub name: String,
    pub notes: String,
    pub format: String,
    pub audience: Audience,
    pub is_built: bool,
    pub entries: Vec<DeckEntry>,
    pub unmatched_lines: Vec<ZonedLine>,
}

/// An unmatched line. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ZonedLine {
    pub id: UnmatchedLineId,
    pub zone: Zone,
    pub line: Line,
}

impl ZonedLine {
    /// The id of a line that is not stored yet.
    pub const NEW: UnmatchedLineId = UnmatchedLineId(0);
}

impl Contents {
    /// An entry that is alike takes its copies and its tags.
    pub fn add(&mut self, entry: DeckEntry) -> Result<(), EntryError> {
        if let Some(alike) = self.entries.iter_mut().find(|alike| alike.key() == entry.key()) {
            alike.quantity = checked_quantity(alike.quantity + entry.quantity)?;
            tags::add(&mut alike.tags, entry.tags);
        } else if self.entries.len() < ENTRIES_MAX as usize {
            self.entries.push(entry);
        } else {
            return Err(EntryError::Full { most: ENTRIES_MAX });
        }
        Ok(())
    }

    pub fn add_line(&mut self, catalogue: &Catalogue, zone: Zone, found: Found, line: &Line) -> Result<(), EntryError> {
        let card = EntryCard::of_line(catalogue, found, line);
        let entry = DeckEntry::new(zone, card, line.finish.unwrap_or_default(), line.quantity);
        self.add(DeckEntry { tags: line.tags.clone(), ..entry })
    }

    /// A line that matched nothing is kept as it was written.
    pub fn add_or_keep(
        &mut self,
        catalogue: &Catalogue,
        zone: Zone,
        found: Option<Found>,
        line: Line,
    ) -> Result<(), EntryError> {
        match found {
            Some(found) => self.add_line(catalogue, zone, found, &line)?,
            None => self.unmatched_lines.push(ZonedLine { id: ZonedLine::NEW, zone, line }),
        }
        Ok(())
    }

    pub fn change(&mut self, catalogue: &Catalogue, id: DeckEntryId, change: Edit) -> Result<Action, DeckError> {
        let before = self.entries.iter().find(|entry| entry.id == id).ok_or(EntryError::NoSuchEntry)?;
        let after = before.clone().changed(catalogue, change)?;
        let is_only_quantity = after.key() == before.key() && after.tags == before.tags;
        let action = Action::of_edit(&after.card, is_only_quantity.then_some((before.quantity, after.quantity)));
        self.rewrite(after)?;
        Ok(action)
    }

    /// The entry keeps its id, and takes the copies and tags of any other that is then alike.
    fn rewrite(&mut self, mut entry: DeckEntry) -> Result<(), EntryError> {
        if let Some(place) = self.entries.iter().position(|other| other.id != entry.id && other.key() == entry.key()) {
            entry.quantity = checked_quantity(entry.quantity + self.entries[place].quantity)?;
            tags::add(&mut entry.tags, self.entries.remove(place).tags);
        }
        if let Some(stored) = self.entries.iter_mut().find(|stored| stored.id == entry.id) {
            *stored = entry;
        }
        Ok(())
    }

    /// Nothing if it was already gone.
    pub fn remove(&mut self, id: DeckEntryId) -> Option<Action> {
        let entry = self.entries.remove(self.entries.iter().position(|entry| entry.id == id)?);
        Some(Action::of_edit(&entry.card, Some((entry.quantity, 0))))
    }

    /// Makes an entry of an unmatched line as it was `corrected`, or else discards it.
    pub fn correct(
        &mut self,
        catalogue: &Catalogue,
        id: UnmatchedLineId,
        corrected: Option<(Found, Line)>,
    ) -> Result<Action, EntryError> {
        let place = self.unmatched_lines.iter().position(|each| each.id == id).ok_or(EntryError::NoSuchEntry)?;
        let ZonedLine { zone, line, .. } = self.unmatched_lines.remove(place);
        let Some((found, renamed)) = corrected else { return Ok(Action::Discard(line.text())) };
        self.add_line(catalogue, zone, found, &renamed)?;
        Ok(Action::Correct(line.text()))
    }

    /// Takes what the catalogue has learnt. What would overfill the deck or an entry waits for the member.
    pub fn rematch(&mut self, matcher: &LineMatcher) {
        self.complete_printings(matcher);
        for each in std::mem::take(&mut self.unmatched_lines) {
            let found = matcher.find(&each.line);
            if !found.is_ok_and(|found| self.add_line(matcher.catalogue, each.zone, found, &each.line).is_ok()) {
                self.unmatched_lines.push(each);
            }
        }
    }

    pub(super) fn complete_printings(&mut self, matcher: &LineMatcher) {
        let completed = |entry: &DeckEntry| Some(DeckEntry { card: entry.card.completed(matcher)?, ..entry.clone() });
        for entry in self.entries.iter().filter_map(completed).collect::<Vec<_>>() {
            _ = self.rewrite(entry);
        }
    }

    /// Whether a newer catalogue could teach it anything.
    pub fn awaits_catalogue(&self, catalogue: &Catalogue) -> bool {
        let is_unknown = |card: &EntryCard| card.written.is_some() || catalogue.card(card.oracle_id).is_none();
        !self.unmatched_lines.is_empty() || self.entries.iter().any(|entry| is_unknown(&entry.card))
    }

    /// It differs whenever its cards do.
    pub fn revision(&self) -> String {
        let digest = Sha256::digest(serde_json::to_vec(&(&self.entries, &self.unmatched_lines)).unwrap_or_default());
        hex(&digest[..8])
    }

    pub fn unmatched_copies(&self) -> Vec<(Zone, u32)> {
        self.unmatched_lines.iter().map(|each| (each.zone, each.line.quantity)).collect()
    }

    /// The copies in the played zones, and their colour identity as letters.
    pub fn size_and_colors(&self, catalogue: &Catalogue) -> (u32, String) {
        let played = || self.entries.iter().filter(|entry| entry.zone.is_played());
        let identities = played().filter_map(|entry| catalogue.card(entry.card.oracle_id)).map(|card| card.identity);
        (played().map(|entry| entry.quantity).sum(), identities.fold(Colors::default(), Colors::with).letters())
    }
}
