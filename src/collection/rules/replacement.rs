//! The steps from a collection to a file that replaces it. What both have is left as it is.

use super::{Copies, Entry, Step};
use crate::entries::rules::{Line, UnmatchedLineId, take_up_to};
use std::collections::{BTreeMap, HashMap};

const REMOVALS_SHOWN: usize = 500;

/// It is shown the collection a row at a time, so that only the file is in memory.
#[derive(Default)]
pub struct Replacement {
    /// What the file has, less what the collection was seen to have. By key.
    entries: BTreeMap<String, Copies>,
    lines: Vec<Line>,
    unseen_lines: HashMap<Line, u32>,
    steps: Vec<Step>,
    lost_lines: Vec<Line>,
    removals: Removals,
}

/// What a replacement removes.
#[derive(Debug, Default, PartialEq)]
pub struct Removals {
    /// The first of the lines that lose copies, as a decklist would write them.
    pub first: Vec<String>,
    pub lines: usize,
    pub quantity: u64,
}

impl Removals {
    fn add(&mut self, quantity: u32, line: &Line) {
        self.lines += 1;
        self.quantity += u64::from(quantity);
        self.first.extend((self.lines <= REMOVALS_SHOWN).then(|| format!("{quantity} {}", line.text())));
    }
}

impl Replacement {
    pub fn new(entries: BTreeMap<String, Copies>, lines: Vec<Line>) -> Self {
        let mut unseen_lines = HashMap::new();
        lines.iter().for_each(|line| *unseen_lines.entry(line.normalised()).or_default() += 1);
        Self { entries, lines, unseen_lines, ..Self::default() }
    }

    pub fn see_entry(&mut self, Entry { id, copies }: Entry) {
        let wanted = self.entries.get_mut(&copies.key());
        let kept = wanted.map_or(0, |wanted| take_up_to(&mut wanted.quantity, copies.quantity));
        let lost = copies.quantity - kept;
        if lost > 0 {
            self.steps.push(Step::Take(id, lost));
            self.removals.add(lost, &copies.line());
        }
    }

    pub fn see_line(&mut self, id: UnmatchedLineId, line: Line) {
        if !take_one(&mut self.unseen_lines, &line) {
            self.steps.push(Step::TakeLine(id));
            self.lost_lines.push(line);
        }
    }

    /// Removals come first, to make room.
    pub fn finish(mut self) -> (Vec<Step>, Removals) {
        self.lines.retain(|line| take_one(&mut self.unseen_lines, line));
        // An unmatched line whose quantity changed loses only the difference.
        let card_of = |line: &Line| Line { quantity: 0, ..line.normalised() };
        let mut added = HashMap::<Line, u32>::new();
        for line in self.lines.iter().filter(|_| !self.lost_lines.is_empty()) {
            let copies = added.entry(card_of(line)).or_default();
            *copies = copies.saturating_add(line.quantity);
        }
        for line in &self.lost_lines {
            match added.get_mut(&card_of(line)).map(|copies| take_up_to(copies, line.quantity)) {
                Some(kept) if kept == line.quantity => {}
                kept => self.removals.add(line.quantity - kept.unwrap_or(0), line),
            }
        }
        self.steps.extend(self.entries.into_values().filter(|copies| copies.quantity > 0).map(Step::Add));
        self.steps.extend(self.lines.into_iter().map(Step::AddLine));
        (self.steps, self.removals)
    }
}

fn take_one(counts: &mut HashMap<Line, u32>, line: &Line) -> bool {
    counts.get_mut(&line.normalised()).is_some_and(|count| take_up_to(count, 1) == 1)
}
