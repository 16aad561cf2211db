//! An editor says which version it began from, so that it cannot undo a change made elsewhere meanwhile.

use super::SettingsError;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hasher};

/// A digest of one text or list. Each has its own, so that saving one page does not outdate the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version(pub u32);

impl Version {
    /// It hashes the JSON, since `Hash` gives the browser and the server different results.
    pub fn of(value: &impl Serialize) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(serde_json::to_string(value).unwrap_or_default().as_bytes());
        Self(hasher.finish() as u32)
    }

    pub fn require_seen(self, seen: Option<Self>) -> Result<(), SettingsError> {
        if seen.is_none_or(|seen| seen == self) { Ok(()) } else { Err(SettingsError::ChangedElsewhere) }
    }
}
