//! The catalogue's download. Its progress goes to the database, where any node can read it.

use super::require_owner;
use crate::{
    admin::{
        rules::{CatalogueStatus, DownloadStatus},
        store,
    },
    base::{ApiResult, Timestamp},
    cards::{
        service::CardService,
        sync::{self, Job, Outcome, Timeouts},
    },
    platform::{self, Platform, db::DbResult, request::Call},
};
use indicatif::ProgressBar;
use std::time::Duration;

const REPORT_EVERY: Duration = Duration::from_secs(1);

/// A demo offers the whole catalogue to whoever is trying it.
fn require_owner_or_demo(call: &Call) -> ApiResult<()> {
    if call.platform.settings.is_demo { Ok(()) } else { require_owner(call) }
}

pub async fn status(call: &Call, card_service: &CardService) -> ApiResult<CatalogueStatus> {
    require_owner_or_demo(call)?;
    let conn = &mut call.platform.db.read().await?;
    let (catalogue, generation) = card_service.with_generation();
    let imported_at = sync::imported_at(conn).await?.filter(|_| generation != 0);
    Ok(CatalogueStatus {
        cards: catalogue.cards().len() as u32,
        age_seconds: imported_at.map(|time| call.arrived.seconds_since(time)),
        download: store::download(conn).await?.and_then(|download| download.seen_at(call.arrived, imported_at)),
    })
}

pub async fn start_download(call: &Call) -> ApiResult<()> {
    require_owner_or_demo(call)?;
    if begin(&call.platform).await? {
        call.platform.spawn(run(call.platform.clone(), call.arrived));
    }
    Ok(())
}

/// The daily refresh, whose progress and failure the owner sees as those of their own download.
pub async fn refresh_if_due(platform: Platform, now: Timestamp) -> DbResult<()> {
    if begin_if_due(&platform, now).await? {
        run(platform, now).await;
    }
    Ok(())
}

/// The same, in the background.
pub async fn start_if_due(call: &Call) -> ApiResult<()> {
    if begin_if_due(&call.platform, call.arrived).await? {
        call.platform.spawn(run(call.platform.clone(), call.arrived));
    }
    Ok(())
}

async fn begin_if_due(platform: &Platform, now: Timestamp) -> DbResult<bool> {
    Ok(sync::claim_daily_turn(&platform.db, now).await? && begin(platform).await?)
}

/// Says no while one is under way.
async fn begin(platform: &Platform) -> DbResult<bool> {
    let mut conn = platform.db.write().await?;
    store::lock(&mut conn).await?;
    let last = store::download(&mut conn).await?.and_then(|last| last.seen_at(platform::now(), None));
    if last.is_some_and(|last| last.is_running()) {
        return Ok(false);
    }
    store::set_download(&mut conn, &running_status(&ProgressBar::hidden())).await?;
    conn.commit().await.map(|()| true)
}

async fn run(platform: Platform, now: Timestamp) {
    let progress = ProgressBar::hidden();
    let job =
        Job { db: &platform.db, settings: &platform.settings, force: false, timeouts: Timeouts::default(), progress };
    let reporting = async {
        loop {
            tokio::time::sleep(REPORT_EVERY).await;
            report(&platform, running_status(&job.progress)).await;
        }
    };
    let outcome = tokio::select! {
        outcome = job.run(now) => outcome,
        never = reporting => never,
    };
    let end = match outcome.inspect(|outcome| tracing::info!(?outcome, "card sync")) {
        Ok(Outcome::Imported(_)) => DownloadStatus::Done,
        Ok(Outcome::Recent | Outcome::Unchanged) => DownloadStatus::UpToDate,
        Err(error) => {
            let cause = format!("{error:#}");
            tracing::warn!(error = cause, "the card sync failed");
            DownloadStatus::Failed { fault: sync::fault_of(&error), at: platform::now(), cause }
        }
    };
    report(&platform, end).await;
}

fn running_status(progress: &ProgressBar) -> DownloadStatus {
    let percent = progress.length().and_then(|length| (100 * progress.position()).checked_div(length)).unwrap_or(0);
    // The job sets a message only once it starts writing.
    DownloadStatus::Running {
        is_writing: !progress.message().is_empty(),
        percent: percent.min(100) as u32,
        heard_at: platform::now(),
    }
}

async fn report(platform: &Platform, download: DownloadStatus) {
    let written = async {
        let mut conn = platform.db.write().await?;
        store::set_download(&mut conn, &download).await?;
        conn.commit().await
    };
    if let Err(error) = written.await {
        tracing::warn!(%error, "the download's progress was not saved");
    }
}
