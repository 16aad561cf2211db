//! The rules of a battle. Time and chance come in as arguments.

mod battle;
mod code;
mod player;
mod ranking;
mod setup;
mod state;
#[cfg(test)]
mod tests;

pub use battle::{Battle, BattleId, Close, Command, Ending, Status};
pub use code::JoinCode;
pub use player::{Launch, Player, Run};
pub use ranking::{Criterion, LINK_BONUS_SECONDS};
pub use setup::{BattleSection, MAX_PLAYERS, MIN_PLAYERS, Mode, Setup, TimerChoice, TimerRange, Visibility};
pub use state::{BattleState, Participant};

use crate::base::label::LabelError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BattleError {
    Title(LabelError),
    PlayerCount,
    TimerLength,
    TimerReversed,
    NoBattleNamed,
    /// Also the answer about a private battle, to anyone outside it.
    NotFound,
    WrongCode,
    NotAPlayer,
    NotTheHost,
    InAnotherBattle,
    Full,
    TooFewPlayers,
    NotLaunched,
    AlreadyLaunched,
    Closed,
    ChronoNotStarted,
    RunOver,
}
