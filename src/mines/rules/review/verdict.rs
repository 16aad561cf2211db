use crate::mines::rules::{Action, Cell, Game, Move, Position, Step, StepKind, logic::Knowledge};

/// Chances that differ by less are the same, but for rounding.
const SAME_CHANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The first reveal, which is always safe.
    Opening,
    Hint,
    ProvedSafe,
    /// No cell could be proved safe.
    Forced(Guess),
    /// Another cell could be proved safe.
    Needless(Guess),
    /// The position is too tangled to count.
    Unjudged,
    RightFlag,
    WrongFlag,
    WrongFlagRemoved,
    /// It changed nothing, came before the mines were dealt, or took a flag off a mine.
    Wasted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The chance of hitting a mine, with any of the cells that the move opened.
    pub risk: f64,
    /// The nearest of the cells least likely to be a mine, and its chance.
    pub safest: Position,
    pub least_risk: f64,
}

impl Guess {
    pub fn is_safest(self) -> bool {
        self.risk < self.least_risk + SAME_CHANCE
    }

    pub fn is_coin_toss(self) -> bool {
        self.is_safest() && (self.risk - 0.5).abs() < SAME_CHANCE
    }

    pub fn is_certain_mine(self) -> bool {
        self.risk == 1.0
    }
}

/// Judges the moves of one game, in their order.
#[derive(Default)]
pub struct Judge {
    /// From an earlier position. What was proved then still is, which spares most moves a fresh look.
    known: Option<Knowledge>,
}

impl Judge {
    /// `game` is as it was before the step.
    pub fn verdict(&mut self, game: &Game, Step { kind, at, .. }: Step) -> Verdict {
        let Some(field) = game.field() else {
            return if kind == StepKind::Reveal { Verdict::Opening } else { Verdict::Wasted };
        };
        match (kind, game.cell(at), field.has_mine(at)) {
            (StepKind::Hint, ..) => Verdict::Hint,
            (StepKind::Reveal, ..) => self.judge_dig(game, Move { action: Action::Reveal, at }),
            (StepKind::Chord, ..) => self.judge_dig(game, Move { action: Action::Chord, at }),
            (StepKind::Flag, Cell::Hidden, true) => Verdict::RightFlag,
            (StepKind::Flag, Cell::Hidden, false) => Verdict::WrongFlag,
            (StepKind::Unflag, Cell::Flagged, false) => Verdict::WrongFlagRemoved,
            (StepKind::Flag | StepKind::Unflag, ..) => Verdict::Wasted,
        }
    }

    fn judge_dig(&mut self, game: &Game, dig: Move) -> Verdict {
        let dug = dig.digs(game.setup().grid, game.cells());
        if dug.is_empty() {
            return Verdict::Wasted;
        }
        let is_plain = |knowledge: &Knowledge| dug.iter().all(|&at| knowledge.is_plainly_safe(at));
        self.known.take_if(|known| !is_plain(known));
        let knowledge = self.known.get_or_insert_with(|| Knowledge::of(game.setup(), game.cells()));
        if is_plain(knowledge) {
            return Verdict::ProvedSafe;
        }
        match weigh(game, knowledge, &dug, dig.at) {
            None => Verdict::Unjudged,
            Some(guess) if guess.risk == 0.0 => Verdict::ProvedSafe,
            Some(guess) if guess.least_risk == 0.0 => Verdict::Needless(guess),
            Some(guess) => Verdict::Forced(guess),
        }
    }
}

impl Verdict {
    /// A wasted click is too small a one to stop at.
    pub fn is_mistake(self) -> bool {
        match self {
            Self::Needless(_) | Self::WrongFlag => true,
            Self::Forced(guess) => !guess.is_safest(),
            _ => false,
        }
    }
}

fn weigh(game: &Game, knowledge: &Knowledge, dug: &[Position], near: Position) -> Option<Guess> {
    let chances = knowledge.chances()?;
    let closed = || game.setup().grid.positions().filter(|&at| !game.cell(at).is_open());
    let least_risk = closed().map(|at| chances.at(at)).fold(1.0, f64::min);
    let as_safe = closed().filter(|&at| chances.at(at) <= least_risk * (1.0 + SAME_CHANCE));
    let risk = if let [at] = *dug { chances.at(at) } else { knowledge.clone().risk(dug)? };
    Some(Guess { safest: as_safe.min_by_key(|at| at.distance(near))?, least_risk, risk })
}
