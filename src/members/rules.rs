use crate::{
    battle::rules::Score,
    decks::rules::DeckSummary,
    friends::rules::{Circle, Friend},
    mines::rules::Variant,
    nights::rules::History,
};
use serde::{Deserialize, Serialize};

/// What a member chose to show. Each of their decks has its own audience.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// If not, only their friends can open their page.
    pub is_listed: bool,
    pub record: Circle,
    pub bests: Circle,
}

impl Default for Choices {
    fn default() -> Self {
        Self { is_listed: true, record: Circle::Private, bests: Circle::Private }
    }
}

/// A member's page, as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    #[serde(flatten)]
    pub member: Friend,
    pub decks: Vec<DeckSummary>,
    /// The club sees every night's results anyway.
    pub nights: History,
    pub record: Option<Score>,
    /// The minesweeper's best times, in milliseconds.
    pub bests: Option<Vec<(Variant, u32)>>,
    /// On one's own page only.
    pub choices: Option<Choices>,
}
