//! Where a member's copies of a card are, and who else has some.

use super::{Loan, LoanId};
use crate::{
    base::MemberId,
    entries::rules::{Finish, Kind, Language},
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// One member's copies of one card, loans aside.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stock {
    pub paper: u32,
    pub kept: u32,
    pub wished: u32,
    /// What their built decks take, which may be more than they have.
    pub in_decks: u32,
}

impl Stock {
    pub fn owned(self) -> u32 {
        self.paper.saturating_add(self.kept)
    }

    /// Built decks first take the copies that are not for lending: a box that holds a deck is marked so.
    pub fn spare(self, lent: u32) -> u32 {
        self.paper.saturating_sub(self.in_decks.saturating_sub(self.kept)).saturating_sub(lent)
    }
}

/// A built deck's copies of a card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckUse {
    pub deck_id: i64,
    pub name: String,
    pub quantity: u32,
}

/// Where a member can get a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    pub oracle_id: Uuid,
    /// On paper, including those that are lent or in built decks.
    pub owned: u32,
    pub spare: u32,
    pub lent: u32,
    pub borrowed: u32,
    /// Those that the member has asked for, with no answer yet.
    pub asked: u32,
    pub decks: Vec<DeckUse>,
    /// What all who lend to the member can spare, of whom `offers` may name only some.
    pub borrowable: u32,
    /// Those of them that nobody has asked for, and that the member was not lately refused.
    pub unclaimed: u32,
    pub offers: Vec<Offer>,
}

impl Supply {
    /// In a binder or in a deck.
    pub fn at_home(&self) -> u32 {
        self.owned.saturating_sub(self.lent).saturating_add(self.borrowed)
    }

    /// The built decks other than this one.
    pub fn other_decks(&self, deck_id: i64) -> impl Iterator<Item = &DeckUse> {
        self.decks.iter().filter(move |deck| deck.deck_id != deck_id)
    }

    pub fn available_to(&self, deck_id: i64) -> u32 {
        self.other_decks(deck_id).map(|deck| deck.quantity).fold(self.at_home(), u32::saturating_sub)
    }
}

/// Another member's spare copies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub user_id: MemberId,
    pub name: String,
    pub spare: u32,
    /// The viewer's request, if one is waiting.
    pub asked: Option<LoanId>,
    /// They have lately declined to lend it to the viewer.
    pub has_declined: bool,
}

/// Some copies, as one would look for them on a shelf.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub oracle_id: Uuid,
    pub printing_id: Uuid,
    pub binder: String,
    pub set: String,
    pub number: String,
    pub language: Language,
    pub finish: Finish,
    pub kind: Kind,
    pub quantity: u32,
}

/// The answer to "where is mine?".
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub supply: Supply,
    pub places: Vec<Place>,
    /// Those that are out, to or from the member.
    pub loans: Vec<Loan>,
}

/// A card of which the built decks take more than the member has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shortage {
    pub oracle_id: Uuid,
    pub name: String,
    pub french_name: Option<String>,
    pub at_home: u32,
    pub decks: Vec<DeckUse>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spare_copy_is_neither_kept_nor_built_nor_lent() {
        for (paper, kept, in_decks, lent, spare) in
            [(4, 0, 0, 0, 4), (4, 0, 1, 2, 1), (0, 4, 0, 0, 0), (1, 1, 1, 0, 1), (2, 1, 2, 0, 1), (1, 0, 4, 1, 0)]
        {
            assert_eq!(Stock { paper, kept, wished: 9, in_decks }.spare(lent), spare);
        }
    }
}
