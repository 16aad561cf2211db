//! The rules of a battle. Time and chance come in as arguments.

mod activity;
pub mod alerts;
mod battle;
mod lobby;
mod outcome;
mod player;
mod race;
mod racer;
mod ranking;
mod reactions;
mod record;
mod screen;
mod setup;
mod solo;
mod spectator_view;
mod state;
mod stop_token;
#[cfg(test)]
mod tests;

pub use activity::{Activity, ActivityState, Invitation, StoppableChrono};
pub use battle::{Battle, BattleId, Close, Command, Ending, Status};
pub use lobby::{CheckedCode, LobbySummary};
pub use outcome::Outcome;
pub use player::{Launch, Player, RunStatus};
pub use race::{RaceReplay, RaceTerms};
pub use racer::Racer;
pub use ranking::{Criterion, LINK_BONUS_SECONDS, Scoring};
pub use reactions::{Emoji, Reaction, Reactions};
pub use record::{PastBattle, Record, Rivalry, Score};
pub use screen::ScreenState;
pub use setup::{
    BattleSection, BattleSetup, Contest, LinkSnapshot, MAX_PLAYERS, MIN_PLAYERS, Mode, TimerChoice, TimerRange,
    Visibility, parse_title,
};
pub use solo::{Solo, SoloId};
pub use state::{BattleState, Participant, PlayerView};
pub use stop_token::StopToken;

use crate::{base::label::LabelError, mines::rules::MinesError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BattleError {
    Title(LabelError),
    PlayerCount {
        most: u32,
    },
    HostMustPlay,
    TimerLength,
    TimerReversed,
    NoBattleNamed,
    NoLinkNamed,
    UnknownEmoji,
    /// Also the answer about a private battle, to anyone outside it.
    NotFound,
    WrongCode,
    NoSuchChrono,
    NoSuchScreen,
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
    StopTooLate,
    NotARace,
    RaceHasNoChrono,
    Move(MinesError),
}
