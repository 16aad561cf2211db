pub mod bulk;
pub mod catalogue;
pub mod colors;
pub mod fold;
pub mod index;
pub mod records;
pub mod scryfall;
pub mod search;
pub mod starter;
pub mod symbols;
pub mod view;

#[cfg(test)]
pub mod samples;

pub const QUERY_MAX: usize = 1000;
pub const PAGE_SIZE_MAX: u32 = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum CardError {
    NoSuchCard,
    QueryTooLong,
    PageOutOfRange,
    PageSizeOutOfRange,
}
