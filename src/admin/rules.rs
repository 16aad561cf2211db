use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

/// How many members or links are listed. A search finds the others.
pub const LIST_LIMIT: usize = 20;
/// A download that has not reported for this long has stopped with its server.
const HEARTBEAT_TIMEOUT_SECONDS: u32 = 30;

/// Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum DownloadStatus {
    Running { is_writing: bool, percent: u32, heard_at: Timestamp },
    Done,
    UpToDate,
    Failed { cause: String },
    Interrupted,
}

impl DownloadStatus {
    pub fn seen_at(self, now: Timestamp) -> Self {
        match self {
            Self::Running { heard_at, .. } if now.seconds_since(heard_at) > HEARTBEAT_TIMEOUT_SECONDS => {
                Self::Interrupted
            }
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
    pub download: Option<DownloadStatus>,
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
    fn a_download_that_stops_reporting_is_interrupted() {
        let running = DownloadStatus::Running { is_writing: false, percent: 5, heard_at: Timestamp(0) };
        assert!(running.clone().seen_at(Timestamp(30_000)).is_running());
        assert_eq!(running.seen_at(Timestamp(31_000)), DownloadStatus::Interrupted);
    }
}
