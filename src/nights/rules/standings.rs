//! Match points and tie-breakers, as in appendix C of the Magic Tournament Rules.

use super::{Kind, Night, Outcome, Player, PlayerId, Score, Table};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::HashMap};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn count(&mut self, outcome: Outcome) {
        *match outcome {
            Outcome::Win => &mut self.won,
            Outcome::Draw => &mut self.drawn,
            Outcome::Loss => &mut self.lost,
        } += 1;
    }

    pub fn played(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

/// In the order in which they decide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TieBreak {
    Points,
    OpponentMatchWins,
    GameWins,
    OpponentGameWins,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    #[serde(flatten)]
    pub player: Player,
    /// Equals share one, as in 1, 1, 3.
    pub rank: u32,
    pub points: u32,
    pub omw: f64,
    pub gw: f64,
    pub ogw: f64,
    /// Their own match-win rate, which counts in their opponents' `omw`.
    pub mw: f64,
    pub matches: Tally,
    pub games: Tally,
    pub byes: u32,
    /// Once for each meeting.
    pub opponents: Vec<PlayerId>,
    /// Once the night is over.
    pub deck: Option<String>,
}

impl Standing {
    /// What sets the two apart, if anything does.
    pub fn decided_by(&self, other: &Self) -> Option<TieBreak> {
        use TieBreak::*;
        let differs = self.sort_key().into_iter().zip(other.sort_key()).position(|(own, theirs)| own != theirs);
        differs.map(|place| [Points, OpponentMatchWins, GameWins, OpponentGameWins][place])
    }

    /// Rounded, as the same fractions added in another order differ in their last bits.
    fn sort_key(&self) -> [u64; 4] {
        [self.points.into(), self.omw, self.gw, self.ogw].map(|figure: f64| (figure * 1e12).round() as u64)
    }

    fn new(player: &Player) -> Self {
        Self {
            player: player.clone(),
            rank: 1,
            points: 0,
            omw: 0.0,
            gw: 0.0,
            ogw: 0.0,
            mw: 0.0,
            matches: Tally::default(),
            games: Tally::default(),
            byes: 0,
            opponents: Vec::new(),
            deck: None,
        }
    }
}

impl Night {
    /// What a table counts as: nothing while it has no result, and a win for a bye.
    pub fn score_of(&self, table: &Table) -> Option<Score> {
        let games_of_a_bye = if self.plan.kind == Kind::Pods { 1 } else { 2 };
        if table.is_bye() { Some(Score { wins: vec![games_of_a_bye], draws: 0 }) } else { table.result().cloned() }
    }

    /// Best first, and equals in order of arrival.
    pub fn standings(&self) -> Vec<Standing> {
        let places: HashMap<PlayerId, usize> = self.players.iter().map(|player| player.player_id).zip(0..).collect();
        let mut standings: Vec<Standing> = self.players.iter().map(Standing::new).collect();
        for (table, score) in self.tables.iter().filter_map(|table| Some((table, self.score_of(table)?))) {
            for (seat, player) in table.players.iter().enumerate() {
                let standing = &mut standings[places[player]];
                standing.points += self.plan.points_for(score.outcome(seat));
                standing.matches.count(score.outcome(seat));
                standing.games.won += score.wins[seat];
                standing.games.drawn += score.draws;
                standing.games.lost += score.wins.iter().sum::<u32>() - score.wins[seat];
                standing.byes += u32::from(table.is_bye());
                standing.opponents.extend(table.opponents_of(*player));
            }
        }
        let rate = |points: u32, most: u32| (f64::from(points) / f64::from(most.max(1))).max(self.plan.lowest_rate());
        for Standing { mw, gw, points, matches, games, .. } in &mut standings {
            *mw = rate(*points, self.plan.points_for(Outcome::Win) * matches.played());
            *gw = rate(3 * games.won + games.drawn, 3 * games.played());
        }
        let rates: Vec<(f64, f64)> = standings.iter().map(|standing| (standing.mw, standing.gw)).collect();
        for Standing { omw, ogw, opponents, .. } in &mut standings {
            let faced = opponents.iter().map(|opponent| rates[places[opponent]]);
            let sums = faced.fold((0.0, 0.0), |sums, (mw, gw)| (sums.0 + mw, sums.1 + gw));
            let count = opponents.len().max(1) as f64;
            (*omw, *ogw) = (sums.0 / count, sums.1 / count);
        }
        standings.sort_by_key(|standing| Reverse(standing.sort_key()));
        for place in 1..standings.len() {
            let is_tied = standings[place].decided_by(&standings[place - 1]).is_none();
            standings[place].rank = if is_tied { standings[place - 1].rank } else { place as u32 + 1 };
        }
        standings
    }
}
