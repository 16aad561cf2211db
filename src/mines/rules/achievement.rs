use super::Tally;

const SPEED_DEMON_MILLIS: u32 = 60_000;

/// Each follows from figures that never go down, so none is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    FirstWin,
    SpeedDemon,
    Perfectionist,
    StreakOfThree,
    StreakOfFive,
    Veteran,
    Master,
    HardMode,
}

impl Achievement {
    pub const ALL: [Self; 8] = [
        Self::FirstWin,
        Self::SpeedDemon,
        Self::Perfectionist,
        Self::StreakOfThree,
        Self::StreakOfFive,
        Self::Veteran,
        Self::Master,
        Self::HardMode,
    ];

    /// How far the player has come, and how far it is.
    pub fn progress(self, tally: &Tally) -> (u32, u32) {
        let (done, goal) = match self {
            Self::FirstWin => (tally.wins, 1),
            Self::SpeedDemon => (tally.fastest_millis.is_some_and(|millis| millis < SPEED_DEMON_MILLIS).into(), 1),
            Self::Perfectionist => (tally.perfect_games, 1),
            Self::StreakOfThree => (tally.best_streak, 3),
            Self::StreakOfFive => (tally.best_streak, 5),
            Self::Veteran => (tally.games, 50),
            Self::Master => (tally.wins.saturating_sub(tally.custom_wins), 25),
            Self::HardMode => (tally.hard_wins, 1),
        };
        (done.min(goal), goal)
    }

    pub fn is_earned(self, tally: &Tally) -> bool {
        let (done, goal) = self.progress(tally);
        done == goal
    }
}
