//! A state that the server pushes, and the server's time that comes with it.

use super::{
    socket,
    timer::{ServerClock, device_now},
};
use crate::base::{ApiResult, Snapshot};
use leptos::{prelude::*, task::spawn_local};
use serde::de::DeserializeOwned;

pub struct LiveState<T> {
    pub state: RwSignal<T>,
    pub clock: ServerClock,
}

impl<T> Clone for LiveState<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for LiveState<T> {}

impl<T: Snapshot + DeserializeOwned + Send + Sync + 'static> LiveState<T> {
    pub fn new(first: T) -> Self {
        Self { clock: ServerClock::starting_at(first.taken_at()), state: RwSignal::new(first) }
    }

    /// Opens the socket at `path`, and gives whether it is currently lost. While it is, `poll` runs at each attempt.
    pub fn follow<F: Future<Output = ()> + 'static>(
        self,
        path: String,
        poll: impl Fn() -> F + Send + Sync + 'static,
    ) -> Signal<bool> {
        let on_message = Callback::new(move |message: String| {
            if let Ok(next) = serde_json::from_str::<T>(&message) {
                self.clock.catch_up(next.taken_at());
                self.show(next);
            }
        });
        socket::listen(path, on_message, Callback::new(move |()| spawn_local(poll())))
    }

    pub async fn refresh(self, request: impl Future<Output = ApiResult<T>>) -> ApiResult<()> {
        let asked_at = device_now();
        let next = request.await?;
        if !self.state.is_disposed() {
            self.clock.correct(next.taken_at(), asked_at);
            self.show(next);
        }
        Ok(())
    }

    fn show(self, next: T) {
        if self.state.with_untracked(|shown| next.supersedes(shown)) {
            self.state.set(next);
        }
    }
}
