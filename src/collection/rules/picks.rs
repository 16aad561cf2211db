//! The slide-over: what is typed in it, and what it offers.

use crate::cards::rules::view::CardHit;
use serde::{Deserialize, Serialize};

/// `33 forest` or `4x opt`, as typed in the slide-over: the copies to add, and the search. A year or a `+2` starts a name.
pub fn copies_and_search(typed: &str) -> (u32, &str) {
    let split = typed.trim_start().split_once(' ').and_then(|(count, search)| {
        let digits = Some(count.trim_end_matches(['x', '×'])).filter(|digits| !digits.starts_with('+'))?;
        Some((digits.parse().ok().filter(|count| (1..1000).contains(count))?, search))
    });
    split.unwrap_or((1, typed))
}

/// A card that the slide-over offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    #[serde(flatten)]
    pub card: CardHit,
    /// The rules of all its faces.
    pub text: String,
    /// The set and number that were typed, if that is how it was found.
    pub printing: Option<String>,
    /// On paper.
    pub owned: u32,
}

/// One page of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picks {
    pub cards: Vec<Pick>,
    pub has_more: bool,
    /// For each card of that name that the filters hide, a sentence that says why.
    pub hidden: Vec<String>,
    /// The card most likely meant is hidden, so Enter must not add another.
    pub names_hidden_card: bool,
    pub warnings: Vec<String>,
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_leading_number_is_the_copies_to_add() {
        for (typed, copies, search) in [
            ("33 forêt", 33, "forêt"),
            (" 4x t:elf mv<3", 4, "t:elf mv<3"),
            ("+2 Mace", 1, "+2 Mace"),
            ("1996 World Champion", 1, "1996 World Champion"),
            ("0 Opt", 1, "0 Opt"),
            ("12", 1, "12"),
        ] {
            assert_eq!(super::copies_and_search(typed), (copies, search));
        }
    }
}
