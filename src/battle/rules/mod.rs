//! The rules of a battle. Time and chance come in as arguments.

pub mod alerts;
mod battle;
mod code;
mod desk;
mod lobby;
mod player;
mod race;
mod ranking;
mod reactions;
mod record;
mod setup;
mod sight;
mod solo;
mod state;
#[cfg(test)]
mod tests;

pub use battle::{Battle, BattleId, Close, Command, Ending, Status};
pub use code::{JoinCode, StopToken};
pub use desk::{Desk, DeskState, Invitation, StoppableChrono};
pub use player::{Launch, Player, Run};
pub use race::{RaceReplay, RaceTerms};
pub use ranking::{Criterion, LINK_BONUS_SECONDS, Scoring};
pub use reactions::{Emoji, Reaction, Reactions};
pub use record::{Record, Rivalry, Score};
pub use setup::{
    BattleSection, Contest, MAX_PLAYERS, MIN_PLAYERS, Mode, Setup, Target, TimerChoice, TimerRange, Visibility,
    parse_title,
};
pub use solo::{Solo, SoloId};
pub use state::{BattleState, Insider, Participant};

use crate::{base::label::LabelError, mines::rules::MinesError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BattleError {
    Title(LabelError),
    PlayerCount,
    TimerLength,
    TimerReversed,
    NoBattleNamed,
    NoLinkNamed,
    UnknownEmoji,
    /// Also the answer about a private battle, to anyone outside it.
    NotFound,
    WrongCode,
    NoSuchChrono,
    NotAPlayer,
    NotTheHost,
    NotAFriend,
    Removed,
    RemovingYourself,
    InAnotherBattle,
    Full,
    TooFewPlayers,
    NotLaunched,
    CountingDown,
    AlreadyLaunched,
    NotOver,
    Closed,
    ChronoNotStarted,
    RunOver,
    NotARace,
    RaceHasNoChrono,
    Move(MinesError),
}
