//! The first lesson: five positions, each solved by one pattern.

use super::{Action, Cell, Game, Move, Position, Seed, drawing, logic::Knowledge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    LoneOne,
    SatisfiedOne,
    OneOne,
    OneTwo,
    OneTwoOne,
}

impl Pattern {
    pub const ALL: [Self; 5] = [Self::LoneOne, Self::SatisfiedOne, Self::OneOne, Self::OneTwo, Self::OneTwoOne];
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    DugAMine,
    FlaggedASafeCell,
    Guessed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub game: Game,
    /// The numbers that make the pattern.
    pub numbers: Vec<Position>,
    /// The cells that it decides.
    targets: Vec<Position>,
}

type Spots = &'static [(u8, u8)];

impl Exercise {
    pub fn new(pattern: Pattern) -> Self {
        let (rows, numbers, targets): (&[&str], Spots, Spots) = match pattern {
            Pattern::LoneOne => (&["00000", "01110", "01*..", "02...", "01*.*"], &[(1, 1)], &[(2, 2)]),
            Pattern::SatisfiedOne => (&["00000", "01110", "01F..", "02...", "01*.*"], &[(2, 1)], &[(3, 2)]),
            Pattern::OneOne => (&[".*..*.", "*..*.*", "111121", "000000"], &[(0, 2), (1, 2)], &[(2, 1)]),
            Pattern::OneTwo => (&["*.*..*.", "*..**.*", "1112221", "0000000"], &[(2, 2), (3, 2)], &[(4, 1), (1, 1)]),
            Pattern::OneTwoOne => {
                (&["*.*.*", ".*.*.", "11211", "00000"], &[(1, 2), (2, 2), (3, 2)], &[(1, 1), (3, 1), (2, 1)])
            }
        };
        let positions = |spots: Spots| spots.iter().map(|&(x, y)| Position { x, y }).collect();
        Self { game: drawing::read_rows(rows), numbers: positions(numbers), targets: positions(targets) }
    }

    /// The moves still to make: none once it is solved.
    pub fn answers(&self) -> Vec<Move> {
        let answer = |&at: &Position| match (self.game.field()?.has_mine(at), self.game.cell(at)) {
            (true, Cell::Flagged) | (false, Cell::Open(_)) => None,
            (true, _) => Some(Move { action: Action::Flag, at }),
            (false, _) => Some(Move { action: Action::Reveal, at }),
        };
        self.targets.iter().filter_map(answer).collect()
    }

    /// Plays any move that the numbers justify, and no other.
    pub fn play(&mut self, next: Move) -> Result<(), Slip> {
        let setup = self.game.setup();
        let chances = Knowledge::of(setup, self.game.cells()).chances();
        let is_mine = |at| {
            let certain = chances.as_ref().map(|chances| chances.at(at)).filter(|chance| [0.0, 1.0].contains(chance));
            certain.map(|chance| chance == 1.0).ok_or(Slip::Guessed)
        };
        if next.action == Action::Flag && !is_mine(next.at)? {
            return Err(Slip::FlaggedASafeCell);
        }
        for at in next.digs(setup.grid, self.game.cells()) {
            if is_mine(at)? {
                return Err(Slip::DugAMine);
            }
        }
        // The mines are dealt, so no seed is read.
        self.game.play(next, Seed::default());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::rules::tests::step;

    #[test]
    fn the_numbers_prove_each_answer_in_any_order() {
        let patterns: [&[u8]; 5] = [&[1], &[1], &[1, 1], &[1, 2], &[1, 2, 1]];
        for (pattern, numbers) in Pattern::ALL.into_iter().zip(patterns) {
            let start = Exercise::new(pattern);
            assert!(start.numbers.iter().map(|&at| start.game.cell(at)).eq(numbers.iter().map(|&n| Cell::Open(n))));
            for mut answers in [start.answers(), start.answers().into_iter().rev().collect()] {
                let mut exercise = start.clone();
                assert!(!answers.is_empty(), "{pattern:?}");
                while let Some(answer) = answers.pop() {
                    assert_eq!(exercise.play(answer), Ok(()), "{pattern:?}");
                }
                assert_eq!(exercise.answers(), [], "{pattern:?}");
            }
        }
    }

    #[test]
    fn a_slip_is_named_and_changes_nothing() {
        let start = Exercise::new(Pattern::OneTwoOne);
        for (next, slip) in [
            (step(Action::Reveal, 1, 1), Slip::DugAMine),
            (step(Action::Flag, 2, 1), Slip::FlaggedASafeCell),
            (step(Action::Reveal, 1, 0), Slip::Guessed),
            (step(Action::Flag, 0, 0), Slip::Guessed),
        ] {
            let mut exercise = start.clone();
            assert_eq!((exercise.play(next), &exercise), (Err(slip), &start));
        }
    }
}
