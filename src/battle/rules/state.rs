//! A battle as one caller may see it. Nothing else about a battle leaves the server.

use super::{Battle, BattleError, BattleId, Criterion, Ending, JoinCode, Mode, Player, Run, Status, Visibility};
use crate::base::{MemberId, Timestamp};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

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
    pub criterion: Criterion,
    pub visibility: Visibility,
    pub max_players: u32,
    pub timer_min_seconds: u32,
    pub timer_max_seconds: u32,
    pub timer_seconds: Option<u32>,
    pub start_by: Option<Timestamp>,
    pub winner_seat: Option<usize>,
    pub is_tie: bool,
    /// In seat order.
    pub participants: Vec<Participant>,
    #[serde(flatten)]
    pub insider: Option<Insider>,
}

/// What only the players are told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insider {
    pub your_seat: usize,
    pub join_code: JoinCode,
    pub winner_user_id: Option<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    /// From 1.
    pub seat: usize,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_id: Option<MemberId>,
    pub is_host: bool,
    pub run: Run,
    pub session_open: bool,
    pub started_at: Option<Timestamp>,
    pub duration_seconds: u32,
    pub links: u32,
    pub score: u32,
    /// None in a lobby and in a cancelled battle.
    pub rank: Option<usize>,
}

impl Participant {
    /// What this chrono reads at `now`, if nothing has happened since.
    pub fn seconds_at(&self, now: Timestamp, timer_seconds: u32) -> u32 {
        let running_since = self.started_at.filter(|_| self.session_open);
        running_since.map_or(self.duration_seconds, |start| now.seconds_since(start).min(timer_seconds))
    }
}

impl Battle {
    /// Everything for a player, masked names for anyone else, and nothing if the battle is private.
    pub fn seen_by(&self, viewer: Option<MemberId>, now: Timestamp) -> Result<BattleState, BattleError> {
        let place = viewer.and_then(|member| self.place_of(member).ok());
        if place.is_none() && !self.is_public() {
            return Err(BattleError::NotFound);
        }
        let mut settled = self.clone();
        settled.settle(now);
        Ok(settled.into_state(place, now))
    }

    fn into_state(self, viewers_place: Option<usize>, now: Timestamp) -> BattleState {
        let (status, criterion) = (self.status(), self.setup.criterion);
        let describe = |(player, seat): (&Player, usize)| self.participant(player, seat, viewers_place.is_some(), now);
        let mut participants: Vec<Participant> = self.players.iter().zip(1..).map(describe).collect();
        if matches!(status, Status::Active | Status::Finished) {
            criterion.rank(&mut participants);
        }
        let firsts: Vec<&Participant> =
            participants.iter().filter(|one| status == Status::Finished && one.rank == Some(1)).collect();
        let is_tie = firsts.len() > 1;
        let winner = firsts.first().copied().filter(|first| !is_tie && criterion.can_win_with(first.run));
        let (winner_seat, winner_user_id) = (winner.map(|one| one.seat), winner.and_then(|one| one.user_id));
        BattleState {
            battle_id: self.id,
            version: self.version,
            now,
            status,
            ending: self.close.map(|close| close.ending),
            title: self.setup.title,
            mode: self.setup.mode,
            criterion,
            visibility: self.setup.visibility,
            max_players: self.setup.max_players,
            timer_min_seconds: self.setup.timer.min_seconds,
            timer_max_seconds: self.setup.timer.max_seconds,
            timer_seconds: self.launch.map(|launch| launch.timer_seconds),
            start_by: self.launch.map(|launch| launch.start_by()),
            winner_seat,
            is_tie,
            participants,
            insider: viewers_place.map(|place| Insider { your_seat: place + 1, join_code: self.code, winner_user_id }),
        }
    }

    fn participant(&self, player: &Player, seat: usize, is_for_player: bool, now: Timestamp) -> Participant {
        let (run, duration_seconds) = self.progress(player, now);
        Participant {
            seat,
            name: if is_for_player { player.name.clone() } else { mask(&player.name) },
            user_id: is_for_player.then_some(player.member),
            is_host: player.member == self.host,
            run,
            session_open: run == Run::Running,
            started_at: player.started_at,
            duration_seconds,
            links: player.links,
            score: 0,
            rank: None,
        }
    }
}

impl BattleState {
    /// Replies and live messages can overtake each other.
    pub fn supersedes(&self, shown: &Self) -> bool {
        (self.version, self.now) >= (shown.version, shown.now)
    }

    pub fn your_seat(&self) -> Option<usize> {
        self.insider.as_ref().map(|insider| insider.your_seat)
    }

    pub fn seated_at(&self, seat: Option<usize>) -> Option<&Participant> {
        self.participants.iter().find(|participant| Some(participant.seat) == seat)
    }

    pub fn you(&self) -> Option<&Participant> {
        self.seated_at(self.your_seat())
    }

    pub fn has_free_seat(&self) -> bool {
        self.status == Status::Waiting && self.participants.len() < self.max_players as usize
    }

    /// The players, best first, with the running chronos moved on to `now`.
    pub fn standings(&self, now: Timestamp) -> Vec<Participant> {
        let mut standings = self.participants.clone();
        for participant in &mut standings {
            participant.duration_seconds = participant.seconds_at(now, self.timer_seconds.unwrap_or(0));
        }
        self.criterion.rank(&mut standings);
        standings.sort_by_key(|participant| participant.rank);
        standings
    }
}

/// `M***o`. A name of one or two characters would be given away whole.
fn mask(name: &str) -> String {
    match name.graphemes(true).collect::<Vec<_>>()[..] {
        [first, _, .., last] => format!("{first}***{last}"),
        _ => "***".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_mask_keeps_the_first_and_last_visible_characters() {
        for (name, masked) in [
            ("Marco", "M***o"),
            ("Ada", "A***a"),
            ("Jo", "***"),
            ("李", "***"),
            ("e\u{301}e\u{301}", "***"),
            ("Zoe\u{308}", "Z***e\u{308}"),
            ("🇫🇷 et 🇨🇦", "🇫🇷***🇨🇦"),
        ] {
            assert_eq!(super::mask(name), masked);
        }
    }
}
