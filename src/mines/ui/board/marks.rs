use crate::mines::rules::{Explanation, Position, logic::Reason};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// The cell that the explanation is about.
    Subject,
    Evidence,
    ProvedMine,
    /// Some of these hold mines.
    Shaded,
}

pub fn marks_of(explanation: &Explanation) -> Vec<(Position, Mark)> {
    let mut marks = Vec::new();
    if let Explanation::Hint { at, .. } = explanation {
        marks.push((*at, Mark::Subject));
    }
    if let Some(proof) = explanation.proof() {
        marks.push((proof.cell, Mark::Subject));
        marks.extend(proof.numbers.iter().map(|&at| (at, Mark::Evidence)));
        let suspect = if matches!(proof.reason, Reason::Shared { .. }) { Mark::Shaded } else { Mark::ProvedMine };
        marks.extend(proof.suspects.iter().map(|&at| (at, suspect)));
    }
    marks
}
