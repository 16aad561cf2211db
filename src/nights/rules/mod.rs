//! The rules of a night. Time and chance come in as arguments.

mod answers;
mod clock;
mod draft;
mod history;
mod night;
// Its crate stays out of the browser's build.
#[cfg(not(target_arch = "wasm32"))]
mod pairing;
mod plan;
mod players;
mod rounds;
mod season;
mod seat;
mod series;
mod standings;
mod state;
mod table;
#[cfg(test)]
mod tests;

pub use answers::{Answer, Answered, NamedDeck};
pub use clock::Clock;
pub use draft::{Draft, DraftTable, Spot};
pub use history::{History, PlayedMatch, PlayedNight};
pub use night::{Night, Phase, Status};
pub use plan::{Kind, POD_POINTS, Plan, PodPoints, ROUND_MINUTES, ROUNDS, SEATS, TITLE_MAX, YEARS};
pub use players::{Identity, PLAYERS_MAX, Player, Who};
pub use season::{BEST_NIGHTS, SEASON_POINTS, Season, SeasonRow, SeasonTable, SeasonTerms, parse_place_points};
pub use seat::Seat;
pub use series::{LaterWeeks, Week};
pub use standings::{Standing, Tally, TieBreak};
pub use state::{
    Attendee, CardErrand, DeckCheck, NextNight, NightList, NightState, NightSummary, RoomLinks, ScreenState,
};
pub use table::{GAMES_MAX, Outcome, Score, Table};

use crate::base::{id_type, label::LabelError};
use std::ops::RangeInclusive;

id_type!(NightId);
id_type!(SeriesId);
id_type!(PlayerId);
id_type!(TableId);
id_type!(SeasonId);

/// A table is named by its number, and a player by their name.
#[derive(Clone, Debug, PartialEq)]
pub enum NightError {
    Title(LabelError),
    Place(LabelError),
    Name(LabelError),
    OutOfRange(Setting, RangeInclusive<u32>),
    NoSuchTime,
    KindInUse,
    NotFound,
    WrongCode,
    WrongScreen,
    Cancelled,
    Over,
    NobodyNamed,
    NoSuchPlayer,
    NameTaken(String),
    WalkInHasYourName,
    TooManyPlayers,
    NoSeatLeft,
    HasPlayed(String),
    HasNoRounds,
    TooFewPlayers(usize),
    NotTheNextRound(u32),
    NotTheLatestRound(u32),
    AlreadyPaired(u32),
    TableSize(Kind),
    NobodySeated,
    SeatedTwice(String),
    HasDropped(String),
    NoResult(Vec<u32>),
    Contested(u32),
    HasResult(u32),
    NoSuchTable,
    NotAtTable,
    ByeHasNoResult,
    ScoreLength(usize),
    Ruled,
    RoundClosed,
    NoSuchSeason,
    SeasonDates,
    PlacePoints,
}

/// A number that someone chooses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Seats,
    RoundMinutes,
    Rounds,
    WinPoints,
    DrawPoints,
    ClockMinutes,
    Games,
    SeasonPoints,
    BestNights,
}

impl Setting {
    /// Refuses any of the values that is out of range.
    fn check(self, range: RangeInclusive<u32>, values: impl IntoIterator<Item = u32>) -> Result<(), NightError> {
        let is_valid = values.into_iter().all(|value| range.contains(&value));
        if is_valid { Ok(()) } else { Err(NightError::OutOfRange(self, range)) }
    }
}
