//! Edits made in place. None is dropped however fast they come, and none is applied twice.

use crate::{
    base::ApiResult,
    entries::{rules::Undone, text},
    ui::{latest_request::LatestRequest, page::on_window, toast::Toasts},
};
use leptos::{ev, prelude::*, task::spawn_local};
use std::{
    collections::VecDeque,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

type Reply = Pin<Box<dyn Future<Output = ApiResult<()>>>>;
type Request = Box<dyn FnOnce(String) -> Reply + Send>;

#[derive(Default)]
struct Queue {
    waiting: VecDeque<(String, Request)>,
    is_running: bool,
    /// The last write and its key, when it is not known to have arrived. Doing it again is a retry.
    unanswered: Option<(String, String)>,
}

impl Queue {
    /// What the next write does, its key and its request.
    fn take_next(&mut self) -> Option<(String, String, Request)> {
        self.is_running = !self.waiting.is_empty();
        let (what, request) = self.waiting.pop_front()?;
        let retried = self.unanswered.take().filter(|(unanswered, _)| *unanswered == what);
        Some((what, retried.map_or_else(new_key, |(_, key)| key), request))
    }
}

fn locked(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// Sends a page's writes one after the other, with a toast for any that fails.
#[derive(Clone, Copy)]
pub struct WriteQueue {
    /// Shared, so that waiting writes are still sent once the page has gone.
    queue: StoredValue<Arc<Mutex<Queue>>>,
    refreshes: RwSignal<u32>,
    failures: RwSignal<u32>,
    pub toasts: Toasts,
}

impl WriteQueue {
    pub fn new() -> Self {
        let writes = Self {
            queue: StoredValue::new(Arc::default()),
            refreshes: RwSignal::new(0),
            failures: RwSignal::new(0),
            toasts: Toasts::get(),
        };
        // Another tab may have made changes meanwhile.
        on_window(ev::visibilitychange, move |_| {
            if !document().hidden() {
                writes.refresh();
            }
        });
        writes
    }

    /// `what` tells this write from any other. `request` is given its key.
    pub fn send<T: 'static, F>(self, what: String, request: impl FnOnce(String) -> F + Send + 'static)
    where
        F: Future<Output = ApiResult<T>> + 'static,
    {
        let request: Request =
            Box::new(move |key: String| -> Reply { Box::pin(async move { request(key).await.map(drop) }) });
        // A toast's button may be pressed once its page has gone.
        let queue = self.queue.try_get_value().unwrap_or_default();
        locked(&queue).waiting.push_back((what, request));
        let was_running = std::mem::replace(&mut locked(&queue).is_running, true);
        if !was_running {
            spawn_local(self.drain(queue));
        }
    }

    async fn drain(self, queue: Arc<Mutex<Queue>>) {
        loop {
            let next = locked(&queue).take_next();
            let Some((what, key, request)) = next else { return self.refresh() };
            if let Err(error) = request(key.clone()).await {
                locked(&queue).unanswered = error.is_temporary().then_some((what, key));
                self.failures.try_update(|failures| *failures += 1);
                self.toasts.fail(error.message);
            }
        }
    }

    pub fn is_busy(self) -> bool {
        self.queue.with_value(|queue| locked(queue).is_running)
    }

    /// Sends an undo, and says what it undid.
    pub fn undo<F>(self, request: impl FnOnce(String) -> F + Send + 'static)
    where
        F: Future<Output = ApiResult<Undone>> + 'static,
    {
        let toasts = self.toasts;
        self.send("undo".to_owned(), move |key| async move {
            request(key).await.map(|undone| toasts.succeed_on_topic(text::undo(), undone.message))
        });
    }

    /// Runs the calling effect again after a failure, so that a control can take back what it shows.
    pub fn track_failures(self) {
        self.failures.track();
    }

    pub fn refresh(self) {
        self.refreshes.try_update(|refreshes| *refreshes += 1);
    }

    /// Loads `shown` again after writes, and when a signal that `load` reads changes. A resource
    /// would rebuild the page, and lose the focus. Unless it `is_loaded`, it is also loaded at once.
    pub fn reload_after_writes<T, F>(self, shown: RwSignal<T>, is_loaded: bool, load: impl Fn() -> F + 'static)
    where
        T: Send + Sync + 'static,
        F: Future<Output = ApiResult<T>> + 'static,
    {
        let requests = LatestRequest::new();
        Effect::new(move |has_run: Option<()>| {
            self.refreshes.track();
            let request = load();
            if is_loaded && has_run.is_none() {
                return;
            }
            let number = requests.begin();
            spawn_local(async move {
                let reply = request.await;
                // A write sent meanwhile makes this reply stale, and brings another.
                if requests.is_current(number) && !self.is_busy() {
                    match reply {
                        Ok(value) => shown.set(value),
                        Err(error) => self.toasts.fail(error.message),
                    }
                }
            });
        });
    }
}
