use super::{Grid, MinesError};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const CUSTOM_WIDTHS: RangeInclusive<u8> = 5..=30;
pub const CUSTOM_HEIGHTS: RangeInclusive<u8> = 5..=24;
/// Just above Expert's share of mines. Denser boards that logic can clear soon become too rare to find.
const DENSEST_FOR_LOGIC_PERCENT: u16 = 21;

/// A board before it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub grid: Grid,
    pub mines: u16,
}

impl Setup {
    pub fn custom(width: u32, height: u32, mines: u32) -> Result<Self, MinesError> {
        let side = |length, allowed: RangeInclusive<u8>| {
            u8::try_from(length).ok().filter(|length| allowed.contains(length)).ok_or(MinesError::CustomSides)
        };
        let grid = Grid { width: side(width, CUSTOM_WIDTHS)?, height: side(height, CUSTOM_HEIGHTS)? };
        // The first cell and its neighbours are always safe.
        let most = grid.area() as u16 - 9;
        let mines = u16::try_from(mines).ok().filter(|mines| (1..=most).contains(mines));
        Ok(Self { grid, mines: mines.ok_or(MinesError::CustomMines { most })? })
    }
}

/// Its words are a storage format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    /// Those that the menu and the statistics put first.
    pub const MAIN: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn setup(self) -> Setup {
        let (width, height, mines) = match self {
            Self::Easy => (9, 9, 10),
            Self::Medium => (12, 12, 20),
            Self::Hard => (16, 16, 40),
            Self::Expert => (30, 16, 99),
        };
        Setup { grid: Grid { width, height }, mines }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Level(Level),
    Custom(Setup),
}

impl From<Level> for Size {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl Size {
    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    pub fn setup(self) -> Setup {
        match self {
            Self::Level(level) => level.setup(),
            Self::Custom(setup) => setup,
        }
    }

    /// `hard`, or `20x12x40` for a custom width, height and mine count.
    pub fn code(self) -> String {
        match self {
            Self::Level(level) => level.code().to_owned(),
            Self::Custom(Setup { grid, mines }) => format!("{}x{}x{mines}", grid.width, grid.height),
        }
    }

    pub fn parse(code: &str) -> Result<Self, MinesError> {
        if let Some(level) = Level::ALL.into_iter().find(|level| level.code() == code) {
            return Ok(level.into());
        }
        match code.split('x').map(|number| number.parse().ok()).collect::<Vec<_>>()[..] {
            [Some(width), Some(height), Some(mines)] => Setup::custom(width, height, mines).map(Self::Custom),
            _ => Err(MinesError::UnknownLevel),
        }
    }
}

/// What a player chooses before a game. It is stored as its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Variant {
    pub size: Size,
    pub no_guess: bool,
}

const NO_GUESS: &str = "-no-guess";

impl Variant {
    pub fn new(size: Size, no_guess: bool) -> Result<Self, MinesError> {
        let Setup { grid, mines } = size.setup();
        let most = grid.area() as u16 * DENSEST_FOR_LOGIC_PERCENT / 100;
        if no_guess && mines > most { Err(MinesError::TooDenseForLogic { most }) } else { Ok(Self { size, no_guess }) }
    }

    pub fn setup(self) -> Setup {
        self.size.setup()
    }

    /// `hard`, or `hard-no-guess`.
    pub fn code(self) -> String {
        self.size.code() + if self.no_guess { NO_GUESS } else { "" }
    }

    pub fn parse(code: &str) -> Result<Self, MinesError> {
        Self::new(Size::parse(code.strip_suffix(NO_GUESS).unwrap_or(code))?, code.ends_with(NO_GUESS))
    }
}

impl From<Variant> for String {
    fn from(variant: Variant) -> Self {
        variant.code()
    }
}

impl TryFrom<String> for Variant {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Self::parse(&code).map_err(|_| "no such level")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_names_a_board() {
        for (code, width, height, mines) in [
            ("easy", 9, 9, 10),
            ("medium", 12, 12, 20),
            ("hard-no-guess", 16, 16, 40),
            ("expert-no-guess", 30, 16, 99),
            ("30x24x711", 30, 24, 711),
            ("5x6x1-no-guess", 5, 6, 1),
        ] {
            let variant = Variant::parse(code).unwrap();
            assert_eq!(variant.setup(), Setup { grid: Grid { width, height }, mines });
            assert_eq!(variant.code(), code);
        }
    }

    #[test]
    fn an_impossible_board_says_why() {
        for (code, error) in [
            ("nightmare", MinesError::UnknownLevel),
            ("9x9", MinesError::UnknownLevel),
            ("4x9x1", MinesError::CustomSides),
            ("9x265x1", MinesError::CustomSides),
            ("9x9x0", MinesError::CustomMines { most: 72 }),
            ("9x9x73", MinesError::CustomMines { most: 72 }),
            ("10x10x22-no-guess", MinesError::TooDenseForLogic { most: 21 }),
        ] {
            assert_eq!(Variant::parse(code), Err(error), "{code}");
        }
    }
}
