//! A chrono that a member runs alone.

use super::{RunStatus, StopToken, player::stop_time};
use crate::base::{Timestamp, id_type};
use serde::{Deserialize, Serialize};

id_type!(SoloId);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solo {
    pub chrono_id: SoloId,
    pub title: Option<String>,
    pub started_at: Timestamp,
    pub timer_seconds: u32,
    pub stopped_at: Option<Timestamp>,
    pub stop_token: StopToken,
}

impl Solo {
    pub fn run(&self, now: Timestamp) -> RunStatus {
        match self.stopped_at {
            Some(_) => RunStatus::Finished,
            None if self.seconds(now) < self.timer_seconds => RunStatus::Running,
            None => RunStatus::RanOut,
        }
    }

    pub fn seconds(&self, now: Timestamp) -> u32 {
        self.stopped_at.unwrap_or(now).seconds_since(self.started_at).min(self.timer_seconds)
    }

    pub fn stop(&mut self, pressed_at: Option<Timestamp>, arrived: Timestamp) {
        let now = stop_time(pressed_at, arrived).max(self.started_at);
        if self.run(now) == RunStatus::Running {
            self.stopped_at = Some(now);
        }
    }
}
