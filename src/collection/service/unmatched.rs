//! A member's unmatched lines: finding them, and correcting them.

use super::{lock::Locked, writer::Writer};
use crate::{
    base::ApiResult,
    cards::rules::catalogue::Catalogue,
    collection::{
        rules::{ChangeId, Copies, Step},
        store::unmatched,
    },
    entries::{
        self,
        rules::{Action, EntryError, UnmatchedLineId, UnmatchedPage},
    },
    platform::request::Call,
};
use futures_util::TryStreamExt;
use std::sync::Arc;

pub async fn page(call: &Call, catalogue: Arc<Catalogue>, typed: &str, page: Option<u32>) -> ApiResult<UnmatchedPage> {
    let member = call.signed_in()?.id;
    let is_found = entries::rules::line_finder(typed)?;
    let mut conn = call.platform.db.read().await?;
    let found = unmatched::all(&mut conn, member)
        .try_filter_map(|(id, line)| std::future::ready(Ok(is_found(&line).then_some(id))));
    let found: Vec<UnmatchedLineId> = found.try_collect().await?;
    let (page, ids) = UnmatchedPage::of(&found, page);
    let lines = unmatched::find(&mut conn, member, ids).await?;
    drop(conn);
    Ok(UnmatchedPage { lines: entries::service::explain_unmatched_lines(catalogue, lines).await, ..page })
}

/// Makes an entry of the line under this name, or discards it when there is none.
pub async fn correct(
    call: &Call,
    catalogue: Arc<Catalogue>,
    id: UnmatchedLineId,
    name: Option<String>,
) -> ApiResult<ChangeId> {
    let member = call.signed_in()?.id;
    let db = &call.platform.db;
    let (_, line) =
        unmatched::find(&mut db.read().await?, member, &[id]).await?.pop().ok_or(EntryError::NoSuchEntry)?;
    let text = line.text();
    let corrected = entries::service::correct_line(&catalogue, line, name).await?;
    let mut locked = Locked::for_change(db, member).await?;
    unmatched::find(&mut locked.conn, member, &[id]).await?.pop().ok_or(EntryError::NoSuchEntry)?;
    let Some((found, renamed)) = corrected else {
        return Writer::write(locked, &Action::Discard(text), Step::TakeLine(id)).await;
    };
    let mut writer = Writer::begin(locked, Some(&Action::Correct(text))).await?;
    writer.match_line(id, Copies::of_line(&catalogue, found, &renamed)).await?;
    writer.commit().await
}
