use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// Whoever has it can stop one chrono, with no sign-in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StopToken(pub String);

impl StopToken {
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self(format!("{:032x}", rng.random::<u128>()))
    }

    pub fn parse(typed: &str) -> Option<Self> {
        typed.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| Self(typed.to_owned()))
    }
}
