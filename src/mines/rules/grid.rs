use serde::{Deserialize, Serialize};

/// A cell's column and row, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub x: u8,
    pub y: u8,
}

impl Position {
    /// Whether `other` is this cell or one of the eight around it.
    pub fn touches(self, other: Self) -> bool {
        self.distance(other) <= 1
    }

    /// In moves of a king.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

/// The shape of a board. Lists of its cells run row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
}

impl Grid {
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, at: Position) -> bool {
        at.x < self.width && at.y < self.height
    }

    pub fn index(self, at: Position) -> usize {
        usize::from(at.y) * usize::from(self.width) + usize::from(at.x)
    }

    pub fn centre(self) -> Position {
        Position { x: self.width / 2, y: self.height / 2 }
    }

    pub fn corners(self) -> [Position; 4] {
        let right = self.width - 1;
        let bottom = self.height - 1;
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Position { x, y })
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Position { x, y }))
    }

    /// The cell that far from `from`, unless it is off the board.
    pub fn step(self, from: Position, right: i8, down: i8) -> Option<Position> {
        let to = Position { x: from.x.checked_add_signed(right)?, y: from.y.checked_add_signed(down)? };
        self.contains(to).then_some(to)
    }

    pub fn neighbours(self, at: Position) -> impl Iterator<Item = Position> {
        const AROUND: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        AROUND.into_iter().filter_map(move |(right, down)| self.step(at, right, down))
    }
}
