use super::EntryCard;
use serde::{Deserialize, Serialize};

/// What a member did to a deck or a collection, so that its undo can name it. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Add(u32, CardNames),
    Remove(u32, CardNames),
    Change(CardNames),
    /// Each of these two has the number of copies that were selected.
    ChangeMany(u64),
    RemoveMany(u64),
    /// Each of these two has the text of an unmatched line.
    Correct(String),
    Discard(String),
    Import,
    Rename,
    ChooseFormat,
    Share,
    WriteNotes,
    /// A deck was marked as built, or as taken apart.
    Build(bool),
    /// A deck's whole list was replaced.
    Rewrite,
    /// Nothing more is known of it.
    Edit,
}

/// In English, and in French if it has one.
pub type CardNames = (String, Option<String>);

impl Action {
    /// An edit to one entry, of which `only_quantity` gives the quantities before and after if nothing else changed.
    pub fn of_edit(card: &EntryCard, only_quantity: Option<(u32, u32)>) -> Self {
        let names = (card.name.clone(), card.french_name.clone());
        match only_quantity {
            Some((before, after)) if after > before => Self::Add(after - before, names),
            Some((before, after)) => Self::Remove(before - after, names),
            None => Self::Change(names),
        }
    }
}

/// The reply to an undo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undone {
    /// A sentence that says what was undone.
    pub message: String,
}
