use leptos::prelude::*;

/// Numbers overlapping requests, so that the replies to all but the last can be ignored.
#[derive(Clone, Copy)]
pub struct LatestRequest(StoredValue<u32>);

impl LatestRequest {
    pub fn new() -> Self {
        Self(StoredValue::new(0))
    }

    /// Gives the number of a new request.
    pub fn begin(self) -> u32 {
        *self.0.write_value() += 1;
        self.0.get_value()
    }

    /// No request is current once the component has gone.
    pub fn is_current(self, number: u32) -> bool {
        self.0.try_get_value() == Some(number)
    }
}
