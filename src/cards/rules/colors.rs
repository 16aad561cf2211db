use serde::{Deserialize, Serialize};

/// A set of the five colours. Mana that a card produces may also hold a sixth kind, colourless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Colors(pub u8);

const LETTERS: &str = "WUBRGC";

impl Colors {
    pub fn of_letter(letter: char) -> Option<Self> {
        LETTERS.find(letter.to_ascii_uppercase()).map(|place| Self(1 << place))
    }

    /// Letters that name no colour are passed over.
    pub fn of_letters(letters: &str) -> Self {
        letters.chars().filter_map(Self::of_letter).fold(Self::default(), Self::with)
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn includes(self, other: Self) -> bool {
        self.with(other) == self
    }

    pub fn letters(self) -> String {
        LETTERS.chars().filter(|&letter| Self::of_letter(letter).is_some_and(|color| self.includes(color))).collect()
    }
}
