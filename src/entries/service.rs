//! Matches a file's lines, and words what the member should know of them.

pub use super::store::{CARD_COLUMNS, card_values, claim_write_key, read_card};

use super::{
    rules::{
        EntryCard, FileError, Found, Guess, Line, LineMatcher, LineRemark, MatchError, MatchReport, UnmatchedLine,
        UnmatchedLineId,
    },
    text::import as text,
};
use crate::{
    base::text::lang,
    cards::rules::catalogue::Catalogue,
    platform::{self, db::DbResult},
};
use std::sync::Arc;

pub const GUESSES_SHOWN: usize = 500;
/// Looking for a typo reads every name. Stored lines get their suggestion when they are shown.
const SUGGESTIONS_MAX: usize = 2000;

/// Gives each line's printing, if it has one.
pub fn match_all<'a>(
    matcher: &LineMatcher,
    lines: impl Iterator<Item = &'a Line>,
) -> (Vec<Option<Found>>, MatchReport) {
    let mut matching = MatchReport::default();
    let mut guesses = Vec::new();
    let printing_of = |line: &'a Line| match matcher.find(line) {
        Ok(found) => {
            guesses.extend(found.guess.map(|guess| (line, found, guess)));
            Some(found)
        }
        Err(error) => {
            let suggests = matching.unmatched.len() < SUGGESTIONS_MAX;
            matching.unmatched.push(unmatched_remark(matcher, line, &error, suggests));
            None
        }
    };
    let printings = lines.map(printing_of).collect();
    guesses.sort_by_key(|(_, _, guess)| !matches!(guess, Guess::Contradicted(_)));
    matching.guessed_count = guesses.len();
    for (line, found, guess) in guesses.into_iter().take(GUESSES_SHOWN) {
        let taken = EntryCard::of_line(matcher.catalogue, found, line);
        let printing = format!("{} #{}", taken.set.to_uppercase(), taken.number);
        matching.guessed.push(remark(line, text::guess(guess, &printing, matcher.catalogue)));
    }
    (printings, matching)
}

pub fn remark(line: &Line, reason: String) -> LineRemark {
    LineRemark { line: line.line, quantity: line.quantity, text: line.text(), reason, suggestion: None }
}

/// Gives each stored line its reason and its suggestion.
pub async fn explain_unmatched_lines(
    catalogue: Arc<Catalogue>,
    lines: Vec<(UnmatchedLineId, Line)>,
) -> Vec<UnmatchedLine> {
    if lines.is_empty() {
        return Vec::new();
    }
    platform::blocking(move || {
        let matcher = LineMatcher::new(&catalogue);
        // A line may match already, if the catalogue is new and the rematch has not run yet.
        let remark = |line: &Line| {
            unmatched_remark(&matcher, line, &matcher.find(line).err().unwrap_or(MatchError::UnknownName), true)
        };
        lines.iter().map(|(id, line)| UnmatchedLine { id: *id, remark: remark(line) }).collect()
    })
    .await
}

/// The line under the name that its member gives it, with its printing. Nothing if they give none.
pub async fn correct_line(
    catalogue: &Arc<Catalogue>,
    line: Line,
    name: Option<String>,
) -> Result<Option<(Found, Line)>, FileError> {
    let catalogue = catalogue.clone();
    platform::blocking(move || name.map(|name| LineMatcher::new(&catalogue).correct(line, &name)).transpose()).await
}

pub async fn sweep_write_keys(platform: platform::Platform) -> DbResult<()> {
    let mut conn = platform.db.write().await?;
    super::store::delete_old_write_keys(&mut conn, platform::now()).await?;
    conn.commit().await
}

/// For a background job, which logs damaged rows and goes on rather than trying them for ever.
pub fn readable<T>(read: DbResult<T>) -> DbResult<Option<T>> {
    match read {
        Err(sqlx::Error::Decode(error)) => {
            tracing::warn!(%error, "damaged rows were not matched again");
            Ok(None)
        }
        read => read.map(Some),
    }
}

fn unmatched_remark(matcher: &LineMatcher, line: &Line, error: &MatchError, suggests: bool) -> LineRemark {
    let card = suggests.then(|| matcher.suggest(line, error)).flatten().map(|card| &matcher.catalogue.cards()[card]);
    let suggestion = card.map(|card| lang().pick(None, card.french_name()).unwrap_or(card.name.clone()));
    LineRemark { suggestion, ..remark(line, text::match_error(error, matcher.catalogue)) }
}
