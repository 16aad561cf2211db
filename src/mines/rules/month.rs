//! The table of a month of daily boards, and a member's streak of days.

use super::{
    Level, Seed,
    daily::{Attempt, ranked_wins},
    practice::Practice,
    server_game::ServerGame,
};
use crate::base::{Day, MemberId};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::BTreeMap};

/// On top of a board's points, for its fastest three.
pub const PODIUM_POINTS: [u32; 3] = [3, 2, 1];

pub fn points_for_clearing(level: Level) -> u32 {
    match level {
        Level::Easy => 1,
        Level::Medium => 2,
        Level::Hard => 3,
        Level::Expert => 5,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Month {
    pub first_day: Day,
    /// The first days of the months on either side, if there is anything to see that way.
    pub earlier: Option<Day>,
    pub later: Option<Day>,
    pub table: Vec<MonthRow>,
    /// Those that nobody can play any more, latest first.
    pub boards: Vec<PastBoard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MonthRow {
    pub rank: usize,
    pub name: String,
    pub points: u32,
    pub cleared: u32,
    pub is_own: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastBoard {
    pub day: Day,
    pub level: Level,
    pub seed: Seed,
    /// Whether the viewer cleared it on its day.
    pub is_cleared: bool,
}

impl PastBoard {
    pub fn practice(&self) -> Practice {
        Practice::of_board(ServerGame::variant(self.level), self.seed, self.level.setup().grid.centre())
    }
}

/// Whoever has cleared a board has a row. Equal points share a rank.
pub fn table(mut attempts: Vec<Attempt>, viewer: MemberId) -> Vec<MonthRow> {
    let mut rows: BTreeMap<MemberId, MonthRow> = BTreeMap::new();
    let board = |attempt: &Attempt| (attempt.day, attempt.level);
    attempts.sort_by_key(board);
    for (rank, win) in attempts.chunk_by(|one, other| board(one) == board(other)).flat_map(ranked_wins) {
        let blank =
            || MonthRow { rank: 0, name: win.name.clone(), points: 0, cleared: 0, is_own: win.member == viewer };
        let row = rows.entry(win.member).or_insert_with(blank);
        row.points += points_for_clearing(win.level) + PODIUM_POINTS.get(rank - 1).unwrap_or(&0);
        row.cleared += 1;
    }
    let mut rows: Vec<MonthRow> = rows.into_values().collect();
    rows.sort_by_key(|row| Reverse(row.points));
    for index in 0..rows.len() {
        rows[index].rank = 1 + rows.partition_point(|other| other.points > rows[index].points);
    }
    rows
}

/// Days in a row with a daily board cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    /// It lasts until today ends with no board cleared.
    pub days: u32,
    pub best: u32,
    pub includes_today: bool,
}

impl Streak {
    /// `cleared` is in order, with each day once.
    pub fn new(cleared: &[Day], today: Day) -> Self {
        let runs = || cleared.chunk_by(|day, next| day.next() == *next);
        let is_alive = |run: &&[Day]| run.last().is_some_and(|last| last.next() >= today);
        Self {
            days: runs().next_back().filter(is_alive).map_or(0, |run| run.len() as u32),
            best: runs().map(|run| run.len() as u32).max().unwrap_or(0),
            includes_today: cleared.contains(&today),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::rules::Status;

    #[test]
    fn a_board_gives_its_points_and_its_podium_more() {
        let attempts = [
            (1, Level::Easy, "Ada", Status::Won, 5_001),
            (1, Level::Easy, "Bob", Status::Won, 5_009),
            (1, Level::Easy, "Cyd", Status::Won, 6_000),
            (1, Level::Easy, "Dov", Status::Won, 7_000),
            (1, Level::Expert, "Dov", Status::Won, 200_000),
            (1, Level::Expert, "Eve", Status::Lost, 100),
            (2, Level::Easy, "Cyd", Status::Won, 9_000),
            (2, Level::Easy, "Ada", Status::Playing, 10),
        ];
        let id = |name: &str| MemberId(name.as_bytes()[0].into());
        let attempt = |(day, level, name, status, millis): (u32, Level, &str, Status, u32)| Attempt {
            day: Day(20270100 + day),
            member: id(name),
            name: name.into(),
            level,
            status,
            millis,
        };
        let rows = table(attempts.map(attempt).into(), id("Bob"));
        let rows: Vec<_> = rows.iter().map(|row| (row.rank, &*row.name, row.points, row.cleared, row.is_own)).collect();
        assert_eq!(
            rows,
            [
                (1, "Dov", 1 + 5 + 3, 2, false),
                (2, "Cyd", 1 + 1 + 1 + 3, 2, false),
                (3, "Ada", 1 + 3, 1, false),
                (3, "Bob", 1 + 3, 1, true),
            ]
        );
    }

    #[test]
    fn a_streak_crosses_months_and_waits_for_the_end_of_today() {
        let cleared = [20261201, 20261202, 20261203, 20261204, 20261230, 20261231, 20270101].map(Day);
        for (today, days, includes_today) in [(20270101, 3, true), (20270102, 3, false), (20270103, 0, false)] {
            assert_eq!(Streak::new(&cleared, Day(today)), Streak { days, best: 4, includes_today });
        }
        assert_eq!(Streak::new(&[], Day(20270101)), Streak::default());
    }
}
