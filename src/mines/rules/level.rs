use super::Grid;

/// A board before it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub grid: Grid,
    pub mines: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.code() == code)
    }

    pub fn setup(self) -> Setup {
        let (side, mines) = match self {
            Self::Easy => (9, 10),
            Self::Medium => (12, 20),
            Self::Hard => (16, 40),
        };
        Setup { grid: Grid { width: side, height: side }, mines }
    }
}
