use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

/// Of members, and of links. A search finds the others.
pub const SHOWN: usize = 20;
/// A download that has said nothing for this long has died with its server.
const SILENCE_SECONDS: u32 = 30;

/// Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum Download {
    Running { is_writing: bool, percent: u32, heard_at: Timestamp },
    Done,
    UpToDate,
    Failed { cause: String },
    Interrupted,
}

impl Download {
    pub fn seen_at(self, now: Timestamp) -> Self {
        match self {
            Self::Running { heard_at, .. } if now.seconds_since(heard_at) > SILENCE_SECONDS => Self::Interrupted,
            other => other,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub cards: u32,
    pub is_starter: bool,
    pub download: Option<Download>,
    pub is_invitation_only: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OneTimeLink {
    pub path: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_download_has_died() {
        let running = Download::Running { is_writing: false, percent: 5, heard_at: Timestamp(0) };
        assert!(running.clone().seen_at(Timestamp(30_000)).is_running());
        assert_eq!(running.seen_at(Timestamp(31_000)), Download::Interrupted);
    }
}
