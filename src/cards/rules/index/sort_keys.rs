use std::sync::OnceLock;

/// Each is worked out when first needed, in a few milliseconds.
#[derive(Default)]
pub struct SortKeys(pub [OnceLock<OrderKeys>; 17]);

pub struct OrderKeys {
    pub of_printings: Vec<u32>,
    /// Those of each card's first printing.
    pub of_cards: Vec<u32>,
}
