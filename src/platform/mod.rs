//! The server's machinery. It knows no feature.

pub mod allocator;
pub mod assets;
pub mod belongings;
pub mod body;
pub mod bus;
pub mod client;
pub mod cookies;
pub mod db;
pub mod download;
pub mod failure;
pub mod feed;
pub mod gateway;
pub mod jobs;
pub mod limits;
pub mod listener;
pub mod metrics;
pub mod picture;
pub mod qr;
pub mod request;
pub mod security;
pub mod session;
pub mod settings;
pub mod site_file;
pub mod slots;
pub mod socket;
pub mod spreadsheet;
pub mod turns;
pub mod visitor;
pub mod zone;

use crate::base::{ApiResult, Timestamp, hex, text};
use sha2::{Digest, Sha256};
use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// What every service works with. Cloning it is cheap.
#[derive(Clone)]
pub struct Platform {
    pub db: db::Db,
    pub bus: bus::Bus,
    pub limits: Arc<limits::Limits>,
    pub slots: slots::Slots,
    pub reads: turns::Turns,
    pub heavy_jobs: turns::Turns,
    pub metrics: metrics::Metrics,
    pub failing_jobs: jobs::FailingJobs,
    pub settings: Arc<settings::Settings>,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Platform {
    /// Opens and migrates the database.
    pub async fn open(settings: settings::Settings) -> anyhow::Result<Self> {
        let db = db::Db::open(&settings.database_url()?).await?;
        Ok(Self {
            bus: bus::Bus::new(db.clone()),
            db,
            limits: Arc::new(limits::Limits::new(settings.rate_limits.is_on())),
            slots: slots::Slots::new(settings.rate_limits.is_on()),
            reads: turns::Turns::for_reads(),
            heavy_jobs: turns::Turns::for_heavy_jobs(),
            metrics: metrics::Metrics::default(),
            failing_jobs: jobs::FailingJobs::default(),
            settings: Arc::new(settings),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Commits, then wakes those who follow these topics.
    pub async fn commit_and_publish(&self, conn: db::Conn, mut topics: Vec<String>) -> ApiResult<()> {
        topics.sort_unstable();
        topics.dedup();
        let bus = self.bus.clone();
        // In a task of its own: a caller who hangs up now must not leave a change unannounced.
        let announced = tokio::spawn(async move {
            conn.commit().await?;
            bus.publish(&topics).await;
            db::DbResult::Ok(())
        });
        Ok(announced.await.map_err(failure::bug)??)
    }

    /// Runs a task until it ends or the server stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    /// Ends the background tasks and the sockets, then closes the database.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        self.db.close().await;
    }
}

pub fn now() -> Timestamp {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Timestamp(elapsed.as_millis() as i64)
}

/// 128 unguessable bits, in hexadecimal.
pub fn random_token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// What the database keeps of a token, so that a leaked backup opens no account.
pub fn token_hash(token: &str) -> String {
    hex(&Sha256::digest(token))
}

/// Names a version of some content, in an address or a cache.
pub fn short_digest(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes)[..6])
}

/// Runs heavy work off the async threads, in the caller's language.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let lang = text::lang();
    finished(tokio::task::spawn_blocking(move || text::REQUEST_LANG.sync_scope(lang, work))).await
}

/// A task's panic becomes the caller's.
async fn finished<T>(task: tokio::task::JoinHandle<T>) -> T {
    match task.await {
        Ok(value) => value,
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        // The runtime is shutting down, and is about to drop this future.
        Err(_) => std::future::pending().await,
    }
}

/// Like [`blocking`], under a semaphore. The permit is held until the work ends, even if the caller hangs up.
pub async fn blocking_in_turn<T: Send + 'static>(
    permits: &Arc<tokio::sync::Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let permit = permits.clone().acquire_owned().await;
    blocking(move || {
        let _permit = permit;
        work()
    })
    .await
}
