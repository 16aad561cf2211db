mod bitset;
pub mod bulk;
pub mod catalogue;
pub mod colors;
pub mod fold;
pub mod index;
pub mod look;
pub mod order;
mod packed;
mod phrases;
pub mod query;
pub mod records;
pub mod scryfall;
pub mod search;
pub mod starter;
pub mod symbols;
mod traits;
pub mod view;
pub mod wording;

#[cfg(test)]
pub mod samples;

pub const PAGE_SIZE_MAX: u32 = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum CardError {
    NoSuchCard,
    Busy,
    PageOutOfRange,
    PageSizeOutOfRange,
}

/// Why a sync failed, which can be said in any language. Its JSON is a storage format.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SyncFault {
    Unreachable,
    Refused,
    /// It was cut off, or is not what Taverne reads.
    Unreadable,
    WouldLoseCards,
    #[default]
    Other,
}
