use crate::mines::rules::{
    Explanation, Position,
    logic::{Proof, Reason},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// The cell that the explanation is about.
    Subject,
    Evidence,
    ProvedMine,
    /// Some of these hold mines.
    Shaded,
    /// The move under review.
    Played,
    /// A better guess than that one.
    Safer,
}

pub fn marks_of(explanation: &Explanation) -> Vec<(Position, Mark)> {
    let mut marks = Vec::new();
    if let Explanation::Hint { at, .. } = explanation {
        marks.push((*at, Mark::Subject));
    }
    marks.extend(explanation.proof().into_iter().flat_map(marks_of_proof));
    marks
}

pub fn marks_of_proof(proof: &Proof) -> Vec<(Position, Mark)> {
    let suspect = if matches!(proof.reason, Reason::Shared { .. }) { Mark::Shaded } else { Mark::ProvedMine };
    let numbers = proof.numbers.iter().map(|&at| (at, Mark::Evidence));
    let suspects = proof.suspects.iter().map(|&at| (at, suspect));
    [(proof.cell, Mark::Subject)].into_iter().chain(numbers).chain(suspects).collect()
}
