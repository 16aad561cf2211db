//! Indexes over the cards. Each answers with a set of cards, one bit for each.

mod names;
mod postings;
mod typos;

pub use names::Names;
