use super::toast::Toasts;
use crate::base::ApiResult;
use leptos::{prelude::*, task::spawn_local};

/// Sends a button's request: one at a time, with a toast if it fails.
#[derive(Clone, Copy)]
pub struct Task {
    is_busy: RwSignal<bool>,
    toasts: Toasts,
}

impl Task {
    pub fn new() -> Self {
        Self { is_busy: RwSignal::new(false), toasts: Toasts::get() }
    }

    pub fn is_busy(self) -> bool {
        self.is_busy.get()
    }

    /// `then` is skipped if the component has gone in the meantime.
    pub fn run<T: 'static>(
        self,
        request: impl Future<Output = ApiResult<T>> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        if self.is_busy.get_untracked() {
            return;
        }
        self.is_busy.set(true);
        spawn_local(async move {
            let reply = request.await;
            let is_still_here = self.is_busy.try_set(false).is_none();
            match reply {
                Ok(value) if is_still_here => then(value),
                Ok(_) => {}
                Err(error) => self.toasts.fail(error.message),
            }
        });
    }
}
