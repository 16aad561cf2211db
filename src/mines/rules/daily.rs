//! The day's boards, and who cleared them fastest.

use super::{Level, Status, month::Streak};
use crate::base::{Day, MemberId};
use serde::{Deserialize, Serialize};

/// The viewer is shown too, whatever their rank.
const PLACES_SHOWN: usize = 20;
/// A try begun before midnight can go on this long after it. Only then is its board shown to anyone.
pub const GRACE_SECONDS: u32 = 30 * 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub day: Day,
    pub member: MemberId,
    pub name: String,
    pub level: Level,
    pub status: Status,
    pub millis: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Today {
    pub day: Day,
    pub seconds_left: u32,
    pub boards: Vec<Leaderboard>,
    pub streak: Streak,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leaderboard {
    pub level: Level,
    /// The viewer's attempt, once begun.
    pub own: Option<Status>,
    pub players: usize,
    pub places: Vec<LeaderboardRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeaderboardRow {
    pub rank: usize,
    pub name: String,
    pub millis: u32,
    pub is_own: bool,
}

/// The wins among the attempts at one board, fastest first. Times that read the same, in hundredths, share a rank.
pub(super) fn ranked_wins(attempts: &[Attempt]) -> Vec<(usize, &Attempt)> {
    let mut wins: Vec<&Attempt> = attempts.iter().filter(|each| each.status == Status::Won).collect();
    wins.sort_by_key(|win| (win.millis, win.member));
    wins.iter().map(|&win| (1 + wins.partition_point(|other| other.millis / 10 < win.millis / 10), win)).collect()
}

impl Leaderboard {
    pub fn new(level: Level, attempts: &[Attempt], viewer: MemberId) -> Self {
        let attempts: Vec<Attempt> = attempts.iter().filter(|attempt| attempt.level == level).cloned().collect();
        let wins = ranked_wins(&attempts).into_iter().enumerate();
        let shown = wins.filter(|(index, (_, win))| *index < PLACES_SHOWN || win.member == viewer);
        let places = shown.map(|(_, (rank, win))| LeaderboardRow {
            rank,
            name: win.name.clone(),
            millis: win.millis,
            is_own: win.member == viewer,
        });
        Self {
            level,
            own: attempts.iter().find(|attempt| attempt.member == viewer).map(|attempt| attempt.status),
            players: attempts.len(),
            places: places.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attempt(member: i64, status: Status, millis: u32) -> Attempt {
        Attempt {
            day: Day(20270101),
            member: MemberId(member),
            name: member.to_string(),
            level: Level::Easy,
            status,
            millis,
        }
    }

    #[test]
    fn only_wins_rank_and_equal_times_share() {
        let attempts = [
            attempt(1, Status::Won, 9_000),
            attempt(2, Status::Lost, 100),
            attempt(3, Status::Won, 5_009),
            attempt(4, Status::Won, 5_001),
            Attempt { level: Level::Hard, ..attempt(5, Status::Won, 1) },
        ];
        let board = Leaderboard::new(Level::Easy, &attempts, MemberId(2));
        let places: Vec<_> = board.places.iter().map(|place| (place.rank, place.name.as_str())).collect();
        assert_eq!((places, board.players, board.own), (vec![(1, "4"), (1, "3"), (3, "1")], 4, Some(Status::Lost)));
    }

    #[test]
    fn the_viewer_is_shown_however_far_down() {
        let attempts: Vec<_> = (1..=30).map(|member| attempt(member, Status::Won, member as u32 * 1000)).collect();
        let places = Leaderboard::new(Level::Easy, &attempts, MemberId(27)).places;
        assert_eq!((places.len(), places[20].rank, places[20].is_own), (21, 27, true));
    }
}
