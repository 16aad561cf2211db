//! Publish/subscribe. A message only says "this changed": the database has the rest, so a slow
//! listener skips messages and loses nothing.

use super::db::{Db, DbResult};
use sqlx::postgres::PgListener;
use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};
use tokio::sync::watch;

const CHANNEL: &str = "taverne";
/// A notification holds 8,000 bytes.
const TOPICS_PER_NOTIFICATION: usize = 200;

#[derive(Clone)]
pub struct Bus {
    db: Db,
    /// Tells this node's notifications from those of others on the same PostgreSQL.
    node: Arc<str>,
    topics: Arc<Mutex<HashMap<String, watch::Sender<()>>>>,
    /// This node has sent a notification to itself, and has not heard it.
    is_deaf: Arc<AtomicBool>,
}

impl Bus {
    pub fn new(db: Db) -> Self {
        Self { db, node: super::random_token().into(), topics: Arc::default(), is_deaf: Arc::default() }
    }

    pub fn subscribe(&self, topic: &str) -> watch::Receiver<()> {
        let mut topics = self.topics();
        topics.retain(|_, listeners| !listeners.is_closed());
        topics.entry(topic.to_owned()).or_default().subscribe()
    }

    /// Call this after the commit.
    pub async fn publish(&self, topics: &[String]) {
        topics.iter().for_each(|topic| self.wake(topic));
        for some in topics.chunks(TOPICS_PER_NOTIFICATION) {
            if let Err(error) = self.notify(some).await {
                tracing::warn!(%error, "other nodes were not told of a change");
            }
        }
    }

    async fn notify(&self, topics: &[String]) -> DbResult<()> {
        let Db::Postgres(pool) = &self.db else { return Ok(()) };
        let payload = format!("{} {}", self.node, topics.join(" "));
        sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(pool).await.map(drop)
    }

    /// Behind a pooler such as pgbouncer, LISTEN succeeds and hears nothing. So each call sends a notification, and
    /// wakes every listener if the one before never came back.
    pub async fn poll_if_deaf(&self) -> DbResult<()> {
        if !matches!(self.db, Db::Postgres(_)) || self.topics().values().all(watch::Sender::is_closed) {
            return Ok(());
        }
        if self.is_deaf.swap(true, Ordering::Relaxed) {
            self.wake_all();
        }
        self.notify(&[]).await
    }

    /// Relays other nodes' messages until the connection is lost.
    pub async fn relay(&self) -> DbResult<()> {
        let Db::Postgres(pool) = &self.db else { return std::future::pending().await };
        let mut listener = PgListener::connect_with(pool).await?;
        listener.listen(CHANNEL).await?;
        // Anything may have changed while nobody listened.
        self.wake_all();
        while let Some(notification) = listener.try_recv().await? {
            match notification.payload().split_once(' ') {
                Some((node, _)) if *node == *self.node => self.is_deaf.store(false, Ordering::Relaxed),
                Some((_, topics)) => topics.split(' ').for_each(|topic| self.wake(topic)),
                None => {}
            }
        }
        Ok(())
    }

    fn wake_all(&self) {
        self.topics().values().for_each(|listeners| listeners.send_replace(()));
    }

    fn wake(&self, topic: &str) {
        if let Some(listeners) = self.topics().get(topic) {
            listeners.send_replace(());
        }
    }

    fn topics(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<()>>> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
