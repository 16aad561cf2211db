//! Whom a collection is open to, and where wishes then meet spare cards.

use super::Supply;
use crate::friends::rules::Circle;
use serde::{Deserialize, Serialize};

/// Who may borrow a member's spare cards, and who sees their wishes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sharing {
    pub lending: Circle,
    pub wishlist: Circle,
}

/// A card that one member wishes for and another can spare.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WishMatch {
    pub name: String,
    pub french_name: Option<String>,
    /// What the viewer wishes for, or can spare.
    pub quantity: u32,
    pub supply: Supply,
    /// The names of those who wish for it, and how many copies.
    pub wanted_by: Vec<(String, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wishes {
    pub sharing: Sharing,
    /// The different cards on the viewer's wishlist.
    pub wished: usize,
    /// Each of these two lists has only its first few hundred.
    pub offered: Vec<WishMatch>,
    pub wanted: Vec<WishMatch>,
    /// The matches that they leave out.
    pub left_out: usize,
}
