mod card;
mod details;
mod entry;
pub mod import;
mod line;
pub mod listing;
mod loan;
mod names;
mod quantity;

pub use card::{EntryCard, Standing};
pub use details::{Condition, Finish, Kind, Language};
pub use entry::{Change, CollectionHit, Copies, Entry, EntryId, EntryKey};
pub use listing::{CollectionPage, Cost, Outline, Overview, Sort};
pub use loan::{Loan, LoanError, LoanId, LoanStatus, Offer, REQUESTS_MAX, Supply};
pub use names::NameFilter;
pub use quantity::{Amount, QUANTITY_MAX, checked_quantity};

pub const ENTRIES_MAX: u32 = 250_000;
pub const PAGE_SIZE: u32 = 50;
pub const KEY_MAX: usize = 64;
/// How many cards one request may ask the count of.
pub const COUNTED_MAX: usize = 60;

/// What can go wrong with an entry, in a collection or in a deck.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryError {
    NoSuchEntry,
    NoSuchPrinting,
    OtherCard,
    QuantityOutOfRange,
    BadKey,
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
