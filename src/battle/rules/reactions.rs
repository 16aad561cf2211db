use super::BattleError;
use serde::{Deserialize, Serialize};

const SYMBOLS: [char; 6] = ['🔥', '👏', '😂', '💀', '🏆', '👀'];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Emoji(pub char);

impl Emoji {
    /// Some keyboards add a variation selector.
    pub fn parse(typed: &str) -> Result<Self, BattleError> {
        let symbol = typed.trim_end_matches('\u{fe0f}').parse().ok().filter(|symbol| SYMBOLS.contains(symbol));
        symbol.map(Self).ok_or(BattleError::UnknownEmoji)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reaction {
    pub emoji: Emoji,
    pub count: u32,
}

/// A count for each emoji. Its JSON is a storage format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reactions([u32; SYMBOLS.len()]);

impl Reactions {
    pub fn count(&mut self, emoji: Emoji, is_on: bool) {
        for (_, count) in SYMBOLS.iter().zip(&mut self.0).filter(|(symbol, _)| **symbol == emoji.0) {
            *count = count.saturating_add_signed(if is_on { 1 } else { -1 });
        }
    }

    pub fn listed(self) -> Vec<Reaction> {
        SYMBOLS.into_iter().zip(self.0).map(|(symbol, count)| Reaction { emoji: Emoji(symbol), count }).collect()
    }
}
