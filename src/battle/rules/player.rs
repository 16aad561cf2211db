//! One player's run, worked out from timestamps.

use super::{BattleId, Close, Ending, StopToken};
use crate::{
    base::{Member, MemberId, Timestamp},
    links::rules::LinkId,
    mines::rules::{
        PackedGame, Status as GameStatus,
        server_game::{GameId, ServerGameView},
    },
};
use serde::{Deserialize, Serialize};

const START_WINDOW_SECONDS: u32 = 120;
const USUAL_DELAY_SECONDS: u32 = 2;

/// The server times a stop, unless the network has held it up: the player's own time is then taken, on trust.
pub fn stop_time(pressed_at: Option<Timestamp>, arrived: Timestamp) -> Timestamp {
    pressed_at.filter(|&pressed| pressed < arrived.minus_seconds(USUAL_DELAY_SECONDS)).unwrap_or(arrived)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    pub at: Timestamp,
    /// Each player gets this whole length, from their own start.
    pub timer_seconds: u32,
}

impl Launch {
    pub fn start_by(self) -> Timestamp {
        self.at.plus_seconds(self.timer_seconds.min(START_WINDOW_SECONDS))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunStatus {
    Ready,
    Running,
    Finished,
    RanOut,
    Missed,
    /// Still running when the host ended the battle.
    Frozen,
    /// In a race, on a mine.
    Exploded,
    /// Still playing when another cleared the board.
    Outrun,
    /// By choice, or because their account was deleted or suspended.
    GaveUp,
}

impl RunStatus {
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Ready | Self::Running)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub member: MemberId,
    pub name: String,
    /// They have deleted their account.
    pub has_left: bool,
    /// To spectators.
    pub shows_name: bool,
    pub started_at: Option<Timestamp>,
    pub stopped_at: Option<Timestamp>,
    pub has_given_up: bool,
    pub stop_token: Option<StopToken>,
    pub links: Vec<LinkId>,
    pub board: Option<PackedGame>,
}

impl Player {
    pub fn new(member: &Member) -> Self {
        Self {
            member: member.id,
            name: member.name.clone(),
            has_left: false,
            shows_name: false,
            started_at: None,
            stopped_at: None,
            has_given_up: false,
            stop_token: None,
            links: Vec::new(),
            board: None,
        }
    }

    pub fn game_status(&self) -> Option<GameStatus> {
        self.board.as_ref().map(PackedGame::status)
    }

    /// For the player alone, once the countdown has ended.
    pub fn view_of_board(&self, battle: BattleId, close: Option<Close>, now: Timestamp) -> Option<ServerGameView> {
        let now = close.map_or(now, |close| close.at);
        let start = self.started_at.filter(|&start| now >= start)?;
        Some(self.board.as_ref()?.view(GameId(battle.0), start, now))
    }

    /// Where the run stands, and its length so far.
    pub fn progress(&self, launch: Option<Launch>, close: Option<Close>, now: Timestamp) -> (RunStatus, u32) {
        let Some(launch) = launch else { return (RunStatus::Ready, 0) };
        let now = close.map_or(now, |close| close.at);
        let run = match (self.run(launch, now), close.map(|close| close.ending)) {
            (RunStatus::Ready, Some(_)) => RunStatus::Missed,
            (RunStatus::Running, Some(Ending::Completed)) => RunStatus::Outrun,
            (RunStatus::Running, Some(_)) => RunStatus::Frozen,
            (run, _) => run,
        };
        (run, self.seconds(launch, now))
    }

    /// When the run ended, or will if the player does nothing more.
    pub fn ends_at(&self, launch: Launch) -> Timestamp {
        let runs_out_at = self.started_at.map(|start| start.plus_seconds(launch.timer_seconds));
        self.stopped_at.or(runs_out_at).unwrap_or(launch.start_by())
    }

    pub fn run(&self, launch: Launch, now: Timestamp) -> RunStatus {
        match (self.started_at, now >= self.ends_at(launch)) {
            _ if self.has_given_up => RunStatus::GaveUp,
            _ if self.game_status() == Some(GameStatus::Lost) => RunStatus::Exploded,
            _ if self.stopped_at.is_some() => RunStatus::Finished,
            (Some(start), _) if self.board.is_some() && now < start => RunStatus::Ready,
            (None, false) => RunStatus::Ready,
            (None, true) => RunStatus::Missed,
            (Some(_), false) => RunStatus::Running,
            (Some(_), true) => RunStatus::RanOut,
        }
    }

    pub fn seconds(&self, launch: Launch, now: Timestamp) -> u32 {
        let until = self.stopped_at.unwrap_or(now);
        self.started_at.map_or(0, |start| until.seconds_since(start).min(launch.timer_seconds))
    }
}
