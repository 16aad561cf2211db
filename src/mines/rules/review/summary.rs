use super::{Guess, Verdict};
use crate::mines::rules::Status;

/// What one sentence says of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub ending: Ending,
    pub needless: usize,
    pub forced: usize,
    pub unjudged: usize,
    pub is_hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    /// Given up, or a race that another won.
    Unfinished,
    NeedlessGuess,
    ForcedGuess(Guess),
    UnjudgedMove,
}

impl Summary {
    pub(super) fn of(status: Status, verdicts: &[Verdict]) -> Self {
        let count = |is_counted: fn(&Verdict) -> bool| verdicts.iter().filter(|verdict| is_counted(verdict)).count();
        let ending = match (status, verdicts.last()) {
            (Status::Won, _) => Ending::Won,
            (Status::Ready | Status::Playing, _) => Ending::Unfinished,
            (Status::Lost, Some(Verdict::Needless(_))) => Ending::NeedlessGuess,
            (Status::Lost, Some(&Verdict::Forced(guess))) => Ending::ForcedGuess(guess),
            (Status::Lost, _) => Ending::UnjudgedMove,
        };
        Self {
            ending,
            needless: count(|verdict| matches!(verdict, Verdict::Needless(_))),
            forced: count(|verdict| matches!(verdict, Verdict::Forced(_))),
            unjudged: count(|verdict| *verdict == Verdict::Unjudged),
            is_hinted: verdicts.contains(&Verdict::Hint),
        }
    }
}
