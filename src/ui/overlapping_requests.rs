use futures_util::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};

/// The requests of a field that is being typed in. Only two go on: the latest, and the oldest, so that something is shown
/// however slow the link. Dropping the others' futures hangs up on them.
#[derive(Clone, Copy)]
pub struct OverlappingRequests(StoredValue<Vec<AbortHandle>>);

impl OverlappingRequests {
    pub fn new() -> Self {
        Self(StoredValue::new(Vec::new()))
    }

    pub fn spawn(self, request: impl Future<Output = ()> + 'static) {
        let (request, handle) = abortable(request);
        self.0.update_value(|running| {
            running.retain(|handle| !handle.is_aborted());
            running.iter().skip(1).for_each(AbortHandle::abort);
            running.push(handle.clone());
        });
        spawn_local(async move {
            _ = request.await;
            // It marks the request as over.
            handle.abort();
        });
    }
}
