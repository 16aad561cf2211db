//! Turns touch and mouse events into gestures.
//!
//! Browsers disagree on a long press: Android sends `contextmenu`, before or after our own timer,
//! and iOS never does. A press yields one gesture at most and is then over, so the order does not matter.

use super::{Gesture, Position};

pub const LONG_PRESS_MILLISECONDS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// Or a pen.
    Finger,
    LeftButton,
    RightButton,
    /// The middle button, or the left and the right together.
    ChordButtons,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Down(Pointer, Position),
    /// The pointer is now over this cell, or over none.
    Moved(Option<Position>),
    /// `LONG_PRESS_MILLISECONDS` have passed since the last `Down`.
    LongPress,
    ContextMenu,
    SecondFinger,
    /// The browser took the pointer, to scroll or zoom.
    Cancelled,
    Up,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Press {
    #[default]
    Idle,
    Down(Pointer, Position),
}

impl Press {
    pub fn next(self, input: Input) -> (Self, Option<(Gesture, Position)>) {
        match (self, input) {
            (_, Input::Down(Pointer::RightButton, at)) => (Self::Idle, Some((Gesture::Mark, at))),
            (_, Input::Down(pointer, at)) => (Self::Down(pointer, at), None),
            (Self::Down(Pointer::ChordButtons, at), Input::Up) => (Self::Idle, Some((Gesture::Chord, at))),
            (Self::Down(Pointer::ChordButtons, _), Input::ContextMenu) => (self, None),
            (Self::Down(_, at), Input::Up) => (Self::Idle, Some((Gesture::Tap, at))),
            (Self::Down(Pointer::Finger, at), Input::LongPress) | (Self::Down(_, at), Input::ContextMenu) => {
                (Self::Idle, Some((Gesture::Mark, at)))
            }
            (Self::Down(..), Input::LongPress) => (self, None),
            (Self::Down(_, at), Input::Moved(over)) if over == Some(at) => (self, None),
            // As in the classic game, a mouse acts on the cell where it is released.
            (Self::Down(mouse, _), Input::Moved(Some(over))) if mouse != Pointer::Finger => {
                (Self::Down(mouse, over), None)
            }
            (Self::Idle, _) | (_, Input::Moved(_) | Input::SecondFinger | Input::Cancelled) => (Self::Idle, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Input::*, *};
    use Gesture::{Chord, Mark, Tap};

    const HERE: Position = Position { x: 2, y: 3 };
    const THERE: Position = Position { x: 3, y: 3 };
    const FINGER: Input = Down(Pointer::Finger, HERE);
    const LEFT: Input = Down(Pointer::LeftButton, HERE);
    const BOTH: Input = Down(Pointer::ChordButtons, HERE);
    const RIGHT: Input = Down(Pointer::RightButton, HERE);

    fn check(story: &str, inputs: &[Input], expected: &[Gesture]) {
        let mut press = Press::Idle;
        let mut seen = Vec::new();
        for &input in inputs {
            let (next, gesture) = press.next(input);
            press = next;
            seen.extend(gesture);
        }
        assert_eq!(seen, expected.iter().map(|&gesture| (gesture, HERE)).collect::<Vec<_>>(), "{story}");
        assert_eq!(press, Press::Idle, "{story}");
    }

    #[test]
    fn fingers() {
        check("tap", &[FINGER, Up, LongPress], &[Tap]);
        check("shaky tap", &[FINGER, Moved(Some(HERE)), Up], &[Tap]);
        check("long press on iOS", &[FINGER, LongPress, Up], &[Mark]);
        check("Android, timer first", &[FINGER, LongPress, ContextMenu, Up], &[Mark]);
        check("Android, menu first", &[FINGER, ContextMenu, LongPress, Up], &[Mark]);
        check("Android, cancelled by its menu", &[FINGER, ContextMenu, Cancelled, LongPress], &[Mark]);
        check("menu on lifting", &[FINGER, LongPress, Up, ContextMenu], &[Mark]);
        check("tap after a long press", &[FINGER, LongPress, Up, FINGER, Up], &[Mark, Tap]);
        check("slide off", &[FINGER, Moved(Some(THERE)), LongPress, ContextMenu, Up], &[]);
        check("slide off and back", &[FINGER, Moved(None), Moved(Some(HERE)), Up], &[]);
        check("scroll", &[FINGER, Cancelled, LongPress], &[]);
        check("second finger", &[FINGER, SecondFinger, LongPress, ContextMenu, Up, Up], &[]);
    }

    #[test]
    fn mice() {
        check("click", &[LEFT, Up], &[Tap]);
        check("slow click", &[LEFT, LongPress, Up], &[Tap]);
        check("right click on Linux", &[RIGHT, ContextMenu, Up], &[Mark]);
        check("right click on Windows", &[RIGHT, LongPress, Up, ContextMenu], &[Mark]);
        check("control-click on a Mac", &[LEFT, ContextMenu, Up], &[Mark]);
        check("middle click", &[BOTH, LongPress, Up], &[Chord]);
        check("left, then right", &[LEFT, BOTH, ContextMenu, Up, Up], &[Chord]);
        check("right, then left", &[RIGHT, ContextMenu, BOTH, Up, Up], &[Mark, Chord]);
        check("slip into the next cell", &[Down(Pointer::LeftButton, THERE), Moved(Some(HERE)), Up], &[Tap]);
        check("drag off the board", &[LEFT, Moved(Some(THERE)), Moved(None), Up], &[]);
        check("drag in from outside", &[Moved(Some(HERE)), Up], &[]);
    }
}
