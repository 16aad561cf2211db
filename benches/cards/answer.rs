//! What both sides must give for a query.

use uuid::Uuid;

pub const PAGE: usize = 60;

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub total: u64,
    /// The first [`PAGE`] results: a printing's id, its card's, and the name.
    pub cards: Vec<(Uuid, Uuid, String)>,
}
