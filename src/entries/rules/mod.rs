mod action;
mod card;
mod cost;
mod details;
mod display;
mod import;
mod line;
mod matcher;
mod names;
mod quantity;
mod sets;

pub use action::{Action, CardNames, Undone};
pub use card::{CatalogueStatus, EntryCard};
pub use cost::Cost;
pub use details::{Annotations, Condition, Finish, Kind, Language};
pub use display::{CardDisplay, CardType};
pub use import::{BYTES_MAX, FileError, LineRemark, MatchReport, UnmatchedLine, UnmatchedLineId, UnmatchedPage};
pub use line::{Line, Shop, line_finder};
pub use matcher::{Found, Guess, LineMatcher, MatchError};
pub use names::NameFilter;
pub use quantity::{Amount, QUANTITY_MAX, checked_quantity, take_up_to};
pub use sets::arena_code;

pub const KEY_MAX: usize = 64;

/// What can go wrong with an entry, in a collection or in a deck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryError {
    NoSuchEntry,
    NoSuchPrinting,
    OtherCard,
    QuantityOutOfRange,
    BadKey,
    NothingToUndo,
    Full { most: u32 },
}

/// The caller's name for one write, which its retries repeat.
#[derive(Clone, Debug, PartialEq)]
pub struct WriteKey(String);

impl WriteKey {
    pub fn parse(key: String) -> Result<Self, EntryError> {
        let is_valid = (1..=KEY_MAX).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_graphic());
        if is_valid { Ok(Self(key)) } else { Err(EntryError::BadKey) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_short_visible_ascii() {
        let longest = "k".repeat(KEY_MAX);
        let too_long = "k".repeat(KEY_MAX + 1);
        for (key, is_valid) in
            [("a-1", true), (&*longest, true), (&*too_long, false), ("", false), ("a\0", false), ("é", false)]
        {
            assert_eq!(WriteKey::parse(key.to_owned()).is_ok(), is_valid, "{key}");
        }
    }
}
