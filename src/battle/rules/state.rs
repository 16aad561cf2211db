//! A battle as one caller may see it. Nothing else about a battle leaves the server.

use super::{
    BattleId, Criterion, Ending, LinkSnapshot, MAX_PLAYERS, Mode, Outcome, RaceTerms, Reaction, RunStatus, Scoring,
    Status, StopToken, Visibility,
};
use crate::{
    base::{JoinCode, MemberId, ScreenToken, Snapshot, Timestamp},
    mines::rules::server_game::ServerGameView,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BattleState {
    pub battle_id: BattleId,
    pub version: i64,
    /// The server's time when this state was worked out.
    pub now: Timestamp,
    pub status: Status,
    pub ending: Option<Ending>,
    pub title: Option<String>,
    pub mode: Mode,
    pub criterion: Option<Criterion>,
    pub race: Option<RaceTerms>,
    pub visibility: Visibility,
    pub hide_scores: bool,
    pub max_players: u32,
    pub host_plays: bool,
    pub timer_min_seconds: u32,
    pub timer_max_seconds: u32,
    pub timer_seconds: Option<u32>,
    pub start_by: Option<Timestamp>,
    pub closed_at: Option<Timestamp>,
    pub winner_seat: Option<usize>,
    pub is_tie: bool,
    pub is_on_record: bool,
    /// In seat order.
    pub participants: Vec<Participant>,
    pub reactions: Vec<Reaction>,
    #[serde(flatten)]
    pub player_view: Option<PlayerView>,
}

/// What only the players and the host are told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerView {
    /// None for a host who does not play.
    pub your_seat: Option<usize>,
    pub host_name: String,
    pub join_code: JoinCode,
    pub winner_user_id: Option<MemberId>,
    pub shows_your_name: bool,
    pub invited: Vec<MemberId>,
    /// By the host, who can invite them back.
    pub removed: Vec<MemberId>,
    pub link: Option<LinkSnapshot>,
    /// The caller's own, in a race.
    pub board: Option<ServerGameView>,
    /// While the caller's own chrono runs.
    pub stop_token: Option<StopToken>,
    pub rematch_id: Option<BattleId>,
    /// For a race's host.
    pub screen_token: Option<ScreenToken>,
}

/// Its figures are all `None` while the host hides them from this viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    /// From 1.
    pub seat: usize,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_id: Option<MemberId>,
    /// They have deleted their account.
    pub has_left: bool,
    pub is_host: bool,
    pub run: RunStatus,
    pub session_open: bool,
    pub started_at: Option<Timestamp>,
    pub duration_seconds: Option<u32>,
    pub links: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<u32>,
    pub score: Option<u32>,
    /// Also none in a lobby and in a cancelled battle.
    pub rank: Option<usize>,
    /// Once the battle has finished.
    pub outcome: Option<Outcome>,
}

impl Participant {
    pub fn seconds_and_links(&self) -> (u32, u32) {
        (self.duration_seconds.unwrap_or(0), self.links.unwrap_or(0))
    }

    /// What this chrono reads at `now`, if nothing has happened since.
    pub fn seconds_at(&self, now: Timestamp, timer_seconds: u32) -> u32 {
        let running_since = self.started_at.filter(|_| self.session_open);
        running_since.map_or(self.duration_seconds.unwrap_or(0), |start| now.seconds_since(start).min(timer_seconds))
    }
}

impl Snapshot for BattleState {
    fn taken_at(&self) -> Timestamp {
        self.now
    }

    fn supersedes(&self, shown: &Self) -> bool {
        (self.version, self.now) >= (shown.version, shown.now)
    }
}

impl BattleState {
    pub fn scoring(&self) -> Scoring {
        match self.mode {
            Mode::Standalone => Scoring::By(self.criterion.unwrap_or_default()),
            Mode::PveLink => Scoring::Pve,
            Mode::MinesRace => Scoring::Race,
        }
    }

    pub fn is_open(&self) -> bool {
        self.ending.is_none()
    }

    pub fn is_anonymous(&self) -> bool {
        self.hide_scores && self.player_view.is_none()
    }

    pub fn hides_figures(&self) -> bool {
        self.is_anonymous() && self.status != Status::Finished
    }

    pub fn your_seat(&self) -> Option<usize> {
        self.player_view.as_ref()?.your_seat
    }

    pub fn you_host(&self) -> bool {
        self.player_view.is_some() && self.you().is_none_or(|you| you.is_host)
    }

    /// Too many players to name them all wherever four would be.
    pub fn is_crowded(&self) -> bool {
        self.participants.len() > MAX_PLAYERS as usize
    }

    pub fn seated_at(&self, seat: Option<usize>) -> Option<&Participant> {
        self.participants.iter().find(|participant| Some(participant.seat) == seat)
    }

    pub fn you(&self) -> Option<&Participant> {
        self.seated_at(self.your_seat())
    }

    pub fn rivals(&self) -> impl Iterator<Item = &Participant> {
        self.participants.iter().filter(|participant| Some(participant.seat) != self.your_seat())
    }

    pub fn has_free_seat(&self) -> bool {
        self.status == Status::Waiting && self.participants.len() < self.max_players as usize
    }

    /// The players, best first, with the running chronos moved on to `now`.
    pub fn standings(&self, now: Timestamp) -> Vec<Participant> {
        let mut standings = self.participants.clone();
        if self.hides_figures() {
            return standings;
        }
        for participant in &mut standings {
            participant.duration_seconds = Some(participant.seconds_at(now, self.timer_seconds.unwrap_or(0)));
        }
        self.scoring().rank(&mut standings);
        standings.sort_by_key(|participant| participant.rank);
        standings
    }
}
