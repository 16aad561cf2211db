//! What the host chooses for a battle, and the owner for the site.

use super::{BattleError, Criterion};
use crate::{base::label, mines::rules::Level};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

pub const MIN_PLAYERS: u32 = 2;
pub const MAX_PLAYERS: u32 = 4;
pub const MAX_RACERS: u32 = 32;
const TITLE_MAX: usize = 60;
const SHORTEST_SECONDS: u32 = 10;
const LONGEST_SECONDS: u32 = 24 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Standalone,
    PveLink,
    MinesRace,
}

/// A mode with what it needs. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    Standalone(Criterion),
    PveLink(LinkSnapshot),
    MinesRace(Level),
}

/// A copy of a link, which no later edit of the register changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinkSnapshot {
    pub title: String,
    pub url: String,
}

impl Contest {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Standalone(_) => Mode::Standalone,
            Self::PveLink(_) => Mode::PveLink,
            Self::MinesRace(_) => Mode::MinesRace,
        }
    }

    pub fn criterion(&self) -> Option<Criterion> {
        if let Self::Standalone(criterion) = self { Some(*criterion) } else { None }
    }

    /// Only a race has one.
    pub fn level(&self) -> Option<Level> {
        if let Self::MinesRace(level) = self { Some(*level) } else { None }
    }

    /// A race has its own length, whatever was asked for.
    pub fn timer_or(&self, asked: Result<TimerRange, BattleError>) -> Result<TimerRange, BattleError> {
        self.level().map_or(asked, |level| Ok(TimerRange::of_race(level)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    Public,
    Private,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BattleSetup {
    pub title: Option<String>,
    pub contest: Contest,
    pub visibility: Visibility,
    /// From spectators, until the end.
    pub hide_scores: bool,
    pub max_players: u32,
    pub timer: TimerRange,
    /// Only a race's host may stay out of it.
    pub host_plays: bool,
}

impl BattleSetup {
    /// A private race for everyone in a room, whose host does not play.
    pub fn for_room(level: Level) -> Self {
        Self {
            title: None,
            contest: Contest::MinesRace(level),
            visibility: Visibility::Private,
            hide_scores: false,
            max_players: MAX_RACERS,
            timer: TimerRange::of_race(level),
            host_plays: false,
        }
    }

    /// Checks what the types cannot.
    pub fn checked(self) -> Result<Self, BattleError> {
        let is_race = self.contest.level().is_some();
        let most = if is_race { MAX_RACERS } else { MAX_PLAYERS };
        if !(MIN_PLAYERS..=most).contains(&self.max_players) {
            return Err(BattleError::PlayerCount { most });
        }
        if !is_race && !self.host_plays {
            return Err(BattleError::HostMustPlay);
        }
        Ok(Self { title: parse_title(self.title.as_deref())?, ..self })
    }
}

/// A blank title is no title.
pub fn parse_title(typed: Option<&str>) -> Result<Option<String>, BattleError> {
    let typed = typed.filter(|title| !title.trim().is_empty());
    typed.map(|title| label::parse(title, TITLE_MAX)).transpose().map_err(BattleError::Title)
}

/// The bounds between which the timer is drawn at launch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimerRange {
    pub min_seconds: u32,
    pub max_seconds: u32,
}

impl TimerRange {
    /// One bound alone is a fixed length, and none is the site's default.
    pub fn new(min: Option<u32>, max: Option<u32>, site: &BattleSection) -> Result<Self, BattleError> {
        let min_seconds = min.or(max).unwrap_or(site.default_seconds());
        let max_seconds = max.unwrap_or(min_seconds);
        if [min_seconds, max_seconds].iter().any(|bound| !(SHORTEST_SECONDS..=LONGEST_SECONDS).contains(bound)) {
            return Err(BattleError::TimerLength);
        }
        if min_seconds > max_seconds {
            return Err(BattleError::TimerReversed);
        }
        Ok(Self { min_seconds, max_seconds })
    }

    /// Expert has two and a half times the mines of Hard, and on a phone it must be panned too.
    pub fn of_race(level: Level) -> Self {
        let seconds = if level == Level::Expert { 1200 } else { 600 };
        Self { min_seconds: seconds, max_seconds: seconds }
    }

    pub fn draw(self, rng: &mut impl Rng) -> u32 {
        rng.random_range(self.min_seconds..=self.max_seconds)
    }
}

/// The timer as the form asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimerChoice {
    Default,
    Fixed,
    Range,
}

impl TimerChoice {
    pub fn implied_by(minutes: Option<f64>, up_to: Option<f64>) -> Self {
        match (minutes, up_to) {
            (_, Some(_)) => Self::Range,
            (Some(_), None) => Self::Fixed,
            (None, None) => Self::Default,
        }
    }

    /// A form sends its hidden fields too, so the choice says which ones count.
    pub fn range(
        self,
        minutes: Option<f64>,
        up_to: Option<f64>,
        site: &BattleSection,
    ) -> Result<TimerRange, BattleError> {
        // The cast saturates, which leaves anything absurd out of bounds.
        let seconds = |minutes: Option<f64>| Some((minutes.unwrap_or(0.0) * 60.0).round() as u32);
        match self {
            Self::Default => TimerRange::new(None, None, site),
            Self::Fixed => TimerRange::new(seconds(minutes), None, site),
            Self::Range => TimerRange::new(seconds(minutes), seconds(up_to), site),
        }
    }
}

/// The `[battles]` table of the site file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BattleSection {
    default_minutes: Minutes,
}

impl BattleSection {
    pub fn default_seconds(&self) -> u32 {
        self.default_minutes.0 * 60
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "i64")]
struct Minutes(u32);

impl Default for Minutes {
    fn default() -> Self {
        Self(25)
    }
}

impl TryFrom<i64> for Minutes {
    type Error = String;

    fn try_from(minutes: i64) -> Result<Self, String> {
        let most = LONGEST_SECONDS / 60;
        let valid = u32::try_from(minutes).ok().filter(|minutes| (1..=most).contains(minutes));
        valid.map(Self).ok_or_else(|| format!("default_minutes must be between 1 and {most}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use BattleError::{TimerLength, TimerReversed};

    fn bounds(range: TimerRange) -> (u32, u32) {
        (range.min_seconds, range.max_seconds)
    }

    #[test]
    fn a_timer_is_the_default_a_length_or_a_range() {
        for (min, max, expected) in [
            (None, None, Ok((1500, 1500))),
            (Some(10), None, Ok((10, 10))),
            (None, Some(86_400), Ok((86_400, 86_400))),
            (Some(60), Some(90), Ok((60, 90))),
            (Some(9), Some(90), Err(TimerLength)),
            (Some(60), Some(86_401), Err(TimerLength)),
            (Some(90), Some(60), Err(TimerReversed)),
        ] {
            assert_eq!(TimerRange::new(min, max, &BattleSection::default()).map(bounds), expected, "{min:?} {max:?}");
        }
    }

    #[test]
    fn the_form_counts_in_minutes() {
        for (choice, minutes, expected) in [
            (TimerChoice::Default, Some(-1.0), Ok((1500, 1500))),
            (TimerChoice::Fixed, Some(0.5), Ok((30, 30))),
            (TimerChoice::Range, Some(20.0), Ok((1200, 1800))),
            (TimerChoice::Fixed, None, Err(TimerLength)),
            (TimerChoice::Fixed, Some(f64::NAN), Err(TimerLength)),
            (TimerChoice::Fixed, Some(1e30), Err(TimerLength)),
        ] {
            assert_eq!(choice.range(minutes, Some(30.0), &BattleSection::default()).map(bounds), expected);
        }
    }

    #[test]
    fn the_site_file_sets_a_sensible_default() {
        let read = |table: &str| serde_json::from_str::<BattleSection>(table).ok().map(|site| site.default_seconds());
        assert_eq!(read("{}"), Some(1500));
        assert_eq!(read(r#"{"default_minutes": 5}"#), Some(300));
        for table in [r#"{"default_minutes": 0}"#, r#"{"default_minutes": 1441}"#, r#"{"minutes": 5}"#] {
            assert_eq!(read(table), None, "{table}");
        }
    }
}
