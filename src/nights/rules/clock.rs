use super::{NightError, Setting};
use crate::base::Timestamp;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

const CLOCK_MINUTES: RangeInclusive<u32> = 1..=24 * 60;

/// The round's clock, worked out from timestamps so that a restart does not touch it. Its JSON is a storage format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub minutes: u32,
    /// Before it last started.
    spent_millis: u32,
    running_since: Option<Timestamp>,
}

impl Clock {
    pub fn new(minutes: u32) -> Self {
        Self { minutes, spent_millis: 0, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn has_started(self) -> bool {
        self.is_running() || self.spent_millis > 0
    }

    pub fn set_running(&mut self, is_running: bool, now: Timestamp) {
        if is_running != self.is_running() {
            self.spent_millis = self.millis_spent(now);
            self.running_since = is_running.then_some(now);
        }
    }

    /// The whole length, not what to add, so that a retry adds nothing twice.
    pub fn set_minutes(&mut self, minutes: u32) -> Result<(), NightError> {
        Setting::ClockMinutes.check(CLOCK_MINUTES, [minutes]).map(|()| self.minutes = minutes)
    }

    pub fn seconds_spent(self, now: Timestamp) -> u32 {
        self.millis_spent(now) / 1000
    }

    /// None or fewer in overtime.
    pub fn seconds_left(self, now: Timestamp) -> i64 {
        i64::from(self.minutes * 60) - i64::from(self.seconds_spent(now))
    }

    fn millis_spent(self, now: Timestamp) -> u32 {
        self.spent_millis.saturating_add(self.running_since.map_or(0, |since| now.millis_since(since)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_pauses_takes_minutes_and_runs_into_overtime() {
        let at = |seconds| Timestamp(0).plus_seconds(seconds);
        let mut clock = Clock::new(50);
        assert_eq!(clock.seconds_left(at(100)), 3000);
        clock.set_running(true, at(100));
        // A second tap.
        clock.set_running(true, at(130));
        clock.set_running(false, at(160));
        assert_eq!(clock.seconds_left(at(900)), 2940);
        clock.set_running(true, at(1000));
        clock.set_minutes(55).unwrap();
        assert_eq!([4239, 4240, 4300].map(|now| clock.seconds_left(at(now))), [1, 0, -60]);
        assert!(clock.set_minutes(0).is_err());
    }
}
