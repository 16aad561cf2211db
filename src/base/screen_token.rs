use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// Whoever has it sees the names and the code on one race's or night's projector, with no sign-in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ScreenToken(pub String);

impl ScreenToken {
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self(format!("{:032x}", rng.random::<u128>()))
    }

    pub fn parse(typed: &str) -> Option<Self> {
        typed.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| Self(typed.to_owned()))
    }
}
