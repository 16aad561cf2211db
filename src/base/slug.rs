use serde::{Deserialize, Serialize};

const LONGEST: usize = 64;

/// A name that the owner gives in the site file, safe in an address and in an attribute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Slug(pub String);

impl TryFrom<String> for Slug {
    type Error = String;

    fn try_from(slug: String) -> Result<Self, String> {
        let is_plain = slug.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if is_plain && (1..=LONGEST).contains(&slug.len()) {
            Ok(Self(slug))
        } else {
            Err(format!("expected 1 to {LONGEST} lower-case letters, digits or hyphens"))
        }
    }
}
