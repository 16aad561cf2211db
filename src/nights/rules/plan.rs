//! What an organiser chooses for a night.

use super::{NightError, Outcome, PLAYERS_MAX, Setting};
use crate::base::{Timestamp, label};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const TITLE_MAX: usize = 80;
const PLACE_MAX: usize = 120;
pub const SEATS: RangeInclusive<u32> = 2..=PLAYERS_MAX as u32;
pub const ROUND_MINUTES: RangeInclusive<u32> = 1..=600;
pub const ROUNDS: RangeInclusive<u32> = 1..=30;
/// Any other is a slip of the finger.
pub const YEARS: RangeInclusive<u32> = 2000..=2099;
pub const POD_POINTS: RangeInclusive<u32> = 0..=100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Swiss,
    Pods,
    Casual,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Swiss, Self::Pods, Self::Casual];

    pub fn code(self) -> &'static str {
        ["swiss", "pods", "casual"][self as usize]
    }

    pub fn usual_minutes(self) -> u32 {
        if self == Self::Pods { 75 } else { 50 }
    }

    /// How many may sit at a table that is not a bye.
    pub fn table_sizes(self) -> RangeInclusive<usize> {
        if self == Self::Pods { 3..=5 } else { 2..=2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PodPoints {
    pub win: u32,
    pub draw: u32,
}

impl Default for PodPoints {
    fn default() -> Self {
        Self { win: 5, draw: 1 }
    }
}

/// Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub title: String,
    pub starts_at: Timestamp,
    pub place: String,
    pub kind: Kind,
    /// A deck format's code, or nothing.
    pub format: String,
    pub seats: Option<u32>,
    pub round_minutes: u32,
    /// None leaves it to the number of players.
    pub rounds: Option<u32>,
    pub pod_points: PodPoints,
}

impl Plan {
    /// Checks what the types cannot.
    pub fn checked(self) -> Result<Self, NightError> {
        let title = label::parse(&self.title, TITLE_MAX).map_err(NightError::Title)?;
        let place = match self.place.trim() {
            "" => String::new(),
            place => label::parse(place, PLACE_MAX).map_err(NightError::Place)?,
        };
        Setting::Seats.check(SEATS, self.seats)?;
        Setting::RoundMinutes.check(ROUND_MINUTES, [self.round_minutes])?;
        Setting::Rounds.check(ROUNDS, self.rounds)?;
        Setting::WinPoints.check(1..=*POD_POINTS.end(), [self.pod_points.win])?;
        Setting::DrawPoints.check(0..=self.pod_points.win, [self.pod_points.draw])?;
        Ok(Self { title, place, ..self })
    }

    pub fn points_for(&self, outcome: Outcome) -> u32 {
        let PodPoints { win, draw } =
            if self.kind == Kind::Pods { self.pod_points } else { PodPoints { win: 3, draw: 1 } };
        match outcome {
            Outcome::Win => win,
            Outcome::Draw => draw,
            Outcome::Loss => 0,
        }
    }

    /// No win rate counts as less. At a table of four, a third would be above the average.
    pub fn lowest_rate(&self) -> f64 {
        if self.kind == Kind::Pods { 1.0 / 5.0 } else { 1.0 / 3.0 }
    }

    /// Only advice: the organiser may stop sooner, or go on.
    pub fn rounds_for(&self, players: usize) -> u32 {
        self.rounds.unwrap_or(match (self.kind, players) {
            (Kind::Pods, _) | (_, 0..=8) => 3,
            (_, 9..=32) => 5,
            _ => players.next_power_of_two().ilog2(),
        })
    }
}
