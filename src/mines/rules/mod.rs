//! A game is a variant, a seed and a list of steps: everything else follows from them.

mod achievement;
pub mod ads;
mod chrono;
pub mod daily;
mod drawing;
mod game;
mod grid;
pub mod lesson;
mod level;
mod level_record;
mod log;
pub mod logic;
mod minefield;
pub mod month;
mod moves;
mod packed_game;
pub mod practice;
pub mod press;
mod progress;
mod recorded_game;
pub mod review;
pub mod server_game;
#[cfg(test)]
mod tests;

pub use achievement::Achievement;
pub use chrono::Chrono;
pub use game::{Game, Status};
pub use grid::{Grid, Position};
pub use level::{CUSTOM_HEIGHTS, CUSTOM_WIDTHS, Level, Setup, Size, Variant};
pub use level_record::{LevelRecord, RECENT_GAMES, Series};
pub use log::{Key, Log, MOST_STEPS, Step, StepKind};
pub use minefield::{Minefield, Seed};
pub use moves::{Action, Cell, Gesture, Mode, Move};
pub use packed_game::PackedGame;
pub use progress::{HISTORY_LENGTH, Preference, Preferences, Progress, Tally};
pub use recorded_game::{Explanation, Outcome, RecordedGame};

/// The event of a board that has a flag in each corner.
pub const FOUR_CORNERS: &str = "four-corners";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesError {
    UnknownLevel,
    CustomSides,
    CustomMines {
        most: u16,
    },
    TooDenseForLogic {
        most: u16,
    },
    OffBoard,
    NotStarted,
    TooManySteps,
    /// This step of a log, from 1, could not have been played.
    ImpossibleStep(usize),
    NeedsAGuess,
    ImpossibleTally,
    /// A result made in the browser by one member came with another's session.
    OtherMember,
    UnknownGame,
    /// A daily board that others may still play.
    ReviewSealed,
    DayOver,
    /// A new time zone has brought back a day whose boards were shown.
    DayShown,
    UnknownMonth,
    BrokenLink,
}
