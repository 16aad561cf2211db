//! What tells two decks apart, or one deck from what an edit would make of it.

use super::{Contents, DeckEntry, Zone};
use crate::{
    base::Lang,
    entries::rules::{CardNames, MatchReport},
};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Copies {
    pub zone: Zone,
    pub names: CardNames,
    pub quantity: u32,
}

/// Cards count in their zone, whatever their printing. Each list is by zone, then by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub added: Vec<Copies>,
    pub removed: Vec<Copies>,
    /// The copies that both have.
    pub shared: u32,
}

fn names(entry: &DeckEntry) -> CardNames {
    (entry.card.name.clone(), entry.card.french_name.clone())
}

pub fn count(copies: &[Copies]) -> u32 {
    copies.iter().map(|each| each.quantity).sum()
}

impl Difference {
    pub fn between(before: &[DeckEntry], after: &[DeckEntry], lang: Lang) -> Self {
        let mut cards = HashMap::new();
        for (side, entries) in [before, after].into_iter().enumerate() {
            for entry in entries {
                cards.entry((entry.zone, entry.card.oracle_id)).or_insert((entry, [0, 0])).1[side] += entry.quantity;
            }
        }
        let mut cards = Vec::from_iter(cards.into_values());
        cards.sort_by_cached_key(|(entry, _)| (entry.zone, entry.card.sort_key(lang), entry.card.oracle_id));
        let mut difference = Self::default();
        for (entry, [before, after]) in cards {
            let copies = Copies { zone: entry.zone, names: names(entry), quantity: before.abs_diff(after) };
            difference.shared += before.min(after);
            if after > before {
                difference.added.push(copies);
            } else if before > after {
                difference.removed.push(copies);
            }
        }
        difference
    }
}

/// What putting a list in place of a deck's cards did, or would do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextReport {
    /// Copies.
    pub added: u32,
    pub removed: u32,
    pub difference: Difference,
    /// The cards that get another printing, finish or tags.
    pub changed: Vec<CardNames>,
    /// The unmatched lines that the list no longer has.
    pub discarded: Vec<String>,
    pub is_unchanged: bool,
    /// Stands for the deck as it was, so that a write can ask that it still be so.
    pub revision: String,
    #[serde(flatten)]
    pub matching: MatchReport,
}

impl TextReport {
    /// `after` is not stored yet, so what it keeps of `before` still has its id.
    pub fn of(before: &Contents, after: &Contents, matching: MatchReport, lang: Lang) -> Self {
        let difference = Difference::between(&before.entries, &after.entries, lang);
        let by_id: HashMap<_, _> = before.entries.iter().map(|entry| (entry.id, entry)).collect();
        let is_changed = |new: &&DeckEntry| {
            let details = |entry: &DeckEntry| (entry.card.printing_id, entry.finish, entry.tags.clone());
            by_id.get(&new.id).is_some_and(|old| details(old) != details(new))
        };
        let kept: HashSet<_> = after.unmatched_lines.iter().map(|each| each.id).collect();
        let discarded = before.unmatched_lines.iter().filter(|each| !kept.contains(&each.id));
        Self {
            added: count(&difference.added),
            removed: count(&difference.removed),
            difference,
            changed: after.entries.iter().filter(is_changed).map(names).collect(),
            discarded: discarded.map(|each| format!("{} × {}", each.line.quantity, each.line.text())).collect(),
            is_unchanged: after.steps_back_to(before).is_empty(),
            revision: before.revision(),
            matching,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub other_name: String,
    /// From this deck to the other.
    #[serde(flatten)]
    pub difference: Difference,
}
