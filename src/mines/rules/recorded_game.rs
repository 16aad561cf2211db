//! A game with its log: what is played, saved, replayed and verified.

use super::{
    Action, Cell, Game, Key, Log, MOST_STEPS, MinesError, Move, Position, Seed, Status, Step, StepKind, Variant,
    logic::{self, Proof},
    review,
};
use crate::base::{Day, Timestamp};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct RecordedGame {
    log: Log,
    game: Game,
    pub(super) flags_placed: u32,
    pub(super) has_flagged_safe_cell: bool,
}

/// A game in the history. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: Key,
    pub variant: Variant,
    /// The day whose board this was.
    pub daily: Option<Day>,
    /// For a daily board, when nobody can play it any more, and its review opens.
    pub sealed_until: Option<Timestamp>,
    pub ended_at: Timestamp,
    pub millis: u32,
    pub is_won: bool,
    pub is_hinted: bool,
    pub is_perfect: bool,
    pub revealed: u32,
    pub flags: u32,
    pub clicks: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    /// Counted only for a game that joins the statistics of a level.
    pub needless_guesses: Option<u32>,
}

impl Outcome {
    /// 3BV/s in hundredths. A game won at its first click has no pace.
    pub fn pace(&self) -> Option<u64> {
        (u64::from(self.bbbv_solved) * 100_000).checked_div(self.millis.into())
    }

    /// When its review opens, if that is still to come.
    pub fn review_opens(&self, now: Timestamp) -> Option<Timestamp> {
        self.sealed_until.filter(|&time| time > now)
    }

    /// 3BV for each click, in per cent.
    pub fn efficiency(&self) -> u32 {
        self.bbbv_solved * 100 / self.clicks.max(1)
    }
}

/// What could be proved just before a hint or a fatal move.
#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    Hint { at: Position, proof: Option<Proof>, was_flagged: bool },
    Loss { proof: Option<Proof>, was_certain_mine: bool },
}

impl Explanation {
    pub fn proof(&self) -> Option<&Proof> {
        let (Self::Hint { proof, .. } | Self::Loss { proof, .. }) = self;
        proof.as_ref()
    }
}

impl RecordedGame {
    pub fn new(id: Key, variant: Variant, seed: Seed) -> Self {
        let log = Log { id, variant, seed, steps: Vec::new(), millis: 0, at: Timestamp::default() };
        Self { log, game: Game::new(variant.setup()), flags_placed: 0, has_flagged_safe_cell: false }
    }

    pub fn replay(log: &Log) -> Result<Self, MinesError> {
        let mut recorded = Self::replay_until(log, log.steps.len())?;
        recorded.set_time(log.millis, log.at);
        Ok(recorded)
    }

    pub fn replay_until(log: &Log, steps: usize) -> Result<Self, MinesError> {
        let mut recorded = Self::new(log.id.clone(), log.variant, log.seed);
        for (index, &step) in log.steps.iter().enumerate().take(steps) {
            if !recorded.allows(step) {
                return Err(MinesError::ImpossibleStep(index + 1));
            }
            recorded.apply(step);
        }
        Ok(recorded)
    }

    /// Replays a log that comes from a browser. One that stops short was given up, and is a loss.
    pub fn verify(log: &Log) -> Result<Outcome, MinesError> {
        if log.steps.len() > MOST_STEPS {
            return Err(MinesError::TooManySteps);
        }
        let recorded = Self::replay(log)?;
        let opening = recorded.opening().ok_or(MinesError::NotStarted)?;
        if log.variant.no_guess && !logic::needs_no_guess(log.variant.setup(), log.seed, opening) {
            return Err(MinesError::NeedsAGuess);
        }
        Ok(recorded.judged_outcome())
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn can_be_hinted(&self) -> bool {
        self.status() == Status::Playing && !self.is_hinted()
    }

    /// Gives whether the move changed anything. One that does not is logged too, as it lowers the efficiency.
    pub fn play(&mut self, next: Move, millis: u32) -> bool {
        let step = Step { kind: next.action.into(), at: next.at, millis: millis.max(self.log.millis) };
        if !self.allows(step) {
            return false;
        }
        if self.log.variant.no_guess && self.status() == Status::Ready && next.action == Action::Reveal {
            self.log.seed = logic::no_guess_seed(self.log.variant.setup(), self.log.seed, next.at);
        }
        self.apply(step)
    }

    /// Opens a cell that can be proved safe, or failing that a safe one beside the numbers.
    pub fn hint(&mut self, millis: u32) {
        let (Some(field), Some(last)) = (self.game.field(), self.log.steps.last()) else { return };
        let grid = self.log.variant.setup().grid;
        let any_safe = || {
            let is_remote = |at| !grid.neighbours(at).any(|near| self.game.cell(near).is_open());
            let safe = grid.positions().filter(|&at| !field.has_mine(at) && !self.game.cell(at).is_open());
            safe.min_by_key(|&at| (is_remote(at), at.distance(last.at)))
        };
        let cell = self.proof(last.at).map(|proof| proof.cell).or_else(any_safe);
        let step = cell.map(|at| Step { kind: StepKind::Hint, at, millis: millis.max(self.log.millis) });
        if let Some(step) = step.filter(|&step| self.allows(step)) {
            self.apply(step);
        }
    }

    /// There is one when the last step was a hint, or fatal.
    pub fn explanation(&self) -> Option<Explanation> {
        let (last, earlier) = self.log.steps.split_last()?;
        let before = || Self::replay_until(&self.log, earlier.len()).ok();
        match (last.kind, self.status()) {
            (StepKind::Hint, _) => {
                let before = before()?;
                let proof = before.proof(earlier.last()?.at).filter(|proof| proof.cell == last.at);
                Some(Explanation::Hint { at: last.at, proof, was_flagged: before.game.cell(last.at).is_flag() })
            }
            (_, Status::Lost) => {
                let before = before()?;
                let setup = self.log.variant.setup();
                let mut fatal = setup.grid.positions().filter(|&at| self.game.cell(at) == Cell::Exploded);
                let was_certain_mine = fatal.any(|at| logic::is_certain_mine(setup, before.game.cells(), at));
                Some(Explanation::Loss { proof: before.proof(last.at), was_certain_mine })
            }
            _ => None,
        }
    }

    /// Notes the date, and the chrono unless the last step stopped it.
    pub fn set_time(&mut self, millis: u32, now: Timestamp) {
        if self.status() == Status::Playing {
            self.log.millis = self.log.millis.max(millis);
        }
        self.log.at = now;
    }

    pub fn outcome(&self) -> Outcome {
        let needed = self.game.field().map(|field| field.needed_clicks()).unwrap_or_default();
        let is_won = self.status() == Status::Won;
        let is_hinted = self.is_hinted();
        Outcome {
            id: self.log.id.clone(),
            variant: self.log.variant,
            daily: None,
            sealed_until: None,
            ended_at: self.log.at,
            millis: self.log.millis,
            is_won,
            is_hinted,
            is_perfect: is_won && !is_hinted && !self.has_flagged_safe_cell,
            revealed: self.game.opened().into(),
            flags: self.flags_placed,
            clicks: self.log.steps.len() as u32,
            bbbv: needed.len() as u32,
            bbbv_solved: needed.iter().filter(|&&at| self.game.cell(at).is_open()).count() as u32,
            needless_guesses: None,
        }
    }

    /// Without the steps that set up a practice game. An opening alone counts, as in any game.
    pub fn outcome_since(&self, first_move: usize) -> Outcome {
        let whole = self.outcome();
        let is_more_than_an_opening = first_move > 1;
        let given = Self::replay_until(&self.log, first_move).ok().filter(|_| is_more_than_an_opening);
        let (clicks, solved) =
            given.map(|given| given.outcome()).map_or((0, 0), |given| (given.clicks, given.bbbv_solved));
        Outcome {
            clicks: whole.clicks - clicks,
            bbbv: whole.bbbv - solved,
            bbbv_solved: whole.bbbv_solved - solved,
            ..whole
        }
    }

    /// The outcome with its needless guesses, which takes judging every move.
    pub fn judged_outcome(&self) -> Outcome {
        Outcome { needless_guesses: review::needless_guesses(&self.log), ..self.outcome() }
    }

    fn is_hinted(&self) -> bool {
        self.log.steps.iter().any(|step| step.kind == StepKind::Hint)
    }

    pub(super) fn opening(&self) -> Option<Position> {
        self.log.steps.iter().find(|step| step.kind == StepKind::Reveal).map(|step| step.at)
    }

    pub fn proof(&self, near: Position) -> Option<Proof> {
        logic::prove(self.log.variant.setup(), self.game.cells(), near)
    }

    fn allows(&self, Step { kind, at, millis }: Step) -> bool {
        let is_safe = || self.game.field().is_some_and(|field| !field.has_mine(at));
        !self.status().is_over()
            && self.log.variant.setup().grid.contains(at)
            && millis >= self.log.millis
            && match kind {
                StepKind::Reveal => !self.game.cell(at).is_flag(),
                StepKind::Hint => self.can_be_hinted() && is_safe(),
                StepKind::Flag | StepKind::Unflag | StepKind::Chord => true,
            }
    }

    pub(super) fn apply(&mut self, step: Step) -> bool {
        let mut play = |action| self.game.play(Move { action, at: step.at }, self.log.seed);
        let has_changed = match step.kind {
            StepKind::Reveal => play(Action::Reveal),
            StepKind::Flag => play(Action::Flag),
            StepKind::Unflag => play(Action::Unflag),
            StepKind::Chord => play(Action::Chord),
            StepKind::Hint => play(Action::Unflag) | play(Action::Reveal),
        };
        if has_changed && step.kind == StepKind::Flag {
            self.flags_placed += 1;
            self.has_flagged_safe_cell |= self.game.field().is_some_and(|field| !field.has_mine(step.at));
        }
        self.log.millis = step.millis;
        self.log.steps.push(step);
        has_changed
    }
}
