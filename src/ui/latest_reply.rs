use super::overlapping_requests::OverlappingRequests;
use crate::base::{ApiError, ApiResult};
use leptos::prelude::*;

/// The reply to what is being typed. Requests overlap, and an old reply never replaces a newer one.
pub struct LatestReply<T: Send + Sync + 'static> {
    /// With the text that it answers.
    reply: RwSignal<Option<(String, Result<T, ApiError>)>>,
    requests: OverlappingRequests,
    asked: StoredValue<u32>,
    answered: StoredValue<u32>,
}

impl<T: Send + Sync> Clone for LatestReply<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for LatestReply<T> {}

impl<T: Clone + Send + Sync> LatestReply<T> {
    pub fn new() -> Self {
        Self {
            reply: RwSignal::new(None),
            requests: OverlappingRequests::new(),
            asked: StoredValue::new(0),
            answered: StoredValue::new(0),
        }
    }

    /// Blank text is not sent, and clears the reply.
    pub fn ask<F: Future<Output = ApiResult<T>> + 'static>(self, typed: String, request: impl FnOnce(String) -> F) {
        self.asked.update_value(|asked| *asked += 1);
        let number = self.asked.get_value();
        if typed.trim().is_empty() {
            self.answered.set_value(number);
            return self.reply.set(None);
        }
        let request = request(typed.clone());
        self.requests.spawn(async move {
            let reply = request.await;
            if self.answered.try_get_value().is_some_and(|answered| answered < number) {
                self.answered.set_value(number);
                self.reply.set(Some((typed, reply)));
            }
        });
    }

    pub fn get(self) -> Option<(String, ApiResult<T>)> {
        self.reply.get()
    }
}
