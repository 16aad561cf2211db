//! The latest state of whatever is being watched, loaded once per change however many watch it.

use super::{Platform, db::DbResult, failure};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};
use tokio::sync::watch;

/// `None` until the first load.
pub type Feed<T> = watch::Receiver<Option<Arc<T>>>;

type Senders<T> = HashMap<String, watch::Sender<Option<Arc<T>>>>;

pub struct Feeds<T>(Arc<Mutex<Senders<T>>>);

impl<T> Default for Feeds<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> Clone for Feeds<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Send + Sync + 'static> Feeds<T> {
    /// Follows a topic of the bus. `load` is only used if nobody follows it yet.
    pub fn follow<F>(&self, platform: &Platform, topic: String, load: impl Fn() -> F + Send + 'static) -> Feed<T>
    where
        F: Future<Output = DbResult<T>> + Send,
    {
        self.follow_paced(platform, topic, load, |_| None)
    }

    /// Like [`Self::follow`], with a `rest` after each load. The changes made meanwhile go out together.
    pub fn follow_paced<F>(
        &self,
        platform: &Platform,
        topic: String,
        load: impl Fn() -> F + Send + 'static,
        rest: fn(&T) -> Option<Duration>,
    ) -> Feed<T>
    where
        F: Future<Output = DbResult<T>> + Send,
    {
        let mut senders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sender) = senders.get(&topic) {
            return sender.subscribe();
        }
        let (sender, feed) = watch::channel(None);
        senders.insert(topic.clone(), sender.clone());
        let mut changes = platform.bus.subscribe(&topic);
        changes.mark_changed();
        let feeds = self.clone();
        platform.spawn(async move {
            loop {
                tokio::select! {
                    _ = changes.changed() => {}
                    () = sender.closed() => if feeds.forget_if_unwatched(&topic) { return } else { continue },
                }
                match failure::logged(&topic, load()).await.ok() {
                    Some(state) => {
                        let rest = rest(&state);
                        sender.send_replace(Some(Arc::new(state)));
                        if let Some(rest) = rest {
                            tokio::time::sleep(rest).await;
                        }
                    }
                    None => {
                        tokio::time::sleep(Duration::from_secs(1)).await;
                        changes.mark_changed();
                    }
                }
            }
        });
        feed
    }

    /// Checked under the lock, as a newcomer may be subscribing right now.
    fn forget_if_unwatched(&self, topic: &str) -> bool {
        let mut senders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        senders.get(topic).is_some_and(watch::Sender::is_closed) && senders.remove(topic).is_some()
    }
}
