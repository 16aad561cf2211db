//! A deck edited as text, or replaced by a file.

use super::{editing::Editing, viewing};
use crate::{
    base::{ApiResult, text::lang},
    cards::rules::catalogue::Catalogue,
    decks::{
        files::{self, Decklist},
        rules::{Contents, DeckError, DeckId, TextReport},
    },
    entries::{
        self,
        http::Upload,
        rules::{Action, Line, LineMatcher},
    },
    platform::{self, request::Call},
};
use serde::Deserialize;
use std::sync::Arc;

#[derive(Deserialize)]
pub struct Options {
    deck_id: DeckId,
    key: Option<String>,
    /// That of a preview.
    revision: Option<String>,
    #[serde(default)]
    dry_run: bool,
}

/// A retry with the same key reports no change.
pub async fn set_text(
    call: Arc<Call>,
    catalogue: Arc<Catalogue>,
    upload: Upload,
    options: Options,
) -> ApiResult<TextReport> {
    let member = call.signed_in()?.id;
    let (record, seen) = viewing::contents(&call, options.deck_id, None).await?;
    if record.owner != member {
        return Err(DeckError::NotFound.into());
    }
    let is_large = upload.is_large;
    let writer = call.clone();
    let job = async move {
        let reader = catalogue.clone();
        let read = move || ApiResult::Ok(files::read_any(&upload.into_bytes()?, &LineMatcher::new(&reader))?);
        let list = platform::blocking(read).await?;
        let mut before = seen;
        let (mut after, mut to_check) = replace(&catalogue, before.clone(), list.clone()).await?;
        if !options.dry_run {
            let key = options.key.unwrap_or_else(platform::random_token);
            if let Some(mut editing) = Editing::begin_once(&writer, options.deck_id, key).await? {
                if options.revision.is_some_and(|previewed| previewed != editing.deck.revision()) {
                    return Err(DeckError::ChangedSincePreview.into());
                }
                // Only another tab's edit in that moment makes the work be done again, under the lock.
                if editing.deck != before {
                    before = editing.deck.clone();
                    (after, to_check) = replace(&catalogue, before.clone(), list).await?;
                }
                editing.deck = after.clone();
                editing.commit(&catalogue, Some(Action::Rewrite)).await?;
            } else {
                after = before.clone();
            }
        }
        let reader = catalogue.clone();
        let report = platform::blocking(move || {
            let (_, matching) = entries::service::match_all(&LineMatcher::new(&reader), to_check.iter());
            TextReport::of(&before, &after, matching, lang())
        });
        Ok(report.await)
    };
    call.platform.heavy_jobs.run_if(is_large, member, job).await
}

/// Gives the deck as it becomes, and the lines to check.
async fn replace(catalogue: &Arc<Catalogue>, mut deck: Contents, list: Decklist) -> ApiResult<(Contents, Vec<Line>)> {
    let catalogue = catalogue.clone();
    platform::blocking(move || {
        let to_check = files::replace(&mut deck, list, &LineMatcher::new(&catalogue))?;
        Ok((deck, to_check))
    })
    .await
}
