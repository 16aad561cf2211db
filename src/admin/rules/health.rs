//! How the site stands: its catalogue, its backups and its background jobs.

use crate::{base::Timestamp, cards::rules::SyncFault};
use serde::{Deserialize, Serialize};

/// A download that has not reported for this long has stopped with its server.
const HEARTBEAT_TIMEOUT_SECONDS: u32 = 30;

/// Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum DownloadStatus {
    Running {
        is_writing: bool,
        percent: u32,
        heard_at: Timestamp,
    },
    Done,
    UpToDate,
    Failed {
        #[serde(default)]
        fault: SyncFault,
        #[serde(default)]
        at: Timestamp,
        /// In English, as the command line would print it.
        cause: String,
    },
    Interrupted,
}

impl DownloadStatus {
    /// A failure is forgotten once the catalogue has been replaced, as from the command line.
    pub fn seen_at(self, now: Timestamp, imported_at: Option<Timestamp>) -> Option<Self> {
        match self {
            Self::Running { heard_at, .. } if now.seconds_since(heard_at) > HEARTBEAT_TIMEOUT_SECONDS => {
                (imported_at < Some(heard_at)).then_some(Self::Interrupted)
            }
            Self::Failed { at, .. } if imported_at > Some(at) => None,
            other => Some(other),
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CatalogueStatus {
    pub cards: u32,
    /// Nothing for the starter cards.
    pub age_seconds: Option<u32>,
    pub download: Option<DownloadStatus>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum BackupStatus {
    /// PostgreSQL, a demo, or turned off.
    Off,
    NoneYet,
    Made {
        file: String,
        age_seconds: u32,
        kept: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FailingJob {
    pub name: String,
    pub age_seconds: u32,
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Health {
    pub catalogue: CatalogueStatus,
    pub backup: BackupStatus,
    /// On the server that answers.
    pub failing: Vec<FailingJob>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_that_stops_reporting_is_interrupted() {
        let running = DownloadStatus::Running { is_writing: false, percent: 5, heard_at: Timestamp(0) };
        assert!(running.clone().seen_at(Timestamp(30_000), None).unwrap().is_running());
        assert_eq!(running.clone().seen_at(Timestamp(31_000), None), Some(DownloadStatus::Interrupted));
        assert_eq!(running.seen_at(Timestamp(31_000), Some(Timestamp(1))), None);
    }

    #[test]
    fn a_failure_of_the_first_format_is_read_and_lasts_until_an_import() {
        let stored = serde_json::from_str::<DownloadStatus>(r#"{"step":"failed","cause":"503"}"#).unwrap();
        let failed = DownloadStatus::Failed { fault: SyncFault::Other, at: Timestamp(0), cause: "503".into() };
        assert_eq!(stored.clone().seen_at(Timestamp(9), None), Some(failed));
        assert_eq!(stored.seen_at(Timestamp(9), Some(Timestamp(5))), None);
    }
}
