//! A finished game, judged move by move on what could be known at the time.

mod summary;
#[cfg(test)]
mod tests;
mod verdict;

pub use summary::{Ending, Summary};
pub use verdict::{Guess, Verdict};

use super::{Log, RecordedGame, Status};
use verdict::Judge;

const PAUSES_LISTED: usize = 3;
const SHORTEST_PAUSE_MILLIS: u32 = 1000;

/// Judges one move at each call, so that a page can breathe in between.
pub fn verdicts(log: Log) -> impl Iterator<Item = Verdict> {
    let mut recorded = RecordedGame::new(log.id, log.variant, log.seed);
    let mut judge = Judge::default();
    log.steps.into_iter().map(move |step| {
        let verdict = judge.verdict(recorded.game(), step);
        recorded.apply(step);
        verdict
    })
}

/// For the statistics, so a custom board has no count. Nor has a game with a move too tangled to judge.
pub fn needless_guesses(log: &Log) -> Option<u32> {
    log.variant.size.level()?;
    let count = |verdict| (verdict != Verdict::Unjudged).then_some(u32::from(matches!(verdict, Verdict::Needless(_))));
    verdicts(log.clone()).map(count).sum()
}

/// Moves are numbered from 0, as the log's steps are.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: RecordedGame,
    /// The steps before it set up a practice game, and are not the player's.
    pub first_move: usize,
    /// False for a board played again, whose time is no challenge to anyone.
    pub is_board_unseen: bool,
    verdicts: Vec<Verdict>,
}

impl Review {
    /// `verdicts` has one for each step.
    pub fn new(game: RecordedGame, verdicts: Vec<Verdict>) -> Self {
        Self { game, first_move: 0, is_board_unseen: true, verdicts }
    }

    pub fn of_practice(self, first_move: usize, is_board_unseen: bool) -> Self {
        Self { first_move, is_board_unseen, ..self }
    }

    pub fn length(&self) -> usize {
        self.verdicts.len()
    }

    pub fn verdict(&self, number: usize) -> Option<Verdict> {
        self.verdicts.get(number).copied()
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (usize, Verdict)> {
        self.verdicts.iter().copied().enumerate().skip(self.first_move)
    }

    /// The board as it was before this move, or after the last.
    pub fn before(&self, number: usize) -> RecordedGame {
        RecordedGame::replay_until(self.game.log(), number).unwrap_or_else(|_| self.game.clone())
    }

    /// As the player counts: from 1, at their own first move.
    pub fn shown_number(&self, number: usize) -> usize {
        number + 1 - self.first_move
    }

    pub fn is_fatal(&self, number: usize) -> bool {
        self.game.status() == Status::Lost && number + 1 == self.length()
    }

    /// The fatal move is among them, even if it was the best.
    pub fn mistakes(&self) -> Vec<usize> {
        let is_stop = |&(number, verdict): &(usize, Verdict)| verdict.is_mistake() || self.is_fatal(number);
        self.moves().filter(is_stop).map(|(number, _)| number).collect()
    }

    /// The milliseconds that went by before this move.
    pub fn pause_before(&self, number: usize) -> u32 {
        let time = |number: usize| self.game.log().steps.get(number).map_or(0, |step| step.millis);
        time(number).saturating_sub(number.checked_sub(1).map_or(0, time))
    }

    /// The moves that were longest in coming, longest first.
    pub fn longest_pauses(&self) -> Vec<usize> {
        let mut moves: Vec<usize> = self.moves().map(|(number, _)| number).collect();
        moves.retain(|&number| self.pause_before(number) >= SHORTEST_PAUSE_MILLIS);
        moves.sort_by_key(|&number| std::cmp::Reverse(self.pause_before(number)));
        moves.truncate(PAUSES_LISTED);
        moves
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self.game.status(), &self.verdicts[self.first_move.min(self.length())..])
    }
}
