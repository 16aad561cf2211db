use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// Without 0, O, 1, I and L, which look alike.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const LENGTH: usize = 6;

/// What a room is told, or scans, to come into a battle or a night.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct JoinCode(pub String);

impl JoinCode {
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self((0..LENGTH).map(|_| char::from(ALPHABET[rng.random_range(0..ALPHABET.len())])).collect())
    }

    /// Reads a code whatever its case and spaces.
    pub fn parse(typed: &str) -> Option<Self> {
        let code: String = typed.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_uppercase()).collect();
        (code.len() == LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(Self(code))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_whatever_its_case_and_spaces() {
        for typed in ["ABC234", "abc234", " aBc\u{a0}234\n"] {
            assert_eq!(JoinCode::parse(typed), Some(JoinCode("ABC234".into())), "{typed:?}");
        }
        for typed in ["", "ABC23", "ABC2345", "ABC230", "ABC23\0", "ÉÉÉ"] {
            assert_eq!(JoinCode::parse(typed), None, "{typed:?}");
        }
    }
}
