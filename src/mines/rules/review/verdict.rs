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

impl Verdict {
    /// `game` is as it was before the step.
    pub fn on(game: &Game, Step { kind, at, .. }: Step) -> Self {
        let Some(field) = game.field() else {
            return if kind == StepKind::Reveal { Self::Opening } else { Self::Wasted };
        };
        match (kind, game.cell(at), field.has_mine(at)) {
            (StepKind::Hint, ..) => Self::Hint,
            (StepKind::Reveal, ..) => Self::on_dig(game, Move { action: Action::Reveal, at }),
            (StepKind::Chord, ..) => Self::on_dig(game, Move { action: Action::Chord, at }),
            (StepKind::Flag, Cell::Hidden, true) => Self::RightFlag,
            (StepKind::Flag, Cell::Hidden, false) => Self::WrongFlag,
            (StepKind::Unflag, Cell::Flagged, false) => Self::WrongFlagRemoved,
            (StepKind::Flag | StepKind::Unflag, ..) => Self::Wasted,
        }
    }

    fn on_dig(game: &Game, dig: Move) -> Self {
        let dug = dig.digs(game.setup().grid, game.cells());
        if dug.is_empty() {
            return Self::Wasted;
        }
        let knowledge = Knowledge::of(game.setup(), game.cells());
        if dug.iter().all(|&at| knowledge.is_plainly_safe(at)) {
            return Self::ProvedSafe;
        }
        match weigh(game, knowledge, &dug, dig.at) {
            None => Self::Unjudged,
            Some(guess) if guess.risk == 0.0 => Self::ProvedSafe,
            Some(guess) if guess.least_risk == 0.0 => Self::Needless(guess),
            Some(guess) => Self::Forced(guess),
        }
    }

    /// A wasted click is too small a one to stop at.
    pub fn is_mistake(self) -> bool {
        match self {
            Self::Needless(_) | Self::WrongFlag => true,
            Self::Forced(guess) => !guess.is_safest(),
            _ => false,
        }
    }
}

fn weigh(game: &Game, knowledge: Knowledge, dug: &[Position], near: Position) -> Option<Guess> {
    let chances = knowledge.chances()?;
    let closed = || game.setup().grid.positions().filter(|&at| !game.cell(at).is_open());
    let least_risk = closed().map(|at| chances.at(at)).fold(1.0, f64::min);
    let as_safe = closed().filter(|&at| chances.at(at) <= least_risk * (1.0 + SAME_CHANCE));
    Some(Guess { safest: as_safe.min_by_key(|at| at.distance(near))?, least_risk, risk: knowledge.risk(dug)? })
}
