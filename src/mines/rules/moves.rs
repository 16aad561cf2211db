//! What a player sees, and what they can do about it.

use super::Position;

/// A cell as the player sees it. The last three appear only once the game is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    #[default]
    Hidden,
    Flagged,
    /// Holds the number of mines around.
    Open(u8),
    Mine,
    Exploded,
    WrongFlag,
}

/// Each says the state that it wants, so playing one twice is harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Reveal,
    Flag,
    Unflag,
    /// Reveals the hidden neighbours of a number that has exactly its count of flags.
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    pub at: Position,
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
}

impl Gesture {
    pub fn action_on(self, cell: Cell, mode: Mode) -> Option<Action> {
        let is_marking = self == Self::Mark || mode == Mode::Flag;
        match cell {
            Cell::Hidden if is_marking => Some(Action::Flag),
            Cell::Hidden => Some(Action::Reveal),
            Cell::Flagged if is_marking => Some(Action::Unflag),
            Cell::Open(1..) if self == Self::Tap => Some(Action::Chord),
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
        ] {
            assert_eq!(gesture.action_on(cell, mode), action, "{gesture:?} on {cell:?} in {mode:?}");
        }
    }
}
