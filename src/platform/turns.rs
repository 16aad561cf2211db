//! Queues that keep one member's work from crowding out everyone else's.

use super::allocator::LargeJob;
use crate::base::{MemberId, text};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};
use tokio::sync::Semaphore;
use tracing::Instrument;

#[derive(Clone)]
pub struct Turns {
    for_each: usize,
    everyone: Arc<Semaphore>,
    members: Arc<Mutex<HashMap<MemberId, Weak<Semaphore>>>>,
}

impl Turns {
    /// A member's reads, which must leave some of the database's connections to others.
    pub fn for_reads() -> Self {
        Self::new(3, Semaphore::MAX_PERMITS)
    }

    /// Large imports, undos and exports, which take memory or a core for seconds.
    pub fn for_heavy_jobs() -> Self {
        Self::new(1, 2)
    }

    fn new(for_each: usize, in_all: usize) -> Self {
        Self { for_each, everyone: Arc::new(Semaphore::new(in_all)), members: Arc::default() }
    }

    /// If the caller hangs up, work that still waits is dropped. Work that has begun ends, and keeps its turn until then.
    pub async fn run<T: Send + 'static>(&self, member: MemberId, work: impl Future<Output = T> + Send + 'static) -> T {
        let turn = (self.queue_of(member).acquire_owned().await, self.everyone.clone().acquire_owned().await);
        let work = text::REQUEST_LANG.scope(text::lang(), work).in_current_span();
        super::finished(tokio::spawn(async move {
            let _turn = turn;
            work.await
        }))
        .await
    }

    /// Small work waits for nobody.
    pub async fn run_if<T: Send + 'static>(
        &self,
        is_large: bool,
        member: MemberId,
        work: impl Future<Output = T> + Send + 'static,
    ) -> T {
        let work = Box::pin(work);
        if !is_large {
            return work.await;
        }
        let frugally = async {
            let _job = LargeJob::begin();
            work.await
        };
        self.run(member, frugally).await
    }

    fn queue_of(&self, member: MemberId) -> Arc<Semaphore> {
        let mut members = self.members.lock().unwrap_or_else(PoisonError::into_inner);
        members.retain(|_, queue| queue.strong_count() > 0);
        let queue = members.get(&member).and_then(Weak::upgrade);
        let queue = queue.unwrap_or_else(|| Arc::new(Semaphore::new(self.for_each)));
        members.insert(member, Arc::downgrade(&queue));
        queue
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures_util::FutureExt;
    use tokio::sync::oneshot;

    #[tokio::test]
    async fn a_member_takes_one_turn_and_keeps_it_after_hanging_up() {
        let turns = Turns::for_heavy_jobs();
        let (finish, finished) = oneshot::channel::<()>();
        assert!(turns.run(MemberId(1), finished).now_or_never().is_none());
        let (sender, never_run) = oneshot::channel();
        assert!(turns.run(MemberId(1), async { sender.send(()) }).now_or_never().is_none());
        assert!(never_run.await.is_err(), "work that still waited was dropped");
        assert_eq!(turns.everyone.available_permits(), 1);
        assert_eq!(turns.run(MemberId(2), async { 2 }).await, 2);
        finish.send(()).unwrap();
        assert_eq!(turns.run(MemberId(1), async { 1 }).await, 1);
    }
}
