//! What a search knows of its viewer's cards.

use crate::cards::rules::{catalogue::CardAt, query::Holding};
use foldhash::HashMap;

#[derive(Clone, Debug, Default)]
pub struct Holdings {
    pub owned: Vec<CardAt>,
    pub spare: Vec<CardAt>,
    pub borrowable: Vec<CardAt>,
    /// By each binder's folded name.
    pub binders: HashMap<String, Vec<CardAt>>,
}

impl Holdings {
    pub fn of(&self, holding: Holding) -> &[CardAt] {
        match holding {
            Holding::Owned => &self.owned,
            Holding::Spare => &self.spare,
            Holding::Borrowable => &self.borrowable,
        }
    }

    /// A part of a name is enough, unless it is another binder's whole name.
    pub fn names_binder(&self, typed: &str, name: &str) -> bool {
        if self.binders.contains_key(typed) { name == typed } else { name.contains(typed) }
    }

    pub fn in_binder(&self, typed: &str) -> impl Iterator<Item = &CardAt> {
        self.binders.iter().filter(move |(name, _)| self.names_binder(typed, name)).flat_map(|(_, cards)| cards)
    }
}
