//! The catalogue's download. Its progress goes to the database, where any node can read it.

use super::{rules::DownloadStatus, store};
use crate::{
    cards::sync::{Job, Outcome, Timeouts},
    platform::{self, Platform, db::DbResult},
};
use indicatif::ProgressBar;
use std::time::Duration;

const REPORT_EVERY: Duration = Duration::from_secs(1);

/// Does nothing while one is under way.
pub async fn start(platform: &Platform) -> DbResult<()> {
    let mut conn = platform.db.write().await?;
    if store::lock(&mut conn).await?.is_some_and(|last| last.seen_at(platform::now()).is_running()) {
        return Ok(());
    }
    let progress = ProgressBar::hidden();
    store::set_download(&mut conn, &running_status(&progress)).await?;
    conn.commit().await?;
    platform.spawn(run(platform.clone(), progress));
    Ok(())
}

async fn run(platform: Platform, progress: ProgressBar) {
    let job =
        Job { db: &platform.db, settings: &platform.settings, force: false, timeouts: Timeouts::default(), progress };
    let reporting = async {
        loop {
            tokio::time::sleep(REPORT_EVERY).await;
            report(&platform, running_status(&job.progress)).await;
        }
    };
    let outcome = tokio::select! {
        outcome = job.run(platform::now()) => outcome,
        never = reporting => never,
    };
    let end = match outcome {
        Ok(Outcome::Imported(_)) => DownloadStatus::Done,
        Ok(Outcome::Recent | Outcome::Unchanged) => DownloadStatus::UpToDate,
        Err(error) => DownloadStatus::Failed { cause: format!("{error:#}") },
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
