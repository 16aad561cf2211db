//! What a player sees, and what they can do about it.

use super::{Grid, MinesError, Position};
use serde::{Deserialize, Serialize};

/// A cell as the player sees it. The last three appear only once the game is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    #[default]
    Hidden,
    Flagged,
    /// Holds the number of mines around.
    Open(u8),
    /// Dug, and the server has yet to say what it holds.
    Awaited,
    Mine,
    Exploded,
    WrongFlag,
}

impl Cell {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    pub fn is_flag(self) -> bool {
        matches!(self, Self::Flagged | Self::WrongFlag)
    }

    /// Mines minus flags, right or wrong: below zero when there are too many.
    pub fn mines_left(cells: &[Self], mines: u16) -> i32 {
        i32::from(mines) - cells.iter().filter(|cell| cell.is_flag()).count() as i32
    }
}

/// Each says the state that it wants, so playing one twice is harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Reveal,
    Flag,
    Unflag,
    /// Reveals the hidden neighbours of a number that has exactly its count of flags.
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub action: Action,
    pub at: Position,
}

impl Move {
    pub fn parse(action: Action, x: i64, y: i64) -> Result<Self, MinesError> {
        let (x, y) = x.try_into().ok().zip(y.try_into().ok()).ok_or(MinesError::OffBoard)?;
        Ok(Self { action, at: Position { x, y } })
    }

    /// The cells that it digs, before any flood.
    pub fn digs(self, grid: Grid, cells: &[Cell]) -> Vec<Position> {
        let around = |kind| grid.neighbours(self.at).filter(move |&near| cells[grid.index(near)] == kind);
        match (self.action, cells[grid.index(self.at)]) {
            (Action::Reveal, Cell::Hidden) => vec![self.at],
            (Action::Chord, Cell::Open(mines)) if around(Cell::Flagged).count() == usize::from(mines) => {
                around(Cell::Hidden).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// What a tap does to a hidden cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Reveal,
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A tap, a click, Enter or Space.
    Tap,
    /// A long press, a right click or F.
    Mark,
    /// The middle button, or both of the others.
    Chord,
}

impl Gesture {
    pub fn action_on(self, cell: Cell, mode: Mode) -> Option<Action> {
        let is_marking = self == Self::Mark || mode == Mode::Flag;
        match cell {
            Cell::Open(1..) if self != Self::Mark => Some(Action::Chord),
            _ if self == Self::Chord => None,
            Cell::Hidden if is_marking => Some(Action::Flag),
            Cell::Hidden => Some(Action::Reveal),
            Cell::Flagged if is_marking => Some(Action::Unflag),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gesture_depends_on_the_cell_and_the_mode() {
        for (gesture, cell, mode, action) in [
            (Gesture::Tap, Cell::Hidden, Mode::Reveal, Some(Action::Reveal)),
            (Gesture::Tap, Cell::Hidden, Mode::Flag, Some(Action::Flag)),
            (Gesture::Tap, Cell::Flagged, Mode::Reveal, None),
            (Gesture::Tap, Cell::Flagged, Mode::Flag, Some(Action::Unflag)),
            (Gesture::Tap, Cell::Open(2), Mode::Reveal, Some(Action::Chord)),
            (Gesture::Tap, Cell::Open(2), Mode::Flag, Some(Action::Chord)),
            (Gesture::Tap, Cell::Open(0), Mode::Reveal, None),
            (Gesture::Mark, Cell::Hidden, Mode::Reveal, Some(Action::Flag)),
            (Gesture::Mark, Cell::Hidden, Mode::Flag, Some(Action::Flag)),
            (Gesture::Mark, Cell::Flagged, Mode::Reveal, Some(Action::Unflag)),
            (Gesture::Mark, Cell::Open(2), Mode::Reveal, None),
            (Gesture::Chord, Cell::Open(2), Mode::Flag, Some(Action::Chord)),
            (Gesture::Chord, Cell::Hidden, Mode::Reveal, None),
            (Gesture::Tap, Cell::Awaited, Mode::Reveal, None),
        ] {
            assert_eq!(gesture.action_on(cell, mode), action, "{gesture:?} on {cell:?} in {mode:?}");
        }
    }
}
