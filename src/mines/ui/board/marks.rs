use crate::mines::rules::{Lesson, Position, logic::Reason};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// The cell that is spoken of.
    Subject,
    Evidence,
    ProvedMine,
    /// Some of these hold mines.
    Shaded,
}

pub fn marks_of(lesson: &Lesson) -> Vec<(Position, Mark)> {
    let mut marks = Vec::new();
    if let Lesson::Hint { at, .. } = lesson {
        marks.push((*at, Mark::Subject));
    }
    if let Some(proof) = lesson.proof() {
        marks.push((proof.cell, Mark::Subject));
        marks.extend(proof.numbers.iter().map(|&at| (at, Mark::Evidence)));
        let suspect = if matches!(proof.reason, Reason::Shared { .. }) { Mark::Shaded } else { Mark::ProvedMine };
        marks.extend(proof.suspects.iter().map(|&at| (at, suspect)));
    }
    marks
}
