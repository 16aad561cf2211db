//! Fetches the catalogue from Scryfall. Nothing else in Taverne makes an outbound request.

mod client;
mod fault;

pub use super::store::imported_at;
pub use client::Timeouts;
pub use fault::fault_of;

use super::{
    import,
    rules::{
        SyncFault,
        records::{Records, Tag},
        scryfall::{RecordsBuilder, TagsBuilder},
    },
    store::{self, DownloadRecord},
};
use crate::{
    base::{DAY_SECONDS, Timestamp},
    platform::{
        self,
        db::{Db, DbResult},
        settings::Settings,
    },
};
use anyhow::{Context, bail};
use client::{BulkFile, Client, Listing};
use fault::Fault;
use indicatif::ProgressBar;
use std::io::Read;

/// Scryfall renews its files daily, and asks that they be kept that long.
const FRESH_SECONDS: u32 = DAY_SECONDS;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// The last download is less than a day old, so Scryfall was not asked.
    Recent,
    Unchanged,
    Imported(import::Summary),
}

pub struct Job<'a> {
    pub db: &'a Db,
    pub settings: &'a Settings,
    /// Downloads in any case, and accepts a loss.
    pub force: bool,
    pub timeouts: Timeouts,
    pub progress: ProgressBar,
}

impl Job<'_> {
    pub async fn run(&self, now: Timestamp) -> anyhow::Result<Outcome> {
        let _job = platform::allocator::LargeJob::begin();
        let languages = Languages::of(self.settings);
        let last = store::last_download(&mut self.db.read().await?).await?;
        let last = last.filter(|last| !self.force && last.languages == languages.0);
        if last.as_ref().is_some_and(|last| now.seconds_since(last.started) < FRESH_SECONDS) {
            return Ok(Outcome::Recent);
        }
        let mut conn = self.db.write().await?;
        store::note_sync(&mut conn, now).await?;
        conn.commit().await?;

        let client = Client::new(&self.settings.scryfall_url, self.timeouts);
        let Listing { all_cards: file, oracle_tags } = client.listing().await?;
        if last.is_some_and(|last| last.edition == file.updated_at) {
            return Ok(Outcome::Unchanged);
        }
        self.progress.set_length(file.compressed_size);
        let body = self.progress.wrap_read(client.get(&file.jsonl_download_uri).await?.into_reader());
        let kept = languages.clone();
        let records = platform::blocking(move || read_records(body, &kept)).await;
        let mut records = records.context(Fault(SyncFault::Unreadable, "the download failed".into()))?;
        if !self.force {
            self.refuse_loss(&records, &languages).await?;
        }
        match download_tags(&client, oracle_tags).await {
            Ok(tags) => records.tags = tags,
            Err(error) => tracing::warn!(error = format!("{error:#}"), "the Oracle tags stay as they were"),
        }

        self.progress.reset();
        self.progress.set_message("Writing");
        let download = DownloadRecord { edition: file.updated_at, languages: languages.0, started: now };
        Ok(Outcome::Imported(import::write(self.db, records, Some(download), &self.progress).await?))
    }

    async fn refuse_loss(&self, records: &Records, languages: &Languages) -> anyhow::Result<()> {
        let Some((_, mut before)) = store::current(&mut self.db.read().await?).await? else { return Ok(()) };
        // A language that the owner does not ask for is no loss.
        before.languages.retain(|language| languages.keeps(language));
        if let Some(loss) = records.extent().loss_since(&before) {
            let loss = import::describe(&loss);
            let advice = "Run `taverne cards sync --force` if this is what you want";
            bail!(Fault(SyncFault::WouldLoseCards, format!("Scryfall's files {loss}. {advice}")));
        }
        Ok(())
    }
}

/// Says yes if no server or command on this database has synced for a day. A sync that fails counts too.
pub async fn claim_daily_turn(db: &Db, now: Timestamp) -> DbResult<bool> {
    let mut conn = db.write().await?;
    let is_ours = store::claim_sync(&mut conn, now.minus_seconds(FRESH_SECONDS), now).await?;
    conn.commit().await.map(|()| is_ours)
}

/// The codes to keep, in order and separated by spaces.
#[derive(Clone)]
struct Languages(String);

impl Languages {
    fn of(settings: &Settings) -> Self {
        // Translations borrow their prices and images from English.
        let mut codes: Vec<&str> = settings.card_languages.iter().map(String::as_str).chain(["en"]).collect();
        codes.sort_unstable();
        codes.dedup();
        Self(codes.join(" "))
    }

    fn keeps(&self, language: &str) -> bool {
        self.0.split(' ').any(|code| code == language || code == "all")
    }
}

async fn download_tags(client: &Client, file: Option<BulkFile>) -> anyhow::Result<Vec<Tag>> {
    let file = file.context("Scryfall lists no oracle_tags file that Taverne can read")?;
    let body = client.get(&file.jsonl_download_uri).await?.into_reader();
    platform::blocking(move || {
        let mut builder = TagsBuilder::default();
        import::read_cards(body, &mut |object| builder.add(&object))?;
        Ok(builder.finish())
    })
    .await
}

fn read_records(body: impl Read, languages: &Languages) -> anyhow::Result<Records> {
    let mut builder = RecordsBuilder::default();
    import::read_cards(body, &mut |object| {
        if languages.keeps(object.language()) { builder.add(&object) } else { builder.add_unless_translation(&object) }
    })?;
    let records = builder.finish();
    if !records.extent().languages.iter().any(|language| languages.keeps(language)) {
        bail!("it has no card in the languages to keep");
    }
    Ok(records)
}
