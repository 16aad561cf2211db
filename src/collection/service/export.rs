use crate::{
    base::{ApiResult, MemberId},
    cards::rules::catalogue::Catalogue,
    collection::{
        files::export::{HEADER, cells},
        store::{self, entries, unmatched},
    },
    platform::{
        db::Db,
        download::{self, Draft},
        failure::bug,
        request::Call,
        spreadsheet::CsvWriter,
    },
};
use futures_util::TryStreamExt;
use std::sync::Arc;

/// Up to this many entries, an export waits for nobody.
const SMALL: i64 = 10_000;

pub async fn export(call: &Call, catalogue: Arc<Catalogue>) -> ApiResult<Draft> {
    let member = call.signed_in()?.id;
    let db = call.platform.db.clone();
    let is_large = store::record(&mut db.read().await?, member).await?.entry_count > SMALL;
    call.platform.heavy_jobs.run_if(is_large, member, write(db, member, catalogue)).await
}

async fn write(db: Db, member: MemberId, catalogue: Arc<Catalogue>) -> ApiResult<Draft> {
    let mut conn = db.snapshot().await?;
    let mut sheet = CsvWriter::new(download::draft()?, &HEADER).map_err(bug)?;
    let mut entries = entries::by_name(&mut conn, member);
    while let Some(entry) = entries.try_next().await? {
        sheet.add(cells(entry.copies.looked_up(&catalogue).line())).map_err(bug)?;
    }
    drop(entries);
    let mut lines = unmatched::all(&mut conn, member);
    while let Some((_, line)) = lines.try_next().await? {
        sheet.add(cells(line)).map_err(bug)?;
    }
    sheet.finish().map_err(bug)
}
