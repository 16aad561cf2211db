//! Replaces the catalogue. Files are read to their end before anything is written.

#[cfg(test)]
pub use super::store::{add_batch, begin as begin_generation, switch_to};

use super::{
    rules::{
        bulk,
        catalogue::sort_cards,
        records::{Extent, Loss, Records, Tag},
        scryfall::RecordsBuilder,
    },
    store::{self, DownloadRecord},
    stored,
};
use crate::platform::{
    self,
    db::{Db, DbResult},
};
use anyhow::{Context, bail};
use flate2::bufread::MultiGzDecoder;
use indicatif::ProgressBar;
use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    path::PathBuf,
    time::Instant,
};

const SKIPS_LOGGED: usize = 20;
const BUFFER_BYTES: usize = 1 << 16;
/// An import that has written nothing for this long is abandoned.
const ABANDONED_AFTER_SECONDS: u32 = 600;

#[derive(Debug, PartialEq)]
pub struct Summary {
    pub printings: usize,
    pub extent: Extent,
    pub tags: usize,
    /// No tag came, so these are the last import's.
    pub kept_tags: bool,
}

pub fn read_files(files: &[PathBuf], progress: &ProgressBar) -> anyhow::Result<Records> {
    let open = |path: &PathBuf| File::open(path).with_context(|| format!("cannot open {}", path.display()));
    let opened = files.iter().map(open).collect::<anyhow::Result<Vec<File>>>()?;
    progress.set_length(opened.iter().filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum());
    let mut builder = RecordsBuilder::default();
    for (path, file) in files.iter().zip(opened) {
        read_cards(progress.wrap_read(file), &mut |object| builder.add(&object))
            .with_context(|| path.display().to_string())?;
    }
    Ok(builder.finish())
}

/// Logs the malformed cards that it skips.
pub fn read_cards(input: impl Read, sink: bulk::Sink) -> anyhow::Result<()> {
    let skipped = bulk::read(&mut decompressed(input)?, sink)?;
    for error in skipped.iter().take(SKIPS_LOGGED) {
        tracing::warn!(%error, "skipped a malformed card");
    }
    if !skipped.is_empty() {
        tracing::warn!(count = skipped.len(), "malformed cards were skipped");
    }
    Ok(())
}

/// Goes by the content: browsers often unpack a download and keep its name.
fn decompressed<'a>(input: impl Read + 'a) -> anyhow::Result<Box<dyn BufRead + 'a>> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
    Ok(if input.fill_buf()?.starts_with(&[0x1f, 0x8b]) {
        Box::new(BufReader::with_capacity(BUFFER_BYTES, MultiGzDecoder::new(input)))
    } else {
        Box::new(input)
    })
}

/// Cards alone keep the stored tags, and tags alone keep the stored cards.
pub async fn replace(db: &Db, records: Records, force: bool, progress: &ProgressBar) -> anyhow::Result<Summary> {
    if records.cards.is_empty() {
        return replace_tags(db, records.tags, progress).await;
    }
    let before = store::current(&mut db.read().await?).await?.filter(|_| !force);
    if let Some(loss) = before.and_then(|(_, before)| records.extent().loss_since(&before)) {
        let loss = describe(&loss);
        bail!("these files {loss}. Name every file in one command, or add --force if this is what you want");
    }
    write(db, records, None, progress).await
}

async fn replace_tags(db: &Db, tags: Vec<Tag>, progress: &ProgressBar) -> anyhow::Result<Summary> {
    const ADVICE: &str = "Name the card files in the same command";
    let Some(generation) = stored::current(db).await? else {
        bail!("these files hold only tags, and there are no cards yet to put them on. {ADVICE}");
    };
    let download = store::last_download(&mut db.read().await?).await?;
    let records = stored::records(db, generation).await?;
    if stored::current(db).await? != Some(generation) {
        bail!("another import has just replaced the cards. Try again");
    }
    let records = records.with_context(|| format!("the stored cards are damaged. {ADVICE}"))?;
    write(db, Records { tags, ..records }, download, progress).await
}

/// Writes a new generation in short transactions, then switches to it.
pub async fn write(
    db: &Db,
    mut records: Records,
    download: Option<DownloadRecord>,
    progress: &ProgressBar,
) -> anyhow::Result<Summary> {
    let kept_tags = records.tags.is_empty();
    if kept_tags {
        records.tags = stored::tags(db).await?;
    }
    let records = platform::blocking(move || {
        sort_cards(&mut records);
        records
    })
    .await;
    let summary =
        Summary { printings: records.printings.len(), extent: records.extent(), tags: records.tags.len(), kept_tags };
    let mut conn = db.write().await?;
    let generation = store::begin(&mut conn, &summary.extent, platform::now()).await?;
    conn.commit().await?;

    progress.set_length(records.batch_count() as u64);
    for (position, batch) in (0..).zip(records.batches()) {
        let json = platform::blocking(move || serde_json::to_string(&batch)).await?;
        let started = Instant::now();
        let mut conn = db.write().await?;
        store::add_batch(&mut conn, generation, position, json, platform::now()).await?;
        conn.commit().await?;
        progress.inc(1);
        let_others_write(started).await;
    }
    // Before the switch makes a server in this process load its own copy.
    platform::blocking(move || drop(records)).await;

    let mut conn = db.write().await?;
    store::switch_to(&mut conn, generation, platform::now()).await?;
    store::set_download(&mut conn, download).await?;
    conn.commit().await?;
    // The import has succeeded by now, and the server sweeps too.
    if let Err(error) = sweep(db).await {
        tracing::warn!(%error, "the previous catalogue is still in the database");
    }
    Ok(summary)
}

/// Completes "these files …".
pub fn describe(loss: &Loss) -> String {
    match loss {
        Loss::Languages(lost) => format!("have no card in {}, unlike the last import", lost.join(", ")),
        Loss::Cards { before, after } => format!("hold {after} cards, where the last import had {before}"),
    }
}

/// Another process polls for SQLite's lock, and would starve if we took it again at once.
async fn let_others_write(held_since: Instant) {
    tokio::time::sleep(held_since.elapsed()).await;
}

/// Deletes replaced and abandoned generations.
pub async fn sweep(db: &Db) -> DbResult<()> {
    loop {
        let started = Instant::now();
        let mut conn = db.write().await?;
        let has_more = store::sweep_some(&mut conn, platform::now().minus_seconds(ABANDONED_AFTER_SECONDS)).await?;
        conn.commit().await?;
        if !has_more {
            return Ok(());
        }
        let_others_write(started).await;
    }
}
