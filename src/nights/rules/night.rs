//! A night's life, from its plan to its end.

use super::{Answered, Clock, NightError, NightId, Plan, Player, SeriesId, Table};
use crate::base::{JoinCode, ScreenToken, Timestamp};
use serde::{Deserialize, Serialize};

const DOORS_OPEN_SECONDS: u32 = 3600;
/// After its start or its latest pairing, a night that nobody has finished is over.
const LAPSE_SECONDS: u32 = 12 * 3600;

/// What the organiser has said. Its words are a storage format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Open,
    Finished,
    Cancelled,
}

/// Where a night stands for its players. An organiser can run any open night, even one long past.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Planned,
    UnderWay,
    Over,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub id: NightId,
    pub version: i64,
    pub series: Option<SeriesId>,
    /// Its number in that series.
    pub week: i32,
    pub plan: Plan,
    pub status: Status,
    pub created_at: Timestamp,
    pub paired_at: Option<Timestamp>,
    pub clock: Clock,
    pub code: JoinCode,
    pub screen_token: ScreenToken,
    /// That of the minesweeper race which has taken over the room's screen.
    pub race: Option<ScreenToken>,
    /// Oldest first.
    pub answers: Vec<Answered>,
    /// In order of arrival.
    pub players: Vec<Player>,
    /// Of every round, oldest first.
    pub tables: Vec<Table>,
}

impl Night {
    pub fn new(plan: Plan, code: JoinCode, screen_token: ScreenToken, now: Timestamp) -> Self {
        Self {
            id: NightId(0),
            version: 1,
            series: None,
            week: 0,
            clock: Clock::new(plan.round_minutes),
            plan,
            status: Status::Open,
            created_at: now,
            paired_at: None,
            code,
            screen_token,
            race: None,
            answers: Vec::new(),
            players: Vec::new(),
            tables: Vec::new(),
        }
    }

    pub fn lapses_at(&self) -> Timestamp {
        self.plan.starts_at.max(self.paired_at.unwrap_or_default()).plus_seconds(LAPSE_SECONDS)
    }

    pub fn phase(&self, now: Timestamp) -> Phase {
        let has_begun = self.round() > 0 || self.clock.has_started();
        match self.status {
            Status::Cancelled => Phase::Cancelled,
            Status::Open if now < self.plan.starts_at.minus_seconds(DOORS_OPEN_SECONDS) && !has_begun => Phase::Planned,
            Status::Open if now < self.lapses_at() => Phase::UnderWay,
            Status::Open | Status::Finished => Phase::Over,
        }
    }

    pub fn replan(&mut self, plan: Plan) -> Result<(), NightError> {
        if plan.kind != self.plan.kind && self.round() > 0 {
            return Err(NightError::KindInUse);
        }
        if plan.round_minutes != self.plan.round_minutes && !self.clock.has_started() {
            self.clock = Clock::new(plan.round_minutes);
        }
        if plan.seats != self.plan.seats {
            self.answers.iter_mut().for_each(|answered| answered.is_seat_held = false);
        }
        self.plan = plan;
        Ok(())
    }

    pub fn set_status(&mut self, status: Status, now: Timestamp) -> Result<(), NightError> {
        if status == Status::Finished {
            self.require_results()?;
        }
        if status != Status::Open {
            self.clock.set_running(false, now);
            self.race = None;
        }
        self.status = status;
        Ok(())
    }

    /// For an organiser's change.
    pub fn require_open(&self) -> Result<(), NightError> {
        match self.status {
            Status::Open => Ok(()),
            Status::Finished => Err(NightError::Over),
            Status::Cancelled => Err(NightError::Cancelled),
        }
    }

    /// For a player's own change.
    pub(super) fn require_current(&self, now: Timestamp) -> Result<(), NightError> {
        if self.phase(now) == Phase::Over { Err(NightError::Over) } else { self.require_open() }
    }
}
