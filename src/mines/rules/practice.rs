//! A position to play again, which counts for nothing. A link holds all of it.

use super::{Action, Cell, Key, Log, MinesError, Move, Position, RecordedGame, Seed, Step, StepKind, Variant};
use crate::base::Timestamp;
use serde::{Deserialize, Serialize};

/// A cell is written as two digits of this base: its column, then its row.
const BASE: u32 = 36;

/// Its fields are the query of a link that people keep. The seed comes last, so that a link cut short is refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub level: Variant,
    /// Cells to reveal. The first deals the mines.
    open: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    flags: String,
    /// The cell to bring into view.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    at: String,
    /// For a challenge, the time to beat in milliseconds, or 0 if the board beat its sender.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<u32>,
    seed: Seed,
}

impl Practice {
    pub fn of_board(level: Variant, seed: Seed, opening: Position) -> Self {
        Self { level, open: write([opening]), flags: String::new(), at: String::new(), challenge: None, seed }
    }

    /// The board of this game, just opened.
    pub fn of_same_board(recorded: &RecordedGame) -> Option<Self> {
        Some(Self::of_board(recorded.log().variant, recorded.log().seed, recorded.opening()?))
    }

    /// The board of this game as it stands, in as few moves as it takes.
    pub fn of_position(recorded: &RecordedGame) -> Option<Self> {
        let board = Self::of_same_board(recorded)?;
        let game = recorded.game();
        let grid = game.setup().grid;
        let mut copy = board.start(Key::default()).ok()?;
        for at in game.field()?.needed_clicks().into_iter().chain(grid.positions()) {
            if game.cell(at).is_open() && !copy.game().cell(at).is_open() {
                copy.play(Move { action: Action::Reveal, at }, 0);
            }
        }
        let open = write(copy.log().steps.iter().map(|step| step.at));
        Some(Self { open, flags: write(grid.positions().filter(|&at| game.cell(at) == Cell::Flagged)), ..board })
    }

    pub fn looking_at(self, at: Position) -> Self {
        Self { at: write([at]), ..self }
    }

    pub fn cursor(&self) -> Position {
        let grid = self.level.setup().grid;
        let named = read(&self.at).and_then(|cells| cells.first().copied());
        named.filter(|&at| grid.contains(at)).unwrap_or(grid.centre())
    }

    pub fn into_challenge(self, time_to_beat: Option<u32>) -> Self {
        Self { challenge: Some(time_to_beat.unwrap_or(0)), ..self }
    }

    pub fn time_to_beat(&self) -> Option<u32> {
        self.challenge.filter(|&millis| millis > 0)
    }

    /// The steps of its log so far are not the player's.
    pub fn start(&self, id: Key) -> Result<RecordedGame, MinesError> {
        let start = || {
            let (open, flags) = (steps(&self.open, StepKind::Reveal)?, steps(&self.flags, StepKind::Flag)?);
            if open.is_empty() || open.len() + flags.len() > self.level.setup().grid.area() {
                return None;
            }
            let steps = [open, flags].concat();
            let log = Log { id, variant: self.level, seed: self.seed, steps, millis: 0, at: Timestamp::default() };
            RecordedGame::replay(&log).ok().filter(|recorded| !recorded.game().cells().contains(&Cell::Exploded))
        };
        start().ok_or(MinesError::BrokenLink)
    }
}

fn write(cells: impl IntoIterator<Item = Position>) -> String {
    cells.into_iter().flat_map(|at| [at.x, at.y]).filter_map(|digit| char::from_digit(digit.into(), BASE)).collect()
}

fn read(cells: &str) -> Option<Vec<Position>> {
    let digit = |sign: &u8| char::from(*sign).to_digit(BASE).map(|digit| digit as u8);
    let cell = |pair: &[u8]| Some(Position { x: digit(pair.first()?)?, y: digit(pair.get(1)?)? });
    cells.as_bytes().chunks(2).map(cell).collect()
}

fn steps(cells: &str, kind: StepKind) -> Option<Vec<Step>> {
    Some(read(cells)?.into_iter().map(|at| Step { kind, at, millis: 0 }).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::rules::{
        Level, Size, Status,
        tests::{openings, seeded, step},
    };
    use proptest::prelude::{any, prop_assert_eq, proptest};

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn a_position_comes_back_as_it_was(
            (setup, seed, opening) in openings(),
            taps in proptest::collection::vec(any::<(u8, u8, bool)>(), 0..120),
        ) {
            let mut recorded = RecordedGame::new(Key::default(), Variant { size: Size::Custom(setup), no_guess: false }, seed);
            recorded.play(step(Action::Reveal, opening.x, opening.y), 0);
            for (x, y, flags) in taps {
                let at = Position { x: x % setup.grid.width, y: y % setup.grid.height };
                let is_mine = recorded.game().field().unwrap().has_mine(at);
                recorded.play(Move { action: if flags || is_mine { Action::Flag } else { Action::Reveal }, at }, 0);
            }
            if recorded.status() == Status::Playing {
                let again = Practice::of_position(&recorded).unwrap().start(Key::default()).unwrap();
                prop_assert_eq!(again.game(), recorded.game());
            }
        }
    }

    #[test]
    fn a_link_that_names_no_position_is_refused() {
        let easy = Variant { size: Level::Easy.into(), no_guess: false };
        let board = Practice::of_board(easy, Seed([7; 32]), Position { x: 4, y: 4 });
        assert_eq!(board.start(Key::default()).unwrap().game().opened(), 51);
        for (open, flags) in
            [("", ""), ("4", ""), ("49", ""), ("4é", ""), ("4462", ""), ("44", "z0"), (&"44".repeat(82), "")]
        {
            let broken = Practice { open: open.into(), flags: flags.into(), ..board.clone() };
            assert_eq!(broken.start(Key::default()), Err(MinesError::BrokenLink), "{open} {flags}");
        }
    }
}
