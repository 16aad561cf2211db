//! Matches a file's lines, and words what the member should know of them. Decks use it too.

use crate::{
    base::text::lang,
    cards::rules::catalogue::{Catalogue, PrintingAt},
    collection::{
        rules::import::{FileError, Finder, Findings, Guess, Line, Miss, Remark, Stray, StrayId},
        text::import as text,
    },
    platform,
};
use std::sync::{Arc, LazyLock};
use tokio::sync::Semaphore;

pub const GUESSES_SHOWN: usize = 500;
/// Looking for a typo reads every name. The kept lines get theirs as they are shown.
const SUGGESTIONS_MAX: usize = 2000;

/// Gives each line's printing, if it has one.
pub fn match_all<'a>(finder: &Finder, lines: impl Iterator<Item = &'a Line>) -> (Vec<Option<PrintingAt>>, Findings) {
    let mut findings = Findings::default();
    let mut guesses = Vec::new();
    let printing_of = |line: &'a Line| match finder.find(line) {
        Ok((printing, guess)) => {
            guesses.extend(guess.map(|guess| (line, printing, guess)));
            Some(printing)
        }
        Err(miss) => {
            findings.unmatched.push(missed(finder, line, &miss, findings.unmatched.len() < SUGGESTIONS_MAX));
            None
        }
    };
    let printings = lines.map(printing_of).collect();
    guesses.sort_by_key(|(_, _, guess)| !matches!(guess, Guess::Contradicted(_)));
    findings.guessed_count = guesses.len();
    for (line, printing, guess) in guesses.into_iter().take(GUESSES_SHOWN) {
        let taken = finder.catalogue.printing_view(printing);
        findings.guessed.push(remark(
            line,
            text::guess(guess, &format!("{} #{}", taken.set.to_uppercase(), taken.number), finder.catalogue),
        ));
    }
    (printings, findings)
}

pub fn remark(line: &Line, reason: String) -> Remark {
    Remark { line: line.line, quantity: line.quantity, text: line.text(), reason, suggestion: None }
}

pub async fn strays(catalogue: Arc<Catalogue>, lines: Vec<(StrayId, Line)>) -> Vec<Stray> {
    if lines.is_empty() {
        return Vec::new();
    }
    platform::blocking(move || {
        let finder = Finder::new(&catalogue);
        // One may match already, in the moment before the chore that sees to it.
        let remark = |line: &Line| missed(&finder, line, &finder.find(line).err().unwrap_or(Miss::UnknownName), true);
        lines.iter().map(|(id, line)| Stray { id: *id, remark: remark(line) }).collect()
    })
    .await
}

/// The line under the name that its member gives it, with its printing. Nothing if they give none.
pub async fn corrected(
    catalogue: &Arc<Catalogue>,
    line: Line,
    name: Option<String>,
) -> Result<Option<(PrintingAt, Line)>, FileError> {
    let catalogue = catalogue.clone();
    platform::blocking(move || name.map(|name| Finder::new(&catalogue).correct(line, &name)).transpose()).await
}

/// Reads a member's file, a few at a time: each holds a whole collection in memory.
pub async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    static TURNS: LazyLock<Arc<Semaphore>> = LazyLock::new(|| Arc::new(Semaphore::new(2)));
    platform::blocking_in_turn(&TURNS, work).await
}

fn missed(finder: &Finder, line: &Line, miss: &Miss, suggests: bool) -> Remark {
    let card = suggests.then(|| finder.suggest(line, miss)).flatten().map(|card| &finder.catalogue.cards()[card]);
    let suggestion = card.map(|card| lang().pick(None, card.french_name()).unwrap_or(card.name.clone()));
    Remark { suggestion, ..remark(line, text::miss(miss, finder.catalogue)) }
}
