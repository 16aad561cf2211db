//! One match, and who says how it ended.

use super::{NightError, PlayerId, Setting, TableId};
use serde::{Deserialize, Serialize};

pub const GAMES_MAX: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

/// Games won, in the order of the table's players, and games drawn. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub wins: Vec<u32>,
    pub draws: u32,
}

impl Score {
    /// The match goes to whoever won most games. Several who did have drawn it.
    pub fn outcome(&self, seat: usize) -> Outcome {
        let own = self.wins[seat];
        match self.wins.iter().filter(|&&wins| wins >= own).count() {
            _ if self.wins.iter().any(|&wins| wins > own) => Outcome::Loss,
            1 => Outcome::Win,
            _ => Outcome::Draw,
        }
    }
}

/// Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub by: PlayerId,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Other players make another table, so a result can never reach the wrong seats.
    pub table_id: TableId,
    pub round: u32,
    /// From 1. A bye has 0.
    pub number: u32,
    pub players: Vec<PlayerId>,
    /// Two of its players have met before, or it is a second bye.
    pub is_repeat: bool,
    /// At most one for each player, oldest first.
    pub reports: Vec<Report>,
    /// The organiser's last word.
    pub ruling: Option<Score>,
}

impl Table {
    /// The id of a table that is not stored yet.
    pub const NEW: TableId = TableId(0);

    pub fn is_bye(&self) -> bool {
        self.players.len() == 1
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<usize> {
        self.players.iter().position(|&seated| seated == player)
    }

    pub fn opponents_of(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> {
        self.players.iter().copied().filter(move |&seated| seated != player)
    }

    /// The first report stands until the organiser rules.
    pub fn result(&self) -> Option<&Score> {
        self.ruling.as_ref().or(self.reports.first().map(|report| &report.score))
    }

    pub fn is_contested(&self) -> bool {
        self.ruling.is_none() && self.reports.iter().any(|report| Some(&report.score) != self.result())
    }

    pub fn is_settled(&self) -> bool {
        self.is_bye() || self.result().is_some() && !self.is_contested()
    }

    /// A player confirms a result by reporting the same, and contests it by reporting another.
    pub fn report(&mut self, by: PlayerId, score: Score) -> Result<(), NightError> {
        self.check(&score)?;
        if let Some(ruling) = &self.ruling {
            return if *ruling == score { Ok(()) } else { Err(NightError::Ruled) };
        }
        let report = Report { by, score };
        if !self.reports.contains(&report) {
            // A change of mind goes last, so that it cannot overturn what another has confirmed.
            self.reports.retain(|earlier| earlier.by != by);
            self.reports.push(report);
        }
        Ok(())
    }

    pub fn rule(&mut self, score: Score) -> Result<(), NightError> {
        self.check(&score).map(|()| self.ruling = Some(score))
    }

    fn check(&self, score: &Score) -> Result<(), NightError> {
        if self.is_bye() {
            return Err(NightError::ByeHasNoResult);
        }
        if score.wins.len() != self.players.len() {
            return Err(NightError::ScoreLength(self.players.len()));
        }
        Setting::Games.check(0..=GAMES_MAX, score.wins.iter().copied().chain([score.draws]))
    }
}
